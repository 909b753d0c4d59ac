import { isPreposition, isVerb, REACH, reading } from "./reading.js";
import { type Cue, type Words, wordCount } from "./sentence.js";
import type { Reading } from "./types.js";

const CLAUSE_END = / [—–-] |,? (?:but|so|then) |\)/g;

/** Negations, conditions and examples around a name, which outweigh any verb. */
export function readDoubt(before: Words, after: Words): Reading | undefined {
  const clause = [...before.text.matchAll(CLAUSE_END)].at(-1)?.index ?? -1;
  const earlier = before.cues.filter(({ start }) => start > clause);
  const gapAfter = (cue: Cue) => before.text.slice(cue.end);
  const gapBefore = (cue: Cue) => after.text.slice(0, cue.start);
  // "No changes to x" denies the changes, not x.
  const governs = (cue: Cue) =>
    wordCount(gapAfter(cue)) <= REACH && !earlier.some((next) => next.start > cue.start && isPreposition(next));

  const denial =
    earlier.find((cue) => cue.role === "absent" && governs(cue)) ??
    after.cues.find(
      (cue) =>
        cue.role === "absent" &&
        !/^no$/i.test(cue.word) &&
        wordCount(gapBefore(cue)) <= REACH &&
        !after.cues.some((other) => other.start < cue.start && isVerb(other)),
    );
  if (denial) return reading("none", true, `the plan says "${denial.word}"`);

  const hedge =
    earlier.find(
      (cue) =>
        cue.role === "suppose" ||
        ((cue.role === "hedge" || cue.role === "absent") &&
          wordCount(gapAfter(cue)) <= REACH + 1 &&
          !/[:：]|§.* to /.test(gapAfter(cue))),
    ) ?? after.cues.find((cue) => (cue.role === "hedge" || cue.role === "suppose") && wordCount(gapBefore(cue)) === 0);
  if (hedge) return reading("possible", false, `the plan says "${hedge.word}"`);

  const quoted =
    (before.text.match(/["“”]/g)?.length ?? 0) % 2 === 1 && wordCount(before.text.replace(/^.*["“]/s, "")) > 0;
  return quoted ? reading("possible", false, "it stands in quoted text") : undefined;
}
