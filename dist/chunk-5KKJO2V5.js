import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  worstFirst
} from "./chunk-AGIJBQRT.js";
import {
  count,
  withoutControls
} from "./chunk-BCWLHWTA.js";

// src/report/plain.ts
var plainLine = (text) => withoutControls(text).replace(/\s+/g, " ").trim().replaceAll("##[", "## [").replace(/^::/, ": :");
function allFindings({ plans }) {
  const placed = plans.flatMap(({ path, findings }) => findings.map((finding) => ({ ...finding, path })));
  return placed.sort((a, b) => worstFirst({ ...a, line: 0 }, { ...b, line: 0 }));
}
function outcomeOf(report) {
  if (report.plans.length === 0) return "no plan to review";
  const findings = allFindings(report);
  const blocking = findings.filter((finding) => finding.blocking).length;
  const rest = findings.length - blocking;
  const parts = [
    blocking > 0 && count(blocking, "blocking finding"),
    rest > 0 && (blocking > 0 ? `${rest} not blocking` : `${count(rest, "finding")}, not blocking`)
  ];
  const where = report.plans.length === 1 ? report.plans[0]?.path : count(report.plans.length, "file");
  return plainLine(`${where}: ${parts.filter(Boolean).join(", ") || "no findings"}`);
}
var describeReceipt = ({ locator, excerpt }) => plainLine(excerpt ? `${locator}: ${excerpt}` : locator);
function excuseOf({ waived, silenced, inherited, heldBack }) {
  if (waived) return plainLine(`waived by ${waived.by}: ${waived.reason}`);
  if (silenced) return plainLine(`silenced on line ${silenced.line}: ${silenced.reason}`);
  if (inherited) return "inherited from the base";
  return heldBack ? "held back until the findings above are fixed" : void 0;
}
function allNotes({ notes, plans }) {
  return [
    ...notes,
    ...plans.flatMap((plan) => plan.notes.map((note) => plans.length > 1 ? `${plan.path}: ${note}` : note))
  ].map(plainLine);
}
var allErrors = ({ plans }) => plans.flatMap(({ errors }) => errors).map(plainLine);

export {
  plainLine,
  allFindings,
  outcomeOf,
  describeReceipt,
  excuseOf,
  allNotes,
  allErrors
};
