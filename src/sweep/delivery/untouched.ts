import { revisionName } from "../../core/receipt.js";
import type { PathMention, Plan } from "../../plan/types.js";
import { differing } from "../../repo/changes.js";
import type { Snapshot } from "../../repo/snapshot.js";
import type { Finished } from "../commitments.js";
import { editReceipt, type Ground } from "../ground.js";
import { type Checked, merge, NOTHING, unkept } from "./result.js";

/**
 * Files that finished work was to modify, and that nothing has changed since the plan was committed.
 * What differs from `before`, which is the base or the work tree's commit, needs no history to count as changed.
 */
export async function checkModifiedFiles(
  ground: Ground,
  plan: Plan,
  promises: Finished<PathMention>[],
  before: Snapshot | undefined,
): Promise<Checked> {
  const files = promises.flatMap((promise) => {
    const path = promise.plain ? ground.resolveSurely(plan, promise.mention) : undefined;
    return path !== undefined && ground.files.isFile(path) ? [{ promise, path }] : [];
  });
  if (files.length === 0) return NOTHING;
  const paths = [plan.path, ...files.map(({ path }) => path)];
  const changed = new Set(before && (await differing(before, ground.head, paths)));
  const unchanged = files.filter(({ path }) => !changed.has(path));
  if (unchanged.length === 0 || (changed.has(plan.path) && (await before?.entries())?.has(plan.path) === false))
    return NOTHING;

  const [past, life] = await Promise.all([ground.past(), ground.lifeOf(plan.path)]);
  const birth = life.at(-1)?.by;
  // A plan that arrived finished says nothing about when its work was done.
  if (!past || !birth || (life.length === 1 && !changed.has(plan.path))) return NOTHING;
  return merge(
    unchanged.flatMap(({ promise, path }) => {
      const [last] = past.history.editsOf(path);
      if (!last || last.by.rank >= birth.rank) return [];
      return unkept(promise, {
        rule: "delivery/untouched",
        fact: `${path} has not changed since the plan was committed in ${revisionName(birth)}.`,
        remedy: "Make the change, or correct the plan.",
        receipts: [editReceipt(last)],
        doubt: "The step may have been dropped, or done before that.",
      });
    }),
  );
}
