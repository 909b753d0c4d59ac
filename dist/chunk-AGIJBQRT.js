import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  uniqueBy
} from "./chunk-7TCKWRIR.js";

// src/core/finding.ts
import { createHash } from "node:crypto";
var RANK = { critical: 0, major: 1, minor: 2 };
function findingId(plan, rule, subject) {
  return createHash("sha256").update([plan, rule, subject].join("\0")).digest("hex").slice(0, 6);
}
function createFinding(plan, draft) {
  const id = findingId(plan, draft.rule, draft.subject);
  return { id, by: "code", ...draft, blocking: draft.severity !== "minor" };
}
function withSeverity(finding, severity) {
  return { ...finding, severity, blocking: severity !== "minor" };
}
function worstFirst(a, b) {
  return Number(b.blocking) - Number(a.blocking) || RANK[a.severity] - RANK[b.severity] || Number(b.status === "REFUTED") - Number(a.status === "REFUTED") || a.line - b.line;
}
function distinctFindings(findings) {
  return uniqueBy(findings.toSorted(worstFirst), ({ rule, subject }) => `${rule}\0${subject}`);
}

export {
  findingId,
  createFinding,
  withSeverity,
  worstFirst,
  distinctFindings
};
