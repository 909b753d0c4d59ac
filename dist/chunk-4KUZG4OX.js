import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  MEGABYTE
} from "./chunk-K2H6AMB6.js";
import {
  foundIn
} from "./chunk-YELTCQZO.js";
import {
  absent,
  found,
  foundValue,
  unavailable
} from "./chunk-MYJVC2GF.js";

// src/sources/registries/registry.ts
var MAX_LISTING_BYTES = 64 * MEGABYTE;
var withdrawal = (how, reason) => typeof reason === "string" && reason.trim() ? `${how}: ${reason.trim()}` : how;
function bestRelease(fitting, compare) {
  const newestFirst = fitting.toSorted((a, b) => compare(b.version, a.version));
  const best = newestFirst.find(({ withdrawn }) => !withdrawn) ?? newestFirst[0];
  return best ? found(best) : absent;
}
var unreadableVersion = (wanted) => unavailable(`"${wanted}" is not a version or range that this registry knows`);
function foundPackage(lookup, value) {
  const release = foundValue(value.release);
  const facts = [
    release ? `${value.name} ${release.version}` : value.name,
    value.latest && `latest is ${value.latest}`,
    release?.withdrawn
  ];
  return foundIn(lookup, value, facts.filter(Boolean).join("; "));
}

export {
  MAX_LISTING_BYTES,
  withdrawal,
  bestRelease,
  unreadableVersion,
  foundPackage
};
