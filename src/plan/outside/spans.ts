import type { Block } from "../types.js";
import { SENTENCE_END } from "../wording/sources.js";

const WINDOW = 300;

export interface Span {
  text: string;
  /** The offset of `text` in its block. */
  start: number;
}

export const codeSpans = ({ text }: Block): Span[] =>
  [...text.matchAll(/`([^`]+)`/g)].map(({ 1: code = "", index }) => ({ text: code, start: index + 1 }));

/** The rest of a span's sentence, with the names in it left as they are. */
export function textAround(block: Block, { text, start }: Span): { before: string; after: string } {
  const end = start + text.length;
  const before = block.text.slice(Math.max(0, start - WINDOW), start).split(SENTENCE_END);
  const after = block.text.slice(end, end + WINDOW).split(SENTENCE_END);
  return { before: before.at(-1) ?? "", after: after[0] ?? "" };
}
