import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/plan/state.ts
var ARCHIVE = /(^|\/)_?(archived?|archives|completed?|done|finished|implemented|shipped)\//i;
var isArchived = (path) => ARCHIVE.test(path);
function planState({ path, metadata }) {
  const status = metadata.status?.value;
  if (status === "SUPERSEDED" || status === void 0 && metadata.supersededBy) return "superseded";
  if (status === void 0 && isArchived(path) && /\b(superseded|abandoned)\//i.test(path)) return "superseded";
  return status === "IMPLEMENTED" || isArchived(path) ? "implemented" : "open";
}

export {
  isArchived,
  planState
};
