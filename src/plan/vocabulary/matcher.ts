import { escapeRegExp } from "../../core/text.js";

/**
 * Words by role, in lower case and separated by commas. A final `*` stands for any ending, and `word(s|ed)` lists
 * optional endings. Scripts written without spaces match anywhere; the others match whole words.
 */
export type Vocabulary<Role extends string> = Record<Role, string[]>;

export interface Match<Role extends string> {
  role: Role;
  start: number;
  end: number;
}

const LETTER = "a-zß-öø-ɏЀ-ӿ";
const SPACED = new RegExp(`^[${LETTER}]`);
const WORD = new RegExp(`[${LETTER}]+(?:['’-][${LETTER}]+)*`, "g");
const LONGEST_PHRASE = 4;
const SHORTEST_STEM = 3;

/** Lower case with every offset kept. */
export const fold = (text: string): string => text.replaceAll("İ", "I").toLowerCase();

/** Finds a vocabulary's words in a text, in order, preferring the longest phrase. */
export function createMatcher<Role extends string>(vocabulary: Vocabulary<Role>): (text: string) => Match<Role>[] {
  const phrases = new Map<string, Role>();
  const stems = new Map<string, Role>();
  const unspaced = new Map<string, Role>();
  for (const [role, lists] of Object.entries<string[]>(vocabulary) as [Role, string[]][]) {
    for (const entry of lists
      .join(",")
      .split(/\s*,\s*/)
      .flatMap(withEndings)) {
      if (!SPACED.test(entry)) unspaced.set(entry, role);
      else if (entry.endsWith("*")) stems.set(entry.slice(0, -1), role);
      else phrases.set(entry, role);
    }
  }
  const openers = new Set(
    [...phrases.keys()].filter((phrase) => phrase.includes(" ")).map((phrase) => phrase.split(" ")[0]),
  );
  const anywhere = new RegExp(
    [...unspaced.keys()]
      .sort((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join("|") || "(?!)",
    "g",
  );

  const roleOfStem = (word: string): Role | undefined => {
    for (let length = word.length; length >= SHORTEST_STEM; length--) {
      const role = stems.get(word.slice(0, length));
      if (role) return role;
    }
    return undefined;
  };

  return (written) => {
    const text = fold(written);
    const words = [...text.matchAll(WORD)];
    const matches: Match<Role>[] = [];
    for (const [position, { 0: word, index: start }] of words.entries()) {
      if (start < (matches.at(-1)?.end ?? 0)) continue;
      for (const last of words.slice(position, position + (openers.has(word) ? LONGEST_PHRASE : 1)).reverse()) {
        const end = last.index + last[0].length;
        const role =
          phrases.get(text.slice(start, end).replace("’", "'").replace(/\s+/g, " ")) ??
          (last.index === start ? roleOfStem(word) : undefined);
        if (!role) continue;
        matches.push({ role, start, end });
        break;
      }
    }
    for (const { 0: word, index: start } of text.matchAll(anywhere)) {
      matches.push({ role: unspaced.get(word) as Role, start, end: start + word.length });
    }
    return matches.sort((a, b) => a.start - b.start);
  };
}

function withEndings(entry: string): string[] {
  const [, word, endings] = /^(.+)\((.+)\)$/.exec(entry) ?? [];
  return word && endings ? [word, ...endings.split("|").map((ending) => word + ending)] : [entry];
}
