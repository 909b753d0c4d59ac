import { distance } from "fastest-levenshtein";

/** How a wrong name differs from a real one, nearest first. */
const LIKENESS = ["spelling", "word added or dropped", "word swapped"] as const;
export type Likeness = (typeof LIKENESS)[number];

export const wordsOfName = (name: string): string[] =>
  name.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g)?.map((word) => word.toLowerCase()) ?? [];

/** The ways in which people misremember a name: a typo, or one word too many, too few or wrong. */
function likeness(written: string, real: string): Likeness | undefined {
  const [a, b] = [wordsOfName(written), wordsOfName(real)];
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (written === real || short.length === 0 || long.length - short.length > 2) return undefined;
  if (a.join("") === b.join("")) return "spelling";

  let head = 0;
  while (head < short.length && short[head] === long[head]) head++;
  let tail = 0;
  while (head + tail < short.length && short.at(-1 - tail) === long.at(-1 - tail)) tail++;
  if (head + tail === short.length) return head > 0 || short.length > 1 ? "word added or dropped" : undefined;
  if (short.length !== long.length || head + tail !== short.length - 1) return undefined;
  if (isSlip(a[head] ?? "", b[head] ?? "")) return "spelling";
  return head > 0 ? "word swapped" : undefined;
}

/** `v1` for `v2`, `get` for `set` and `item` for `items` are different words, not slips. */
function isSlip(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 4 || /\d/.test(a + b) || a[0] !== b[0] || a.startsWith(b) || b.startsWith(a))
    return false;
  const transposed = distance(a, b) === 2 && [...a].sort().join() === [...b].sort().join();
  return transposed || (distance(a, b) === 1 && Math.max(a.length, b.length) > 4);
}

export interface NearMiss {
  name: string;
  likeness: Likeness | "another folder" | "other ending";
  /** Nothing else is as near. */
  sole: boolean;
}

export function nearest(
  written: string,
  candidates: Iterable<string>,
  nameOf = (candidate: string) => candidate,
): NearMiss | undefined {
  const ranked = [...candidates]
    .flatMap((name) => {
      const found = likeness(written, nameOf(name));
      return found
        ? [{ name, likeness: found, rank: LIKENESS.indexOf(found), gap: distance(written, nameOf(name)) }]
        : [];
    })
    .sort((a, b) => a.rank - b.rank || a.gap - b.gap || (a.name < b.name ? -1 : 1));
  const [best, next] = ranked;
  return best && { name: best.name, likeness: best.likeness, sole: next?.rank !== best.rank };
}

/** `cart` for `carts`, or the reverse. A plural is often a new name, so this is a hint to offer and never evidence. */
export function otherNumber(
  written: string,
  candidates: string[],
  nameOf = (candidate: string) => candidate,
): string | undefined {
  const singular = (name: string) => name.replace(/ies(?=\b|[A-Z_])/g, "y").replace(/s(?=\b|[A-Z_])/g, "");
  return candidates.find((candidate) => singular(nameOf(candidate)) === singular(written));
}

/** One thing is `user_id` in a table, `userId` in a client and `UserID` in a server. */
export const spelling = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");
