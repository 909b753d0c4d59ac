import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  dimensions_default
} from "./chunk-XMMGKQUH.js";

// src/config/dimensions.ts
var DIMENSIONS_PATH = "dimensions.json";
var BUILT_IN_REGISTRY = dimensions_default;

export {
  DIMENSIONS_PATH,
  BUILT_IN_REGISTRY
};
