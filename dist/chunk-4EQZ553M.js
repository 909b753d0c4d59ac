import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  allErrors,
  allFindings,
  allNotes,
  describeReceipt,
  excuseOf,
  outcomeOf,
  plainLine
} from "./chunk-5KKJO2V5.js";
import {
  withoutControls
} from "./chunk-BCWLHWTA.js";
import {
  groupBy
} from "./chunk-7TCKWRIR.js";

// src/report/text.ts
var STYLES = { red: "1;31", green: "1;32", yellow: "33", magenta: "1;35", bold: "1", dim: "2" };
var VERDICT_STYLES = {
  APPROVE: "green",
  "REQUEST-REVISION": "red",
  "COULD-NOT-RUN": "magenta"
};
function renderText(report, { color = false } = {}) {
  const paint = (style, text) => color ? `\x1B[${STYLES[style]}m${text}\x1B[0m` : text;
  const footer = [
    tally(
      "Claims",
      report.plans.flatMap(({ claims }) => claims.map(({ status }) => status))
    ),
    tally(
      "Checklist",
      report.plans.flatMap(({ checklist }) => checklist.map(({ status }) => status))
    ),
    tally(
      "Dimensions",
      report.plans.flatMap(
        ({ dimensions = [] }) => dimensions.filter(({ applies }) => applies).map(({ checkedBy }) => `checked by ${checkedBy.join(" and ") || "nothing"}`)
      )
    ),
    ...allNotes(report).map((note) => `Note: ${note}`)
  ];
  const paragraphs = [
    `${paint(VERDICT_STYLES[report.verdict], report.verdict)}  ${outcomeOf(report)}`,
    ...allErrors(report).map((error) => `${paint("magenta", "Could not run:")} ${error}`),
    ...allFindings(report).map((finding) => renderFinding(finding, paint)),
    footer.filter(Boolean).join("\n"),
    report.dimensionsPatch && `A patch for dimensions.json:
${withoutControls(report.dimensionsPatch).replaceAll("##[", "## [").trimEnd()}`
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}
`;
}
function renderFinding(finding, paint) {
  const { path, line, severity, status, rule, id, message, receipts, suggestion, blocking } = finding;
  const excuse = excuseOf(finding);
  const label = paint(blocking ? "red" : "yellow", [severity, status].filter(Boolean).join(" "));
  return [
    `${paint("bold", `${plainLine(path)}:${line}`)}  ${label}  ${paint("dim", plainLine(`${rule} ${id}`))}${excuse ? `  (${excuse})` : ""}`,
    `  ${plainLine(message)}`,
    ...receipts.map((receipt) => paint("dim", `  receipt: ${describeReceipt(receipt)}`)),
    ...suggestion === void 0 ? [] : [`  ${paint("green", "fix:")} ${plainLine(suggestion)}`]
  ].join("\n");
}
function tally(title, values) {
  const counts = [...groupBy(values, (value) => value)].sort(([a], [b]) => a < b ? -1 : 1);
  return counts.length === 0 ? "" : `${title}: ${counts.map(([value, group]) => `${group.length} ${value}`).join(", ")}`;
}

export {
  renderText
};
