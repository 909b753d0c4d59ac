import { foundValue } from "../core/answer.js";
import { groupBy, memoizeWeakly, unique, uniqueBy } from "../core/collections.js";
import type { SymbolReference } from "../plan/types.js";
import { baseName, endsWithPath, folderOf, stemOf } from "../repo/file-index.js";
import { isTestPath } from "../repo/file-kinds.js";
import type { Defined, Site } from "../world/code.js";
import { filesNamedBy, ownerOf, referencesOf } from "../world/planned.js";
import type { RuleContext } from "./rule.js";

const LISTED = 5;

/** The one definition that a reference can mean: on its type, in its file, in a file that the plan names, or anywhere. */
export async function definitionOf(
  { plan, world }: RuleContext,
  reference: SymbolReference,
): Promise<Defined | undefined> {
  const { name, file } = reference;
  const owner = ownerOf(reference);
  const homes = file === undefined ? undefined : world.paths({ path: file }, plan.path);
  const fitting = (foundValue(await world.code.definitions(name)) ?? []).filter(
    (each) => !each.local && (owner === undefined || each.owner === owner) && (homes?.includes(each.path) ?? true),
  );
  const all = uniqueBy(fitting, (each) => `${each.path} ${each.owner}`);
  const named = all.filter(({ path }) => filesNamedBy(world, plan).includes(path));
  // Between namesakes, the file that the plan named last decides.
  const last = referencesOf(plan, "path").findLast(({ line }) => line <= reference.line);
  const inLast = named.filter(({ path }) => last && world.paths(last, plan.path)[0] === path);
  const [sole, rival] = [inLast, named, all].find((some) => some.length > 0) ?? [];
  // A plain word such as `name` is some field's name in any repository.
  const isGuess = reference.wordlike && !owner && !homes;
  return rival || isGuess ? undefined : sole;
}

/** Tells the files that a plan and its siblings account for: by path, by a folder that they remove, or by bare name. */
export const accountedFor = memoizeWeakly(({ planned: { plans }, world }: RuleContext) => {
  const references = plans.flatMap((plan) =>
    referencesOf(plan, "path").map((each) => ({ each, paths: world.paths(each, plan.path) })),
  );
  const named = new Set(references.flatMap(({ paths }) => paths));
  const removed = new Set(references.flatMap(({ each, paths }) => (each.action === "delete" ? paths : [])));
  const tokens = unique(plans.flatMap(({ lines }) => lines.join("\n").match(/\w[\w./-]*\w/g) ?? []));
  const words = new Set(tokens.flatMap((token) => token.split("/")));
  const byName = groupBy(tokens, baseName);
  const inRemoved = (path: string): boolean => path !== "" && (removed.has(path) || inRemoved(folderOf(path)));
  return (path: string): boolean => {
    const stem = stemOf(baseName(path));
    // "Update `CartView`" names the file that is called after it, though not that file's test.
    const byStem =
      /[a-z][A-Z]|[_-]/.test(stem) && words.has(stem) && (!isTestPath(path) || !/\.(test|spec)\./.test(path));
    // `ui/mod.rs` does not name `net/mod.rs`.
    const isWritten = byName
      .get(baseName(path))
      ?.some((token) => endsWithPath(path, token) || endsWithPath(token, path));
    return named.has(path) || isWritten || byStem || inRemoved(path);
  };
});

export function listFiles(sites: Site[]): string {
  const paths = unique(sites.map(({ path }) => path));
  return paths.slice(0, LISTED).join(", ") + (paths.length > LISTED ? ` and ${paths.length - LISTED} more` : "");
}
