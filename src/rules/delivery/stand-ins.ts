// Work seldom follows its plan to the letter. These find what the work wrote that may be the promised thing in another shape.
import { groupBy, memoizeWeakly, unique } from "../../core/collections.js";
import { COMMON_STEM, FILLERS } from "../../plan/wording/promises.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { isBuilt, isCode, isProse, isTestPath } from "../../repo/file-kinds.js";
import { wordsOfName } from "../../repo/resemblance.js";
import { ordersIn, targetOf } from "./promises.js";
import type { Work } from "./work.js";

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
const sortOf = (path: string) => (isTestPath(path) ? "test" : isCode(path) ? "code" : isProse(path) ? "prose" : "data");

/** Finds the item that has the most of some words, and at least half. */
function finder<T>(items: T[], wordsOf: (item: T) => string[]): (words: string[]) => T | undefined {
  const byWord = groupBy(
    items.flatMap((item) => unique(wordsOf(item)).map((word) => ({ word, item }))),
    ({ word }) => word,
  );
  return (words) => {
    // A word that very many have tells nothing, and would make the search quadratic.
    const hits = words.flatMap((word) => byWord.get(word)?.slice(0, 50) ?? []);
    const [best] = [...groupBy(hits, ({ item }) => item)].sort(([, a], [, b]) => b.length - a.length);
    return best && best[1].length * 2 >= words.length ? best[0] : undefined;
  };
}

/** What the plan promises as well is no stand-in. */
const unplannedFiles = memoizeWeakly(async (work: Work) => {
  const planned = new Set(
    ordersIn(work.plan).flatMap((each) => (each.kind === "path" && each.path.includes("/") && work.locate(each)) || []),
  );
  const files = (await work.added()).filter((path) => !planned.has(path) && path !== work.plan.path && !isBuilt(path));
  const bySort = [...groupBy(files, sortOf)].map(
    ([sort, paths]) =>
      [sort, finder(paths, (path) => [...meaningOfFile(path), ...meaningOf(baseName(folderOf(path)))])] as const,
  );
  return { byName: groupBy(files, baseName), bySort: new Map(bySort) };
});

const gainedNames = memoizeWeakly(async (work: Work) => {
  const planned = new Set(ordersIn(work.plan).map(targetOf));
  const all = (await work.gains()).flatMap(({ path, names }) => names.map((name) => ({ path, name })));
  const among = (names: typeof all) => finder(names, ({ name }) => meaningOf(name));
  const code = all.filter(({ path }) => !isTestPath(path));
  return {
    homes: new Map(all.map(({ name, path }) => [name, path])),
    tests: among(all.filter(({ path }) => isTestPath(path))),
    code: among(code),
    unplanned: among(code.filter(({ name }) => !planned.has(name))),
  };
});

/** The one file of the same name that the work added in another folder. */
export async function movedFile(work: Work, path: string): Promise<string | undefined> {
  const sameMeaning = (other: string) => meaningOfFile(other).join() === meaningOfFile(path).join();
  const namesakes = (await unplannedFiles(work)).byName.get(baseName(path))?.filter(sameMeaning) ?? [];
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

/** A new file of a like name, or a file that gained the promised one's `contents` or a name like it. */
export async function standInForFile(work: Work, path: string, contents: string[]): Promise<string | undefined> {
  const words = meaningOfFile(path);
  const like = (await unplannedFiles(work)).bySort.get(sortOf(path))?.(words);
  if (like || !isCode(path)) return like;
  const { homes, tests, code } = await gainedNames(work);
  const holder = contents.map((name) => homes.get(name)).find(Boolean);
  return holder ?? (isTestPath(path) ? tests(words) : words.length > 1 ? code(words) : undefined)?.path;
}

/** A new name with half of what the promised one means. In `cart.ts`, every name may have `cart` in it. */
export async function standInForName(work: Work, name: string, file = ""): Promise<string | undefined> {
  const own = meaningOf(name).filter((word) => !meaningOfFile(file).includes(word));
  return (await gainedNames(work)).unplanned(own.length > 0 ? own : meaningOf(name))?.name;
}
