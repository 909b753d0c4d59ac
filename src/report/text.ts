import { groupBy } from "../core/collections.js";
import type { Report, Verdict } from "../core/schema.js";
import { withoutControls } from "../core/text.js";
import {
  allErrors,
  allFindings,
  allNotes,
  describeReceipt,
  excuseOf,
  outcomeOf,
  type PlacedFinding,
  plainLine,
} from "./plain.js";

const STYLES = { red: "1;31", green: "1;32", yellow: "33", magenta: "1;35", bold: "1", dim: "2" };
const VERDICT_STYLES = {
  APPROVE: "green",
  "REQUEST-REVISION": "red",
  "COULD-NOT-RUN": "magenta",
} as const satisfies Record<Verdict, string>;

type Paint = (style: keyof typeof STYLES, text: string) => string;

/** For a person: the outcome, then each finding, worst first, then what was checked. */
export function renderText(report: Report, { color = false } = {}): string {
  const paint: Paint = (style, text) => (color ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
  const footer = [
    tally(
      "Claims",
      report.plans.flatMap(({ claims }) => claims.map(({ status }) => status)),
    ),
    tally(
      "Checklist",
      report.plans.flatMap(({ checklist }) => checklist.map(({ status }) => status)),
    ),
    tally(
      "Dimensions",
      report.plans.flatMap(({ dimensions = [] }) =>
        dimensions
          .filter(({ applies }) => applies)
          .map(({ checkedBy }) => `checked by ${checkedBy.join(" and ") || "nothing"}`),
      ),
    ),
    ...allNotes(report).map((note) => `Note: ${note}`),
  ];
  const paragraphs = [
    `${paint(VERDICT_STYLES[report.verdict], report.verdict)}  ${outcomeOf(report)}`,
    ...allErrors(report).map((error) => `${paint("magenta", "Could not run:")} ${error}`),
    ...allFindings(report).map((finding) => renderFinding(finding, paint)),
    footer.filter(Boolean).join("\n"),
    report.dimensionsPatch &&
      `A patch for dimensions.json:\n${withoutControls(report.dimensionsPatch).replaceAll("##[", "## [").trimEnd()}`,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function renderFinding(finding: PlacedFinding, paint: Paint): string {
  const { path, line, severity, status, rule, id, message, receipts, suggestion, blocking } = finding;
  const excuse = excuseOf(finding);
  const label = paint(blocking ? "red" : "yellow", [severity, status].filter(Boolean).join(" "));
  return [
    `${paint("bold", `${plainLine(path)}:${line}`)}  ${label}  ${paint("dim", plainLine(`${rule} ${id}`))}${excuse ? `  (${excuse})` : ""}`,
    `  ${plainLine(message)}`,
    ...receipts.map((receipt) => paint("dim", `  receipt: ${describeReceipt(receipt)}`)),
    ...(suggestion === undefined ? [] : [`  ${paint("green", "fix:")} ${plainLine(suggestion)}`]),
  ].join("\n");
}

function tally(title: string, values: string[]): string {
  const counts = [...groupBy(values, (value) => value)].sort(([a], [b]) => (a < b ? -1 : 1));
  return counts.length === 0
    ? ""
    : `${title}: ${counts.map(([value, group]) => `${group.length} ${value}`).join(", ")}`;
}
