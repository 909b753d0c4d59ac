import { CouldNotRun } from "../core/errors.js";
import { BaseSnapshot, entryType } from "./base-snapshot.js";
import type { Git } from "./git.js";
import type { Entry, Snapshot } from "./snapshot.js";

/** The snapshot of a commit whose full id is known. */
export const commitSnapshot = (git: Git, commit: string): Snapshot => new CommitSnapshot(git, commit);

/** The snapshot of a branch, tag or abbreviated id. */
export async function resolveSnapshot(git: Git, revision: string): Promise<Snapshot> {
  const commit = await git.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  if (commit) return commitSnapshot(git, commit);
  throw new CouldNotRun(`The revision ${revision} is not in ${git.dir}. Check its spelling, or fetch it first.`);
}

class CommitSnapshot extends BaseSnapshot {
  protected async list(): Promise<Map<string, Entry>> {
    const listing = await this.git.text(["ls-tree", "-r", "-z", "--full-tree", String(this.commit)]);
    const entries = new Map<string, Entry>();
    for (const row of listing.split("\0").slice(0, -1)) {
      const tab = row.indexOf("\t");
      const oid = row.slice(row.lastIndexOf(" ", tab) + 1, tab);
      entries.set(row.slice(tab + 1), { type: entryType(row.slice(0, 6)), oid });
    }
    return entries;
  }
}
