import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  shorten
} from "./chunk-BCWLHWTA.js";

// src/core/receipt.ts
var EXCERPT_LENGTH = 200;
var revisionName = ({ commit }) => commit?.slice(0, 7) ?? "the work tree";
var excerptOf = (text) => shorten(text.replace(/\s+/g, " ").trim(), EXCERPT_LENGTH);
function fileReceipt(revision, path, { startLine, endLine, text } = {}) {
  const range = endLine === void 0 || endLine === startLine ? startLine : `${startLine}-${endLine}`;
  return {
    locator: `${path}${range === void 0 ? "" : `:${range}`} at ${revisionName(revision)}`,
    excerpt: text === void 0 ? void 0 : excerptOf(text),
    path,
    commit: revision.commit,
    startLine,
    endLine
  };
}
function lineReceipt({ snapshot, path, text }, holds) {
  const lines = text.split("\n");
  const index = lines.findIndex(holds);
  return fileReceipt(snapshot, path, index < 0 ? {} : { startLine: index + 1, text: lines[index] });
}
var planReceipt = ({ path, lines }, line) => ({
  locator: `${path}:${line}`,
  excerpt: excerptOf(lines[line - 1] ?? "")
});
function searchReceipt(scope, revisions, result) {
  return { locator: `searched ${scope} at ${revisions.map(revisionName).join(" and ")}`, excerpt: result };
}

export {
  revisionName,
  excerptOf,
  fileReceipt,
  lineReceipt,
  planReceipt,
  searchReceipt
};
