import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/core/answer.ts
var found = (value) => ({ outcome: "found", value });
var absent = { outcome: "absent" };
var unavailable = (reason) => ({ outcome: "unavailable", reason });
var foundValue = (answer) => answer?.outcome === "found" ? answer.value : void 0;

export {
  found,
  absent,
  unavailable,
  foundValue
};
