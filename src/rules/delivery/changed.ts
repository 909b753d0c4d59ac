import { memoizeWeakly, unique } from "../../core/collections.js";
import type { Plan } from "../../plan/types.js";
import { differing } from "../../repo/changes.js";
import { isSource, isTestData, isTestPath, saysGenerated } from "../../repo/file-kinds.js";
import type { World } from "../../world/world.js";

/** Mocks and generated code change because something else did. */
const GENERATED = /(^|\/)_*(mocks?|generated|gen)_*\/|[._](pb|pb2|gen|generated|mock|g|d)\.\w+$/;
const HEADERS_READ = 300;
const HEADER_LENGTH = 200;

/** The source files that a change adds, edits or deletes, other than tests and generated code. */
export const changedSources = memoizeWeakly(async ({ repository }: World): Promise<string[]> => {
  const { base, head } = repository;
  if (!base) return [];
  const paths = unique([...(await head.entries()).keys(), ...(await base.entries()).keys()]);
  const changed = await differing(
    base,
    head,
    paths.filter((path) => isSource(path) && !isTestPath(path) && !isTestData(path) && !GENERATED.test(path)),
  );
  const generated = new Set(
    (await repository.texts(changed.slice(0, HEADERS_READ))).flatMap(({ path, text }) =>
      saysGenerated(text.slice(0, HEADER_LENGTH)) ? path : [],
    ),
  );
  return changed.filter((path) => !generated.has(path));
});

/** Every word of some plans, code included. */
export const wordsIn = (plans: Plan[]): Set<string> =>
  new Set(plans.flatMap(({ lines }) => lines.join("\n").match(/[\w$]+/g) ?? []));
