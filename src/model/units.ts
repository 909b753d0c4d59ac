import { lineOf } from "../core/ledger.js";
import { escapeRegExp, shorten } from "../core/text.js";
import type { LineSpan, Plan } from "../plan/types.js";
import { estimateTokens } from "./client/budget.js";
import { digestOf } from "./evidence/proof.js";

const MARKUP = /[\s*_`>]/g;
const SHORTEST_QUOTE = 6;
const LONGEST_QUOTE = 600;

/** What is reviewed and remembered as one: a step, or the text between steps up to the next heading. */
export interface Unit extends LineSpan {
  title: string;
  isStep: boolean;
  tokens: number;
  /** Changes with its words or its headings, but not with white space or a ticked box. */
  digest: string;
}

/** Every line of the plan is in one unit. What is longer than `room` tokens becomes several, cut between lines. */
export function unitsOf({ lines, sections, steps }: Plan, room: number): Unit[] {
  const headings = new Map(sections.flatMap((one) => (one.kind === "heading" ? [[one.line, one] as const] : [])));
  const starts = new Map(steps.map((step) => [step.line, step]));
  const units: (Omit<Unit, "digest"> & { words: string[] })[] = [];
  let open: Plan["sections"] = [];
  let step: Plan["steps"][number] | undefined;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const heading = headings.get(line);
    if (heading) open = [...open.filter(({ depth }) => depth < heading.depth), heading];
    const within = starts.get(line) ?? (step && line <= step.endLine ? step : undefined);
    const tokens = estimateTokens(`${line}|${text}\n`);
    const last = units.at(-1);
    if (last && within === step && (step || !heading) && last.tokens + tokens <= room) {
      Object.assign(last, { endLine: line, tokens: last.tokens + tokens }).words.push(text);
    } else {
      const titles = open.map(({ title }) => title);
      const title = within?.title ?? titles.at(-1) ?? "the opening";
      units.push({ line, endLine: line, title, isStep: within !== undefined, tokens, words: [...titles, text] });
    }
    step = within;
  }
  return units
    .filter(({ line, endLine }) => lines.slice(line - 1, endLine).some((text) => text.trim() !== ""))
    .map(({ words, ...unit }) => ({ ...unit, digest: digestOf(words.join("\n").replace(/\[[xX]\]/g, "[ ]")) }));
}

/** Consecutive groups, each as large as the room allows. */
export function packed<T>(items: T[], room: number, sizeOf: (item: T) => number): T[][] {
  const groups: T[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (size + sizeOf(item) > room) {
      groups.push([]);
      size = 0;
    }
    groups.at(-1)?.push(item);
    size += sizeOf(item);
  }
  return groups;
}

/**
 * A model's quote as the text has it, at the place nearest to a line. White space, emphasis and a final full stop may
 * differ; the words may not.
 */
export function locate(lines: string[], quote: string, near = 1, within?: LineSpan[]) {
  const letters = [
    ...quote
      .replace(/^\d+\|/gm, "")
      .replace(MARKUP, "")
      .replace(/^-(?:\[[xX]?\])?|\.$/g, ""),
  ];
  if (letters.length < SHORTEST_QUOTE || letters.length > LONGEST_QUOTE) return undefined;
  const words = letters.map(escapeRegExp).join(`${MARKUP.source}*`);
  const [before, after] = [letters[0], letters.at(-1)].map((letter) => /\w/.test(letter ?? ""));
  const pattern = `[*_\`]{0,3}${before ? "(?<![A-Za-z0-9])" : ""}${words}${after ? "(?![A-Za-z0-9])" : ""}[*_\`]{0,3}`;
  const text = lines.join("\n");
  return [...text.matchAll(new RegExp(pattern, "g"))]
    .slice(0, 100)
    .map(({ 0: match, index }) => ({
      line: lineOf(text, index),
      endLine: lineOf(text, index + match.length),
      quote: match.replace(/\s+/g, " "),
    }))
    .filter(({ line }) => within?.some((span) => holds(span, line)) ?? true)
    .sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near))[0];
}

export const holds = (span: LineSpan, line: number): boolean => span.line <= line && line <= span.endLine;

/** "3-9, 14-20", with spans that follow each other joined. */
export function rangesOf(spans: LineSpan[]): string {
  return spans
    .map(({ line, endLine }, index) => {
      const joined = spans[index - 1]?.endLine === line - 1;
      return `${joined ? "" : `, ${line}-`}${spans[index + 1]?.line === endLine + 1 ? "" : endLine}`;
    })
    .join("")
    .slice(2);
}

export const nameOf = ({ title, line, endLine }: Unit): string => `"${shorten(title, 60)}" (lines ${line}-${endLine})`;

/** Lines with their numbers. Blank ones would only cost tokens. */
export const numbered = (lines: string[], spans: LineSpan[]): string =>
  spans
    .flatMap(({ line, endLine }) =>
      lines.slice(line - 1, endLine).flatMap((text, offset) => (text.trim() ? [`${line + offset}|${text}`] : [])),
    )
    .join("\n");
