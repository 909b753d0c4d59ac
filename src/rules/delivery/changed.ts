import { memoizeWeakly, unique } from "../../core/collections.js";
import type { Plan } from "../../plan/types.js";
import { differing } from "../../repo/changes.js";
import { isSource, isTestData, isTestPath } from "../../repo/file-kinds.js";
import type { World } from "../../world/world.js";

/** Mocks and generated code change because something else did. */
const GENERATED = /(^|\/)_*(mocks?|generated|gen)_*\/|[._](pb|pb2|gen|generated|mock|g|d)\.\w+$/;

/** The source files that a change adds, edits or deletes, other than tests and generated code. */
export const changedSources = memoizeWeakly(async ({ repository: { base, head } }: World): Promise<string[]> => {
  if (!base) return [];
  const paths = unique([...(await head.entries()).keys(), ...(await base.entries()).keys()]);
  return differing(
    base,
    head,
    paths.filter((path) => isSource(path) && !isTestPath(path) && !isTestData(path) && !GENERATED.test(path)),
  );
});

/** Every word of some plans, code included. */
export const wordsIn = (plans: Plan[]): Set<string> =>
  new Set(plans.flatMap(({ lines }) => lines.join("\n").match(/[\w$]+/g) ?? []));
