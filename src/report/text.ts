import type { Report, Verdict } from "../core/schema.js";
import { count, plainLine, withoutControls } from "../core/text.js";
import { arrange, type Fold, foldLines, outcomeOf, placesOf, type Shown, subjectsOf } from "./folds.js";
import { allErrors, allNotes, describeReceipt, excuseOf, groundsOf } from "./plain.js";

const STYLES = { red: "1;31", green: "1;32", yellow: "33", magenta: "1;35", bold: "1", dim: "2" };
export const VERDICT_STYLES = {
  APPROVE: "green",
  "REQUEST-REVISION": "red",
  "COULD-NOT-RUN": "magenta",
} as const satisfies Record<Verdict, string>;

export type Paint = (style: keyof typeof STYLES, text: string) => string;

export const painter =
  (color: boolean): Paint =>
  (style, text) =>
    color ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;

export const patchText = ({ dimensionsPatch: patch }: Report): string | undefined =>
  patch && `A patch for dimensions.json:\n${withoutControls(patch).replaceAll("##[", "## [").trimEnd()}`;

/** For a person: the outcome, then each finding, worst first, then a line for each fold. */
export function renderText(report: Report, { color = false } = {}): string {
  const paint = painter(color);
  const arranged = arrange(report);
  const confirmed = report.plans.flatMap(({ claims }) => claims).filter(({ status }) => status === "CONFIRMED").length;
  const footer = [
    ...(confirmed > 0 ? [`${count(confirmed, "claim")} CONFIRMED`] : []),
    ...foldLines(arranged),
    ...allNotes(report).map((note) => `Note: ${note}`),
  ];
  const paragraphs = [
    `${paint(VERDICT_STYLES[report.verdict], report.verdict)}  ${outcomeOf(report)}`,
    ...allErrors(report).map((error) => `${paint("magenta", "Could not run:")} ${error}`),
    ...arranged.shown.map((finding) => renderFinding(finding, paint)),
    ...arranged.causes.map((cause) => renderCause(cause, paint)),
    footer.join("\n"),
    patchText(report),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function renderFinding(finding: Shown, paint: Paint): string {
  const { path, line, severity, status, rule, id, message, receipts, suggestion, blocking, repeats } = finding;
  const excuse = excuseOf(finding);
  const grounds = groundsOf(finding);
  const label = paint(blocking ? "red" : "yellow", [severity, status].filter(Boolean).join(" "));
  return [
    `${paint("bold", `${plainLine(path)}:${line}`)}  ${label}  ${paint("dim", plainLine(`${rule} ${id}`))}${excuse ? `  (${excuse})` : ""}`,
    `  ${plainLine(message)}`,
    ...(suggestion === undefined ? [] : [`  ${paint("green", "fix:")} ${plainLine(suggestion)}`]),
    ...(repeats.length > 0 ? [`  also at: ${placesOf(repeats)}`] : []),
    ...receipts.map((receipt) => paint("dim", `  receipt: ${describeReceipt(receipt)}`)),
    ...(grounds ? [paint("dim", `  why: ${grounds}`)] : []),
  ].join("\n");
}

function renderCause({ title, findings }: Fold, paint: Paint): string {
  const [{ path, line }] = findings;
  return `${paint("bold", `${plainLine(path)}:${line}`)}  ${paint("yellow", "minor")}\n  ${title}: ${subjectsOf(findings)}`;
}
