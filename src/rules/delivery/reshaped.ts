// Work that took another shape leaves things that the plan never names, at the very place where the promised one is missing.
import { groupBy, memoizeWeakly, unique } from "../../core/collections.js";
import type { SymbolReference } from "../../plan/types.js";
import { baseName, folderOf } from "../../repo/file-index.js";
import { isCode, isTestPath } from "../../repo/file-kinds.js";
import { wordsOfName } from "../../repo/resemblance.js";
import { referencesOf } from "../../world/planned.js";
import { wordsIn } from "./changed.js";
import type { Work } from "./work.js";

/** Fewer are a helper beside the promised thing, and not something in its place. */
const FILES_INSTEAD = 2;
const NAMES_INSTEAD = 3;

const placeOf = (path: string) => `${folderOf(path)} ${isTestPath(path)} ${isCode(path)}`;
const listed = (names: string[]) => `${names.slice(0, 2).join(" and ")}, which the plan never names`;

/** Of the commits that added the files which the plan creates, since a week holds other work too. */
const unnamedFiles = memoizeWeakly((work: Work) => {
  const commits = unique(work.created().flatMap((path) => work.history.editsOf(path).at(-1)?.by ?? []));
  const added = commits
    .filter((commit) => work.spans(commit))
    .flatMap(({ edits }) => edits.flatMap(({ path, before }) => (before || work.named().has(path) ? [] : path)));
  return groupBy(added, placeOf);
});

const unnamedNames = memoizeWeakly(async (work: Work) => {
  const words = wordsIn([work.plan]);
  return (await work.gains())
    .filter(({ path }) => work.named().has(path) && !isTestPath(path))
    .map(({ path, names }) => ({
      path,
      // A name of one word is mostly a local variable.
      names: names.filter((name) => !words.has(name) && wordsOfName(name).length > 1),
    }))
    .filter(({ names }) => names.length >= NAMES_INSTEAD);
});

export function filesInstead(work: Work, path: string): string | undefined {
  const others = unnamedFiles(work).get(placeOf(path)) ?? [];
  return others.length >= FILES_INSTEAD
    ? `The work added ${listed(others.map(baseName))}, so it may have taken another shape.`
    : undefined;
}

/** In the file that the name was to go in, or else the one that the plan last spoke of. With neither, in any of its files. */
export async function namesInstead(work: Work, { file, line }: SymbolReference): Promise<string | undefined> {
  const written = file
    ? { path: file }
    : referencesOf(work.plan, "path").findLast(
        (each) => each.line <= line && isCode(each.path) && !isTestPath(each.path),
      );
  const meant = written && work.locate(written);
  const home = (await unnamedNames(work)).find(({ path }) => !written || path === meant);
  return home && `${home.path} gained ${listed(home.names)}, so the work may have taken another shape.`;
}
