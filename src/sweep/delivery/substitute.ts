import { likeness, wordsOfName } from "../../claims/likeness.js";
import { baseName, folderOf, stemOf } from "../../claims/paths/file-index.js";
import { isCode } from "../../claims/symbols/lookup.js";
import { memoize } from "../../core/collections.js";
import type { Plan } from "../../plan/types.js";
import { type Ground, isTestPath, type Past } from "../ground.js";

const TEST_WORDS = ["test", "tests", "spec"];
/** Names that so many folders have that only the folder tells them apart. */
const COMMON = /^(index|main|mod|lib|page|route|layout|readme|__init__|spec|skill|package|types?|utils?|config)$/i;

/** The words that name a file, without those that only number it or call it a test. */
const keyWords = memoize((path: string): string[] => {
  const stem = stemOf(baseName(path));
  const name = COMMON.test(stem) ? `${baseName(folderOf(path))} ${stem}` : baseName(path).replace(/\.\w+$/, "");
  return wordsOfName(name)
    .filter((word) => !TEST_WORDS.includes(word) && !/^\d+$/.test(word))
    .map((word) => word.replace(/(?<=...)s$/, ""));
});

/**
 * A file that may be the promised one under another name or in another folder. Work seldom follows its plan to the
 * letter, and that is no reason to block it. A file that the plan names as well is not a substitute.
 */
export async function substituteFor(ground: Ground, past: Past, plan: Plan, path: string): Promise<string | undefined> {
  const named = new Set(ground.filesNamedBy(plan));
  const sameSort = (other: string) =>
    !named.has(other) && isTestPath(other) === isTestPath(path) && isCode(other) === isCode(path);
  const key = keyWords(path).join("_");
  const alike = (other: string) => likeness(key, keyWords(other).join("_")) !== undefined;

  const life = await ground.lifeOf(plan.path);
  const [born, last] = [life.at(-1)?.by.rank ?? 0, life[0]?.by.rank ?? 0];
  const added = (other: string) => past.history.editsOf(other).at(-1)?.by.rank ?? Number.POSITIVE_INFINITY;
  // What the first commit holds was there before any work.
  const isNew = (other: string) => added(other) >= Math.max(2, Math.min(born, last));

  const candidates = [...(await ground.head.entries()).keys(), ...past.history.paths()].filter(sameSort);
  return (
    candidates.find((other) => keyWords(other).join("_") === key) ??
    candidates.find((other) => isNew(other) && folderOf(other).endsWith(folderOf(path)) && alike(other))
  );
}
