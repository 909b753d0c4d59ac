import { memoizeRecent, memoizeWeakly } from "../../core/collections.js";
import type { Block } from "../types.js";
import { PLAIN_ORDER, SENTENCE_BREAK } from "../wording/grammar.js";
import { AMBIGUOUS, findKeywords, type Role } from "../wording/keywords.js";

/** Stands for a name, so that the words inside one are not taken for the plan's own. */
export const NAME = "§";

export interface Keyword {
  role: Role;
  word: string;
  ambiguous: boolean;
  start: number;
  end: number;
}

/** A stretch of the plan's words, with each name in it reduced to one `NAME`. */
export interface Words {
  text: string;
  keywords: Keyword[];
}

const NAMES = /`[^`]*`|[\w@~$.-]*(?:\w\.[a-z]{2}|\w_\w|\/[\w.-]+\/|[a-z][A-Z]|\w\(\))[\w/.-]*(?:\(\))?/g;
const WINDOW = 320;
const LONG_WORD = /\S{200,}/g;

const maskOf = memoizeWeakly(({ text }: Block) => mask(text));

function mask(text: string): string {
  const hide = (name: string) => NAME.repeat(name.length);
  return text
    .replaceAll(NAME, " ")
    .replace(/`[^`]*`/g, hide)
    .replace(LONG_WORD, hide)
    .replace(NAMES, (name) => name.replace(/^.*[^.]/, hide));
}

function toWords(masked: string): Words {
  const text = masked.replace(/§+/g, NAME);
  const keywords = findKeywords(text.replace(/\be\.g\./gi, " eg ")).map((match) => {
    const word = text.slice(match.start, match.end);
    return { ...match, word, ambiguous: AMBIGUOUS.has(word.toLowerCase()) && !PLAIN_ORDER.test(text) };
  });
  return { text, keywords };
}

/** A heading, label or table cell. Tags and keys join their words with underscores. Each name under it asks again. */
export const wordsOf = memoizeRecent(
  (text: string): Words => toWords(/^[a-z_-]+$/.test(text) ? text.replace(/[_-]/g, " ") : mask(text.slice(0, WINDOW))),
);

/** The words on either side of a name. */
export interface Sentence {
  before: Words;
  after: Words;
}

export function sentenceAround(block: Block, start: number, end: number): Sentence {
  const masked = maskOf(block);
  const left = masked.slice(Math.max(0, start - WINDOW), end);
  const own = end - start;
  const opening = [...left.matchAll(SENTENCE_BREAK)].findLast(({ index }) => index < left.length - own);
  const before = left.slice(opening ? opening.index + opening[0].length : 0, left.length - own);
  const [after = ""] = masked.slice(end, end + WINDOW).split(SENTENCE_BREAK);
  return { before: toWords(before.replace(/[§@]+$/, "")), after: toWords(after.replace(/^§+/, "")) };
}

export const wordCount = (text: string): number => text.match(/\p{Script=Han}{1,2}|[\p{L}]+/gu)?.length ?? 0;

/** Whether two offsets of a block are in one sentence, and near each other. */
export function sameSentence(block: Block, a: number, b: number): boolean {
  return Math.abs(a - b) < WINDOW && maskOf(block).slice(Math.min(a, b), Math.max(a, b)).search(SENTENCE_BREAK) < 0;
}
