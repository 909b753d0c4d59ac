import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  excerptOf
} from "./chunk-YWGPVTKZ.js";
import {
  found
} from "./chunk-MYJVC2GF.js";

// src/sources/lookup.ts
var notAsked = (locator, reason) => ({
  outcome: "unavailable",
  reason,
  receipt: { locator, excerpt: `Not fetched: ${reason}.` }
});
var inconclusive = ({ receipt }, reason) => ({
  outcome: "unavailable",
  reason,
  receipt
});
var foundIn = ({ receipt }, value, excerpt) => ({
  ...found(value),
  receipt: { ...receipt, excerpt: excerptOf(excerpt) }
});

export {
  notAsked,
  inconclusive,
  foundIn
};
