import { wordsOfName } from "../../claims/likeness.js";
import { baseName, folderOf, stemOf } from "../../claims/paths/file-index.js";
import { isCode } from "../../claims/symbols/lookup.js";
import { symbolMentions } from "../../claims/symbols/planned.js";
import { memoize, unique } from "../../core/collections.js";
import type { Plan } from "../../plan/types.js";
import type { Commit } from "../../sources/history.js";
import type { Commitment } from "../commitments.js";
import { type Ground, isTestPath, type Past } from "../ground.js";

const TEST_WORDS = ["test", "tests", "spec"];
/** Names that so many folders have that only the folder tells them apart. */
const COMMON =
  /^(index|main|mod|lib|page|route|layout|readme|__init__|spec|skill|package|types?|utils?|config|schema)$/i;

/** Work is often committed shortly before its plan. */
const DAYS_AHEAD_OF_PLAN = 7;

const daysBetween = (earlier: Commit, later: Commit) =>
  (Date.parse(later.date) - Date.parse(earlier.date)) / 86_400_000;
const sortOf = (path: string) => (isCode(path) ? "code" : /\.(mdx?|rst|txt)$/i.test(path) ? "prose" : "data");

/** The words that name a file, without those that only number it or call it a test. */
function keyWords(path: string): string[] {
  const stem = stemOf(baseName(path));
  const name = COMMON.test(stem) ? `${baseName(folderOf(path))} ${stem}` : baseName(path).replace(/\.\w+$/, "");
  return wordsOfName(name)
    .filter((word) => !TEST_WORDS.includes(word) && !/^\d+$/.test(word))
    .map((word) => word.replace(/(?<=...)s$/, ""));
}

/** The words of a file's name and of the two folders above it: `phase/task.go` answers to `task_phase.go`. */
const nearWords = (path: string) => [...keyWords(path), ...folderOf(path).split("/").slice(-2).flatMap(keyWords)];

/**
 * A file that may be the promised one under another name or in another folder. Work seldom follows its plan to the
 * letter, and that is no reason to block it. A file that the plan names as well is not a substitute.
 */
export async function substituteFor(ground: Ground, past: Past, plan: Plan, path: string): Promise<string | undefined> {
  const wanted = keyWords(path);
  const named = new Set(ground.filesNamedBy(plan));
  const shared = memoize((other: string) => {
    const words = wanted.some((word) => other.toLowerCase().includes(word)) ? nearWords(other) : [];
    return wanted.filter((word) => words.includes(word)).length;
  });
  const candidates = unique([...(await ground.head.entries()).keys(), ...past.history.paths()]).filter(
    (other) =>
      shared(other) > 0 &&
      !named.has(other) &&
      other !== plan.path &&
      isTestPath(other) === isTestPath(path) &&
      sortOf(other) === sortOf(path),
  );
  const namesake = candidates.find((other) => keyWords(other).toSorted().join() === wanted.toSorted().join());
  if (namesake) return namesake;

  const birth = await ground.birthOf(plan);
  const isNew = (other: string) => {
    const added = past.history.editsOf(other).at(-1)?.by;
    // What the first commit holds was there before any work.
    return (
      !added || (added.rank > 1 && daysBetween(added, birth ?? past.history.commits[0] ?? added) <= DAYS_AHEAD_OF_PLAN)
    );
  };
  const isNear = (other: string) => `/${folderOf(other)}/`.includes(`/${folderOf(path)}/`);
  return candidates
    .filter((other) => shared(other) === wanted.length || (shared(other) * 2 >= wanted.length && isNear(other)))
    .filter((other) => keyWords(other).some((word) => wanted.includes(word)) || COMMON.test(stemOf(baseName(other))))
    .sort((a, b) => shared(b) - shared(a))
    .find(isNew);
}

/** The names that a plan puts in a file as it promises the file. */
export function contentsOf(plan: Plan, { wording: { block } }: Commitment): string[] {
  const called = (subject: string) => block.text.includes(`${subject}(`) || block.text.includes(`::${subject}`);
  return symbolMentions(plan).flatMap(({ name, subject, line, wordlike, intent }) =>
    block.line <= line && line <= block.endLine && !wordlike && intent === "create" && called(subject) ? [name] : [],
  );
}
