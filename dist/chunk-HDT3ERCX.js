import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/core/errors.ts
var CouldNotRun = class extends Error {
  name = "CouldNotRun";
};
function describeError(error) {
  const message = typeof error === "object" && error !== null && "message" in error ? error.message : error;
  return String(message).replace(/\s+/g, " ").trim();
}

export {
  CouldNotRun,
  describeError
};
