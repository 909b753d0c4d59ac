import { lineOf } from "../../core/ledger.js";
import { escapeRegExp } from "../../core/text.js";
import type { Plan } from "../../plan/types.js";
import { estimateTokens } from "../budget.js";
import { digestOf } from "../evidence/proof.js";

const MARKUP = /[\s*_`>]/g;
const SHORTEST_QUOTE = 6;
const LONGEST_QUOTE = 600;
const LINES_AROUND = 8;
const LONGEST_LINE = 400;

/** A run of the plan's lines. */
export interface Excerpt {
  line: number;
  endLine: number;
  text: string;
}

/** The text from one heading to the next: the unit that is reviewed and remembered. */
export interface Chapter extends Excerpt {
  /** The headings above it, and its own. */
  headings: string[];
  /** Changes with its words or its headings, but not with white space or a ticked box. */
  digest: string;
}

/** A section that is longer than `tokens` becomes several chapters, cut between lines. */
export function chaptersOf(plan: Plan, tokens: number): Chapter[] {
  const starts = new Map(
    plan.sections.flatMap((section) => (section.kind === "heading" ? [[section.line, section]] : [])),
  );
  const chapters: Omit<Chapter, "digest">[] = [];
  let open: Plan["sections"] = [];
  let size = 0;
  for (const [index, text] of plan.lines.entries()) {
    const heading = starts.get(index + 1);
    if (heading) open = [...open.filter(({ depth }) => depth < heading.depth), heading];
    const last = chapters.at(-1);
    size += estimateTokens(`${text}\n`);
    if (last && !heading && size <= tokens) Object.assign(last, { endLine: index + 1, text: `${last.text}\n${text}` });
    else {
      chapters.push({ line: index + 1, endLine: index + 1, text, headings: open.map(({ title }) => title) });
      size = estimateTokens(text);
    }
  }
  return chapters
    .filter(({ text }) => text.trim() !== "")
    .map((chapter) => ({
      ...chapter,
      digest: digestOf(...chapter.headings, chapter.text.replace(/\[[xX]\]/g, "[ ]")),
    }));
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

export const wholeOf = ({ lines }: Plan): Excerpt => ({ line: 1, endLine: lines.length, text: lines.join("\n") });

/** A model's quote as the plan wrote it. White space, emphasis and a final full stop may differ; the words may not. */
export function locate(within: Excerpt, quote: string): Excerpt | undefined {
  const letters = [...quote.replace(MARKUP, "").replace(/^-|\.$/g, "")];
  if (letters.length < SHORTEST_QUOTE || letters.length > LONGEST_QUOTE) return undefined;
  const words = letters.map(escapeRegExp).join(`${MARKUP.source}*`);
  const match = new RegExp(`[*_\`]{0,3}(?<![A-Za-z0-9])${words}(?![A-Za-z0-9])[*_\`]{0,3}`).exec(within.text);
  if (!match) return undefined;
  const lineAt = (offset: number) => within.line + lineOf(within.text, offset) - 1;
  return {
    line: lineAt(match.index),
    endLine: lineAt(match.index + match[0].length),
    text: match[0].replace(/\s+/g, " "),
  };
}

/** The first of the chapters that holds a quote. */
export function place(chapters: Chapter[], quote: string): { chapter: Chapter; at: Excerpt } | undefined {
  for (const chapter of chapters) {
    const at = locate(chapter, quote);
    if (at) return { chapter, at };
  }
  return undefined;
}

/** What a second reader needs to tell a fact from planned work: the headings, how the section opens, and nearby lines. */
export function surroundingsOf(chapter: Chapter, { line, endLine }: Excerpt): string {
  const lines = chapter.text.split("\n").flatMap((text, index) => {
    const number = chapter.line + index;
    if (number >= line && number <= endLine) return text;
    const near = index < 3 || (number >= line - LINES_AROUND && number <= endLine + 2);
    return near ? text.slice(0, LONGEST_LINE) : [];
  });
  return [`Under the headings: ${chapter.headings.join(" > ")}`, ...lines].join("\n");
}

export const nameOf = ({ headings, line, endLine }: Chapter): string =>
  `${headings.length > 0 ? `"${headings.at(-1)}"` : "the opening"} (lines ${line}-${endLine})`;
