import type { Receipt } from "./schema.js";
import { escapeRegExp } from "./text.js";

const SHORTEST_QUOTE = 6;
const LONGEST_QUOTE = 2000;

/** Text that our code fetched, with where it came from. */
export interface Passage<Source> {
  source: Source;
  receipt: Receipt;
  text: string;
}

export interface Span {
  start: number;
  end: number;
}

/** Every passage that was fetched for a model in this run. Nothing else can be cited. */
export class Ledger<Source> {
  private readonly passages = new Map<string, Passage<Source>>();

  /** Gives the passage's id, which is the same each time that it is entered. */
  enter(passage: Passage<Source>): string {
    const id = this.idOf(passage) ?? `R${this.passages.size + 1}`;
    this.passages.set(id, passage);
    return id;
  }

  idOf({ receipt, text }: Passage<Source>): string | undefined {
    return [...this.passages].find(
      ([, known]) => known.receipt.locator === receipt.locator && known.text === text,
    )?.[0];
  }

  /** The passage with this id, if it holds the quote. */
  holding(id: string, quote: string): Passage<Source> | undefined {
    const passage = this.passages.get(id.trim());
    return passage && findQuote(passage.text, quote).length > 0 ? passage : undefined;
  }

  locators(): string[] {
    return [...this.passages.values()].map(({ receipt }) => receipt.locator);
  }
}

/** Where a text holds a quote, white space aside. A quote may not cut a word: `TTL = 60` is not in `TTL = 600`. */
export function findQuote(text: string, quote: string): Span[] {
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
