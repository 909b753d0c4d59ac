import { escapeRegExp } from "./text.js";

const SHORTEST_QUOTE = 6;
const LONGEST_QUOTE = 2000;

interface Entry<Source> {
  id: string;
  source: Source;
  /** By their numbers. */
  lines: Map<number, string>;
}

/** The lines that a model has been shown in one context. Nothing else can be cited. */
export class Ledger<Source extends { locator: string }> {
  readonly entries = new Map<string, Entry<Source>>();

  has({ locator }: Source, line: number): boolean {
    return this.entries.get(locator)?.lines.has(line) ?? false;
  }

  /** Gives the source's id, which is the same each time that it is entered. */
  enter(source: Source, lines: [number, string][]): string {
    const entry = this.entries.get(source.locator) ?? { id: `R${this.entries.size + 1}`, source, lines: new Map() };
    this.entries.set(source.locator, entry);
    for (const [line, text] of lines) entry.lines.set(line, text);
    return entry.id;
  }

  /** Where the lines that were shown under an id hold a quote. Of several places, the nearest to a line is meant. */
  find(id: string, quote: string, near: number): { source: Source; line: number } | undefined {
    const entry = [...this.entries.values()].find((one) => one.id === id.trim());
    if (!entry) return undefined;
    // No quote can run across a line that was not shown.
    const rows = Array.from({ length: Math.max(...entry.lines.keys()) }, (_, at) => entry.lines.get(at + 1) ?? "\0");
    const place = quote.includes("\0") ? undefined : nearestQuote(rows.join("\n"), quote, near);
    return place && { source: entry.source, line: place.startLine };
  }
}

export function nearestQuote(text: string, quote: string, near: number) {
  return findQuote(text, quote)
    .slice(0, 100)
    .map(({ start, end }) => ({ startLine: lineOf(text, start), endLine: lineOf(text, end) }))
    .sort((a, b) => Math.abs(a.startLine - near) - Math.abs(b.startLine - near))[0];
}

/** Where a text holds a quote, white space aside. A quote may not cut a word: `TTL = 60` is not in `TTL = 600`. */
export function findQuote(text: string, quote: string): { start: number; end: number }[] {
  const words = quote.trim().split(/\s+/);
  const solid = words.join("");
  if (solid.length < SHORTEST_QUOTE || solid.length > LONGEST_QUOTE || !/[\p{L}\p{N}]/u.test(solid)) return [];
  const before = /^\w/.test(solid) ? "(?<!\\w)" : "";
  const after = /\w$/.test(solid) ? "(?!\\w)" : "";
  const pattern = new RegExp(before + words.map(escapeRegExp).join("\\s*") + after, "g");
  return [...text.matchAll(pattern)].map(({ index, 0: match }) => ({ start: index, end: index + match.length }));
}

/** The line, counted from 1, that holds an offset. */
export const lineOf = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;
