import { createHash } from "node:crypto";
import * as z from "zod";
import { unique, uniqueBy } from "../../core/collections.js";
import { findQuote, lineOf, type Passage } from "../../core/ledger.js";
import { excerptOf, fileReceipt } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { shortText } from "../schema.js";
import { passageOf, type Version } from "./files.js";
import { type Request, requestSchema } from "./request.js";

const LINES_SHOWN = 15;
const LINES_WATCHED = 3;
const CHARACTERS_PER_LINE = 80;

/** What a model offers: a receipt's id, and words that it says are there. */
export const citationSchema = z.object({
  receipt: z.string().meta({ pattern: "^R[0-9]{1,4}$", description: "its id" }),
  quote: shortText.describe("a line copied from inside that receipt"),
});
export type Citation = z.infer<typeof citationSchema>;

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
  /** The text around the quote, in each version that differs there. */
  surroundings: { locator: string; text: string }[];
  /** It is there at the base and at the head. One that is not cannot refute, since a claim may describe either. */
  steady: boolean;
}

/** A short fingerprint of words, white space aside. */
export const digestOf = (...texts: string[]): string =>
  createHash("sha256").update(texts.join("\0").trim().replace(/\s+/g, " ")).digest("base64url").slice(0, 12);

/** Where a file holds the quote more than once, the place nearest to `near` is meant. */
export function proofInFile(versions: Version[], snapshots: number, quote: string, near: number): Proof | undefined {
  const places = versions.flatMap((version) => {
    const ranges = findQuote(version.text, quote)
      .slice(0, 100)
      .map(({ start, end }) => ({ startLine: lineOf(version.text, start), endLine: lineOf(version.text, end) }));
    const [range] = ranges.sort((a, b) => Math.abs(a.startLine - near) - Math.abs(b.startLine - near));
    return range ? [{ version, ...range }] : [];
  });
  const [first] = places;
  if (!first) return undefined;
  const around = (lines: number) =>
    places.map(({ version, startLine, endLine }) =>
      passageOf(version, Math.max(1, startLine - lines), endLine + lines),
    );
  const { version, startLine, endLine } = first;
  return {
    receipt: fileReceipt(version.snapshot, version.path, { startLine, endLine, text: quote }),
    bookmark: {
      source: { kind: "read", target: version.path },
      quote,
      line: startLine,
      digest: digestOf(...unique(around(LINES_WATCHED).map(({ text }) => text))),
    },
    surroundings: uniqueBy(around(LINES_SHOWN), ({ text }) => text).map(({ receipt: { locator }, text }) => ({
      locator,
      // A minified line can be so long that the passage ends before the quote.
      text: findQuote(text, quote).length > 0 ? text : quote,
    })),
    steady: places.length === snapshots,
  };
}

export function proofInPassage({ source, receipt, text }: Passage<Request>, quote: string): Proof | undefined {
  const [span] = findQuote(text, quote);
  if (!span) return undefined;
  const reach = LINES_SHOWN * CHARACTERS_PER_LINE;
  return {
    receipt: { ...receipt, excerpt: excerptOf(quote) },
    // Pages carry dates and counters, so only the quote itself is watched.
    bookmark: { source, quote, line: 1, digest: "" },
    surroundings: [{ locator: receipt.locator, text: text.slice(Math.max(0, span.start - reach), span.end + reach) }],
    steady: true,
  };
}
