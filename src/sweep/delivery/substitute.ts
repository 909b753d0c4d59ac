import { memoize, unique } from "../../core/collections.js";
import type { PathMention, Plan } from "../../plan/types.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { isBuilt, isTestPath } from "../../repo/file-kinds.js";
import { nearest, wordsOfName } from "../../repo/resemblance.js";
import { declaredNames } from "../../rules/claim/source-lines.js";
import { isCode } from "../../rules/claim/symbols/lookup.js";
import { symbolMentions } from "../../rules/claim/symbols/planned.js";
import { type Commitment, commitmentsOf, ofPath } from "../commitments.js";
import type { Ground } from "../ground.js";
import type { Names } from "../names.js";
import type { Work } from "./work.js";

// Work seldom follows its plan to the letter, and that is no reason to block it. These find what may be the promised
// thing in another shape. What the plan promises as well is no substitute.

const stemOfWord = (word: string) => word.replace(/(?<=...)s$/, "").slice(0, 6);

const TEST_WORDS = ["test", "tests", "spec"];
/** Names that so many folders have that only the folder tells them apart. */
const COMMON =
  /^(index|main|mod|lib|page|route|layout|readme|__init__|spec|skill|package|types?|utils?|config|schema)$/i;
/** Words that say nothing about what a name is for. */
const FILLERS = new Set(
  `get set is has new add make create build run do use on handle apply compute calculate parse load read write update
  check find fetch render process to from for of by with and or all`
    .split(/\s+/)
    .map(stemOfWord),
);

const sortOf = (path: string) => (isCode(path) ? "code" : /\.(mdx?|rst|txt)$/i.test(path) ? "prose" : "data");

/** Without numbers and the words that only call a thing a test, and cut so that `validate` meets `validator`. */
const wordsOf = (name: string) =>
  wordsOfName(name)
    .filter((word) => !TEST_WORDS.includes(word) && !/^\d+$/.test(word))
    .map(stemOfWord);

function keyWords(path: string): string[] {
  const stem = stemOf(baseName(path));
  return wordsOf(COMMON.test(stem) ? `${baseName(folderOf(path))} ${stem}` : baseName(path).replace(/\.\w+$/, ""));
}

/** The words of a file's name and of the two folders above it: `phase/task.go` answers to `task_phase.go`. */
const nearWords = (path: string) => [...keyWords(path), ...folderOf(path).split("/").slice(-2).flatMap(keyWords)];

/** A file that may be the promised one under another name or in another folder. */
export async function substituteFile(ground: Ground, work: Work, path: string): Promise<string | undefined> {
  const { plan, past } = work;
  const wanted = keyWords(path);
  const promised = new Set(
    commitmentsOf(plan)
      .filter(ofPath)
      .flatMap(({ mention }) => (baseName(path).startsWith(mention.path) ? [] : ground.resolve(plan, mention))),
  );
  const shared = memoize((other: string) => {
    const words = wanted.some((word) => other.toLowerCase().includes(word)) ? nearWords(other) : [];
    return wanted.filter((word) => words.includes(word)).length;
  });
  const candidates = unique([...(await ground.head.entries()).keys(), ...past.history.paths()]).filter(
    (other) =>
      shared(other) > 0 &&
      !promised.has(other) &&
      other !== plan.path &&
      !isBuilt(other) &&
      isTestPath(other) === isTestPath(path) &&
      sortOf(other) === sortOf(path),
  );
  const namesake = candidates.find((other) => keyWords(other).toSorted().join() === wanted.toSorted().join());
  if (namesake) return namesake;

  const isNear = (other: string) => !path.includes("/") || `/${folderOf(other)}/`.includes(`/${folderOf(path)}/`);
  return candidates
    .filter((other) => shared(other) === wanted.length || (shared(other) * 2 >= wanted.length && isNear(other)))
    .filter((other) => keyWords(other).some((word) => wanted.includes(word)) || COMMON.test(stemOf(baseName(other))))
    .sort((a, b) => shared(b) - shared(a))
    .find((other) => work.isNew(other));
}

/**
 * A file into which a promised one may have been folded: it gained a name that the promise speaks of, or names with
 * every word of the promised file's.
 */
export async function hostFile(work: Work, promise: Commitment<PathMention>): Promise<string | undefined> {
  const { path } = promise.mention;
  const contents = namesBeside(work.plan, promise).map(({ name }) => name);
  const wanted = keyWords(path).filter((word) => !FILLERS.has(word));
  // One word turns up in any file that only uses the missing one.
  const isTelling = wanted.length >= (isTestPath(path) ? 1 : 2);
  return (isCode(path) ? await work.gains() : []).find(({ path: other, names }) => {
    if (isTestPath(other) !== isTestPath(path)) return false;
    const gained = new Set(names.flatMap(wordsOf));
    const words = new Set([...gained, ...keyWords(other)]);
    const fits = wanted.every((word) => words.has(word)) && wanted.some((word) => gained.has(word));
    return (isTelling && fits) || contents.some((name) => names.includes(name));
  })?.path;
}

/** A name that the work added and that shares half of what the promised one means, or else a near miss of it. */
export async function substituteName(
  ground: Ground,
  work: Work,
  names: Names,
  name: string,
): Promise<string | undefined> {
  const { plan } = work;
  const promised = new Set(plan.lines.join("\n").match(/\w+/g));
  const words = wordsOfName(name);
  const sources = await ground.repository.texts(ground.filesNamedBy(plan).filter(isCode));
  const known = [
    ...sources.flatMap(({ text }) => text.split("\n").flatMap(declaredNames)),
    ...(await names.kinOf(name)),
  ];
  const near = nearest(
    name,
    unique(known).filter(
      (other) => !promised.has(other) && wordsOfName(other).filter((word) => words.includes(word)).length > 1,
    ),
  );
  if (near) return near.name;

  const symbols = new Set(symbolMentions(plan).flatMap((mention) => (mention.wordlike ? [] : [mention.name])));
  const meaning = wordsOf(name).filter((word) => !FILLERS.has(word));
  const likes = (await work.gains()).flatMap(({ path, names: gained }) => {
    // In `cart.ts`, every name may have `cart` in it.
    const own = meaning.filter((word) => !keyWords(path).includes(word));
    const wanted = own.length > 0 ? own : meaning;
    return (isTestPath(path) ? [] : gained).flatMap((other) => {
      const share = wanted.filter((word) => wordsOf(other).includes(word)).length / wanted.length;
      return share >= 0.5 && !symbols.has(other) ? [{ other, share }] : [];
    });
  });
  return likes.sort((a, b) => b.share - a.share || a.other.length - b.other.length)[0]?.other;
}

const namesBeside = (plan: Plan, { wording: { block } }: Commitment) =>
  symbolMentions(plan).filter(({ line, wordlike }) => block.line <= line && line <= block.endLine && !wordlike);

/** The functions that a plan puts in a file as it promises the file. */
export function contentsOf(plan: Plan, promise: Commitment): string[] {
  const { text } = promise.wording.block;
  const called = (subject: string) => text.includes(`${subject}(`) || text.includes(`::${subject}`);
  return namesBeside(plan, promise).flatMap(({ name, subject, intent }) =>
    intent === "create" && called(subject) ? [name] : [],
  );
}
