import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/sources/http/format.ts
var MEGABYTE = 1024 * 1024;
var jsonFormat = (schema, rest = {}) => ({
  accept: "application/json",
  parse: (text) => schema.parse(JSON.parse(text)),
  ...rest
});

export {
  MEGABYTE,
  jsonFormat
};
