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
const WORD = new RegExp(`[${LETTER}]+(?:['-][${LETTER}]+)*`, "g");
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
  const stemStarts = new Set([...stems.keys()].map((stem) => stem.slice(0, SHORTEST_STEM)));
  const anywhere = new RegExp(
    [...unspaced.keys()]
      .sort((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join("|") || "(?!)",
    "g",
  );

  const roleOfStem = (word: string): Role | undefined => {
    if (!stemStarts.has(word.slice(0, SHORTEST_STEM))) return undefined;
    for (let length = word.length; length >= SHORTEST_STEM; length--) {
      const role = stems.get(word.slice(0, length));
      if (role) return role;
    }
    return undefined;
  };

  return (written) => {
    const text = fold(written).replaceAll("’", "'");
    const words = allMatches(WORD, text);
    const matches: Match<Role>[] = [];
    let covered = 0;
    words.forEach((word, position) => {
      const start = word.index;
      if (start < covered) return;
      const reach = openers.has(word[0]) ? Math.min(LONGEST_PHRASE, words.length - position) : 1;
      for (let length = reach; length > 0; length--) {
        const last = words[position + length - 1] ?? word;
        const end = last.index + last[0].length;
        const role =
          length > 1
            ? phrases.get(text.slice(start, end).replace(/\s+/g, " "))
            : (phrases.get(word[0]) ?? roleOfStem(word[0]));
        if (!role) continue;
        matches.push({ role, start, end });
        covered = end;
        return;
      }
    });
    for (const { 0: word, index: start } of allMatches(anywhere, text)) {
      matches.push({ role: unspaced.get(word) as Role, start, end: start + word.length });
    }
    return matches.sort((a, b) => a.start - b.start);
  };
}

/** Unlike `matchAll`, this does not copy the pattern on each of its thousands of calls. */
function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

function withEndings(entry: string): string[] {
  const [, word, endings] = /^(.+)\((.+)\)$/.exec(entry) ?? [];
  return word && endings ? [word, ...endings.split("|").map((ending) => word + ending)] : [entry];
}
