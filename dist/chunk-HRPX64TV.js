import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  COMPANIONS,
  NEVER_PLANS,
  globMatcher
} from "./chunk-NGGER62N.js";

// src/config/classify.ts
function classifier({ plans, documents, ignore }) {
  const [isPlan, isDocument, isIgnored] = [globMatcher(plans), globMatcher(documents), globMatcher(ignore)];
  const [isInstruction, isCompanion] = [globMatcher(NEVER_PLANS), globMatcher(COMPANIONS)];
  const isNamed = globMatcher(plans.filter((glob) => /(^|\/)[\w.-]+$/.test(glob)));
  return (path) => {
    if (!/\.(md|mdx|markdown)$/i.test(path) || isIgnored(path)) return void 0;
    if (isNamed(path)) return "plan";
    if (isInstruction(path)) return void 0;
    if (isPlan(path)) return isCompanion(path) ? "document" : "plan";
    return isDocument(path) ? "document" : void 0;
  };
}

export {
  classifier
};
