import { createHash } from "node:crypto";
import * as z from "zod";
import { unique, uniqueBy } from "../../core/collections.js";
import { nearestQuote } from "../../core/ledger.js";
import { excerptOf } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { fewOf, shortText } from "../client/schema.js";
import { type Excerpt, excerpt, requestSchema, type Source, textOf } from "./request.js";

export const MOST_CITATIONS = 8;
const LINES_WATCHED = 3;

/** What a model offers: a receipt's id, and words that it says are there. */
export const citationSchema = z.object({
  receipt: z.string().meta({ pattern: "^R[0-9]{1,4}$", description: "its id" }),
  line: z.number(),
  quote: shortText.describe("copied from that line"),
});
export type Citation = z.infer<typeof citationSchema>;
export const citationsSchema = fewOf(MOST_CITATIONS, citationSchema);

/** Enough to fetch a proof again in a later run. */
export const bookmarkSchema = z.object({
  source: requestSchema,
  quote: z.string(),
  line: z.number(),
  digest: z.string().describe("Of the lines next to the quote."),
});
export type Bookmark = z.infer<typeof bookmarkSchema>;

/** A quote that our code found in a source. */
export interface Proof {
  receipt: Receipt;
  bookmark: Bookmark;
  /** The quoted lines, in each version of the source that differs near them. */
  places: Excerpt[];
  /** It is there at the base and at the head. One that is not cannot refute, since a claim may describe either. */
  steady: boolean;
}

/** A short fingerprint of words, white space aside. */
export const digestOf = (...texts: string[]): string =>
  createHash("sha256").update(texts.join("\0").trim().replace(/\s+/g, " ")).digest("base64url").slice(0, 12);

export const widened = ({ source, lines: [first = 1, ...rest] }: Excerpt, by: number): Excerpt =>
  excerpt(source, first - by, (rest.at(-1) ?? first) + by);

/** Looks for a quote in the versions of a source, of which there should be `expected`. */
export function proofIn(versions: Source[], expected: number, quote: string, near: number): Proof | undefined {
  const found = versions.flatMap((source) => {
    const range = nearestQuote(source.lines.join("\n"), quote, near);
    return range ? [{ range, ...excerpt(source, range.startLine, range.endLine) }] : [];
  });
  if (!found[0]) return undefined;
  const { source, range } = found[0];
  const watched = (place: Excerpt) => textOf(widened(place, LINES_WATCHED));
  // Pages carry dates and counters, so only the quote itself is watched.
  const digest = source.request.kind === "read" ? digestOf(...unique(found.map(watched))) : "";
  return {
    receipt: { ...source.receipt(range), excerpt: excerptOf(quote) },
    bookmark: { source: source.request, quote, line: range.startLine, digest },
    places: uniqueBy(found, watched),
    steady: found.length === expected,
  };
}
