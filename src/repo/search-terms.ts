import { escapeRegExp } from "../core/text.js";
import type { Hit, Search } from "./snapshot.js";
import type { WordTable } from "./word-table.js";

export type Match = Omit<Hit, "path">;
export type Query = Pick<Search, "terms" | "mode" | "first">;

/** With more identifiers than this to find in a file, one pass over its words beats a pass for each. */
const FEW_TERMS = 24;

/** What the index tells of one file. */
export interface Lead {
  /** Complete as they are. */
  matches: Match[];
  /** The terms that the text may hold as well. */
  terms: string[];
}

const isWord = (text: string) => /^\w+$/.test(text) && /\D/.test(text);

/** Looks the terms up once, and then needs one pass over a file's distinct words, however many terms there are. */
export function leadsFor(table: WordTable, { terms, mode = "word", first }: Query): (words: Uint32Array) => Lead {
  const [MATCH, CLUE] = [1, 2];
  const marks = new Uint8Array(table.size);
  const termsOf = new Map<number, string[]>();
  const everywhere: string[] = [];
  for (const term of terms) {
    const settled = mode === "prefix" ? isWord(term.replaceAll("*", "")) : mode === "word" && first && isWord(term);
    const numbers = settled && mode === "prefix" ? table.matching(term.split("*")) : cluesTo(table, term, mode);
    if (!numbers) everywhere.push(term);
    for (const number of numbers ?? []) {
      marks[number] = (marks[number] as number) | (settled ? MATCH : CLUE);
      if (!settled && !termsOf.get(number)?.push(term)) termsOf.set(number, [term]);
    }
  }
  return (words) => {
    const lead: Lead = { matches: [], terms: [...everywhere] };
    for (let at = 0; at < words.length; at += 2) {
      const number = words[at] as number;
      const mark = marks[number] as number;
      if (mark & MATCH) lead.matches.push({ line: words[at + 1] as number, match: table.word(number) });
      if (mark & CLUE) for (const term of termsOf.get(number) ?? []) lead.terms.push(term);
    }
    return lead;
  };
}

/** Words of which a file must have one, if it is to hold the term. Nothing for a term with no word in it. */
function cluesTo(table: WordTable, term: string, mode: Search["mode"]): number[] | undefined {
  const runs = (mode === "prefix" ? (term.split("*")[0] ?? "") : term).split(/\W+/);
  // In the text, the first and the last run may be only a part of a word.
  const whole = runs.slice(mode === "substring" ? 1 : 0, mode === "word" ? undefined : -1).filter(isWord);
  const [rarest] = whole.map((word) => table.numberOf(word)).sort((a, b) => table.spread(a) - table.spread(b));
  if (rarest !== undefined) return [rarest];
  const [longest] = runs.filter(isWord).sort((a, b) => b.length - a.length);
  return longest === undefined ? undefined : table.matching(["", longest]);
}

/** Where a text holds the terms, in its order. */
export function findIn(text: string, { terms, mode = "word" }: Query): Match[] {
  const distinct = [...new Set(terms)];
  const words = new Set(mode === "word" && distinct.length > FEW_TERMS ? distinct.filter(isWord) : []);
  const places = distinct.flatMap((term) => (words.has(term) ? [] : placesOf(text, term, mode)));
  for (const { 0: match, index } of words.size > 0 ? text.matchAll(/\w+/g) : []) {
    if (words.has(match)) places.push({ index, match });
  }

  let line = 1;
  let lineEnd = text.indexOf("\n");
  return places
    .sort((a, b) => a.index - b.index || b.match.length - a.match.length)
    .map(({ index, match }) => {
      for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
      return { line, match };
    });
}

function placesOf(text: string, term: string, mode: Search["mode"]): { index: number; match: string }[] {
  if (mode === "prefix") {
    const pattern = new RegExp(`(?<!\\w)${term.split("*").map(escapeRegExp).join("\\w*")}\\w*`, "g");
    return [...text.matchAll(pattern)].flatMap(({ 0: match, index }) => (match ? [{ index, match }] : []));
  }
  const places = [];
  for (let index = text.indexOf(term); index >= 0; ) {
    const fits = mode === "substring" || !/\w/.test(text.charAt(index - 1) + text.charAt(index + term.length));
    if (fits) places.push({ index, match: term });
    index = text.indexOf(term, index + (fits ? term.length : 1));
  }
  return places;
}
