import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  extensionOf
} from "./chunk-YVLHATFI.js";

// src/sources/syntax/grammars.ts
var ENDINGS = {
  typescript: ["ts", "mts", "cts"],
  tsx: ["tsx"],
  javascript: ["js", "jsx", "mjs", "cjs"],
  python: ["py", "pyi"],
  go: ["go"],
  rust: ["rs"],
  java: ["java"]
};
var BY_ENDING = new Map(
  Object.keys(ENDINGS).flatMap(
    (grammar) => ENDINGS[grammar].map((ending) => [ending, grammar])
  )
);
var grammarOf = (path) => BY_ENDING.get(extensionOf(path));

export {
  grammarOf
};
