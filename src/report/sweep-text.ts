import { posix } from "node:path";
import { groupBy } from "../core/collections.js";
import type { Report } from "../core/schema.js";
import { plainLine } from "../core/text.js";
import { allErrors } from "./plain.js";
import { CAUSES, type Item, sweepList } from "./sweep-list.js";
import { type Paint, painter, patchText, VERDICT_STYLES } from "./text.js";

const FINDINGS_SHOWN = 3;

/** The sweep's list of things to do, for a terminal. */
export function renderSweepText(report: Report, { color = false } = {}): string {
  const paint = painter(color);
  const { items, outcome, rest } = sweepList(report);
  const paragraphs = [
    `${paint(VERDICT_STYLES[report.verdict], report.verdict)}  ${outcome}`,
    ...allErrors(report).map((error) => `${paint("magenta", "Could not run:")} ${error}`),
    ...[...groupBy(items, ({ cause }) => cause)].flatMap(([cause, some]) => [
      paint("bold", `${CAUSES[cause]} (${some.length})`),
      ...some.map((item) => renderItem(item, paint)),
    ]),
    [
      ...report.notes.map((note) => `Note: ${plainLine(note)}`),
      `${rest} Name a plan, or use --format json, to see every finding.`.trim(),
    ].join("\n"),
    patchText(report),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function renderItem({ path, findings }: Item, paint: Paint): string {
  const more = findings.length - FINDINGS_SHOWN;
  return [
    `  ${paint("bold", plainLine(path === findings[0].path ? `${path}:${findings[0].line}` : path))}${findings[0].blocking ? `  ${paint("red", "blocks")}` : ""}`,
    ...findings.slice(0, FINDINGS_SHOWN).map(({ message, rule, id, line, path: file }) => {
      const place = file === path ? "" : `${posix.relative(path, file)}:${line} `;
      return `    ${plainLine(place + message)} ${paint("dim", `(${plainLine(rule)} ${id})`)}`;
    }),
    ...(more > 0 ? [`    And ${more} more.`] : []),
  ].join("\n");
}
