// Work seldom follows its plan to the letter. These find what the work wrote that may be the promised thing in another shape.
import { posix } from "node:path";
import { groupBy, memoizeWeakly, unique } from "../../core/collections.js";
import { COMMON_STEM, FILLERS } from "../../plan/wording/promises.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { isBuilt, isCode, isProse, isTestData, isTestPath } from "../../repo/file-kinds.js";
import { wordsOfName } from "../../repo/resemblance.js";
import { ordersIn, targetOf } from "./promises.js";
import type { Work } from "./work.js";

/** A word that very many have tells nothing, and would make the search quadratic. */
const HOLDERS_OF_A_WORD = 50;

/** Cut so that `validate` meets `validator`. */
const rootOf = (word: string) => word.replace(/(?<=...)s$/, "").slice(0, 6);
const EMPTY = new Set(FILLERS.split(" ").map(rootOf));

function meaningOf(name: string): string[] {
  const roots = unique(
    wordsOfName(name)
      .filter((word) => !/^\d+$/.test(word))
      .map(rootOf),
  );
  const telling = roots.filter((root) => !EMPTY.has(root));
  return telling.length > 0 ? telling : roots;
}

function meaningOfFile(path: string): string[] {
  const stem = stemOf(baseName(path));
  return meaningOf(COMMON_STEM.test(stem) ? baseName(folderOf(path)) || stem : baseName(path).replace(/\.\w+$/, ""));
}

/** A test stands in only for a test, and code only for code. */
function sortOf(path: string): string {
  if (isTestData(path)) return "data";
  return isTestPath(path) ? "test" : isCode(path) ? "code" : isProse(path) ? "prose" : "data";
}

/** A file, or a name in one, with the words that say what it is for. */
interface Candidate {
  path: string;
  name?: string;
  words: string[];
}

/** Finds the candidate with the most of some words: over half of them, or just half where it `isNear`. */
function finder(candidates: Candidate[]) {
  const byWord = groupBy(
    candidates.flatMap((candidate) => unique(candidate.words).map((word) => ({ word, candidate }))),
    ({ word }) => word,
  );
  return (words: string[], isNear: (path: string) => boolean): Candidate | undefined => {
    const hits = words.flatMap((word) => byWord.get(word)?.slice(0, HOLDERS_OF_A_WORD) ?? []);
    const ranked = [...groupBy(hits, ({ candidate }) => candidate)].sort(([, a], [, b]) => b.length - a.length);
    return ranked.find(([{ path }, shared]) => shared.length * 2 + Number(isNear(path)) > words.length)?.[0];
  };
}

/** In a file that the plan names, or under the folder of the promised `path`. With no folder, that is anywhere. */
const nearTo = (work: Work, path: string) => (other: string) =>
  work.named().has(other) || !path.includes("/") || `/${other}`.includes(`/${folderOf(path)}/`);

/** The files that the work added or edited. What the plan promises as well is no stand-in. */
const unplannedFiles = memoizeWeakly(async (work: Work) => {
  const planned = new Set(
    ordersIn(work.plan).flatMap((each) => (each.kind === "path" && each.path.includes("/") && work.locate(each)) || []),
  );
  const isUnplanned = (path: string) => !planned.has(path) && path !== work.plan.path && !isBuilt(path);
  const added = (await work.added()).filter(isUnplanned);
  const candidateOf = (path: string) => ({
    path,
    words: [...meaningOfFile(path), ...meaningOf(baseName(folderOf(path)))],
  });
  return {
    byName: groupBy(added, baseName),
    all: new Set(await work.added()),
    bySort: new Map([...groupBy(added, sortOf)].map(([sort, paths]) => [sort, finder(paths.map(candidateOf))])),
    editedIn: groupBy(work.edited().filter(isUnplanned), folderOf),
  };
});

const gainedNames = memoizeWeakly(async (work: Work) => {
  const planned = new Set(ordersIn(work.plan).map(targetOf));
  const all = (await work.gains()).flatMap(({ path, names }) =>
    names.map((name) => ({ path, name, words: meaningOf(name) })),
  );
  const code = all.filter(({ path }) => sortOf(path) === "code");
  return {
    homes: new Map(all.map(({ name, path }) => [name, path])),
    tests: finder(all.filter(({ path }) => sortOf(path) === "test")),
    code: finder(code),
    unplanned: finder(code.filter(({ name }) => !planned.has(name))),
  };
});

/** The one file of the same name that the work added in another folder. */
export async function movedFile(work: Work, path: string): Promise<string | undefined> {
  const sameMeaning = (other: string) => meaningOfFile(other).join() === meaningOfFile(path).join();
  const namesakes = (await unplannedFiles(work)).byName.get(baseName(path))?.filter(sameMeaning) ?? [];
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

/**
 * A new file of that name one folder up or of a like name, an edited neighbour with all the words of the promised one,
 * or a file that gained its `contents` or a name like it.
 */
export async function standInForFile(work: Work, path: string, contents: string[]): Promise<string | undefined> {
  const words = meaningOfFile(path);
  const isNear = nearTo(work, path);
  const { all, bySort, editedIn } = await unplannedFiles(work);
  const hasAllWords = (other: string) => words.every((word) => meaningOfFile(other).includes(word));
  const above = posix.join(folderOf(folderOf(path)), baseName(path));
  const like =
    (all.has(above) && hasAllWords(above) ? above : undefined) ??
    bySort.get(sortOf(path))?.(words, isNear)?.path ??
    editedIn.get(folderOf(path))?.find((other) => sortOf(other) === sortOf(path) && hasAllWords(other));
  if (like || !isCode(path)) return like;
  const { homes, tests, code } = await gainedNames(work);
  const holder = contents.map((name) => homes.get(name)).find(Boolean);
  return holder ?? (isTestPath(path) ? tests(words, isNear) : words.length > 1 ? code(words, isNear) : undefined)?.path;
}

/** A new name that means much the same. In `cart.ts`, every name may have `cart` in it. */
export async function standInForName(work: Work, name: string, file = ""): Promise<string | undefined> {
  const own = meaningOf(name).filter((word) => !meaningOfFile(file).includes(word));
  return (await gainedNames(work)).unplanned(own.length > 0 ? own : meaningOf(name), nearTo(work, file))?.name;
}
