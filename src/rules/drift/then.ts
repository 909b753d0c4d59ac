import { memoizeWeakly } from "../../core/collections.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { Plan, Reference } from "../../plan/types.js";
import { commitSnapshot } from "../../repo/commit-snapshot.js";
import type { Commit, Edit, History } from "../../repo/history.js";
import { readBlobs } from "../../repo/old-blobs.js";
import { referencesOf } from "../../world/planned.js";
import { World } from "../../world/world.js";
import type { Work } from "../delivery/work.js";

const VERSIONS_READ = 30;

/** What the plan's unfinished work takes for granted. */
export const reliedOn = <K extends Reference["kind"]>(plan: Plan, kind: K) =>
  referencesOf(plan, kind).filter((reference) => presupposes(reference) && !reference.done);

const versionsOf = memoizeWeakly(({ history, life }: Work) =>
  readBlobs(
    history.git,
    life.slice(-VERSIONS_READ).flatMap(({ after }) => after ?? []),
  ),
);

/** The commit that first wrote some text into the plan. */
export async function writtenIn(work: Work, text: string): Promise<Commit | undefined> {
  const versions = await versionsOf(work);
  return work.life.findLast(({ after = "" }) => versions.get(after)?.includes(text) ?? true)?.by;
}

/** The World of an earlier commit, with the files that have changed since then at hand. */
export async function worldAt({ git, commits }: History, then: Commit): Promise<World> {
  const snapshot = commitSnapshot(git, then.commit);
  const replaced = new Set(
    commits.flatMap(({ rank, edits }) => (rank > then.rank ? edits.map(({ before }) => before) : [])),
  );
  await git.ensureBlobs(
    [...(await snapshot.entries()).values()].flatMap(({ oid }) => (oid && replaced.has(oid) ? oid : [])),
  );
  return World.open(git, snapshot);
}

/** Bisects a file's edits since a commit, for the one after which something no longer holds. */
export async function culprit(
  history: History,
  path: string,
  since: Commit,
  holdsAfter: (edit: Edit) => Promise<boolean>,
): Promise<Edit | undefined> {
  const edits = history
    .editsOf(path)
    .filter(({ by }) => by.rank > since.rank)
    .reverse();
  let [low, high] = [0, edits.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (await holdsAfter(edits[middle] as Edit)) low = middle + 1;
    else high = middle;
  }
  return edits[low];
}

/** For what a file's text alone can tell. */
export const inText =
  ({ git }: History, holds: (text: string) => boolean) =>
  async ({ after }: Edit): Promise<boolean> =>
    after !== undefined && holds((await readBlobs(git, [after])).get(after) ?? "");
