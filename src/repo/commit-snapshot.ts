import { type Answer, found, unavailable } from "../core/answer.js";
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

  protected async load(paths: string[]): Promise<Answer<Uint8Array>[]> {
    const entries = await this.entries();
    return loadBlobs(
      this.git,
      paths.map((path) => String(entries.get(path)?.oid)),
    );
  }
}

/** An answer for each blob id, in order. */
export async function loadBlobs(git: Git, ids: string[]): Promise<Answer<Uint8Array>[]> {
  const answers: Answer<Uint8Array>[] = [];
  // Some versions of git stop at a blob that a partial clone left out, so carry on behind it.
  while (answers.length < ids.length) {
    const { stdout } = await git.run(["cat-file", "--batch"], `${ids.slice(answers.length).join("\n")}\n`);
    for (const answer of splitBatch(stdout)) answers.push(answer);
    if (answers.length < ids.length) answers.push(NOT_FETCHED);
  }
  return answers;
}

const NOT_FETCHED = unavailable("its content is not in this clone");

function* splitBatch(output: Buffer): Generator<Answer<Uint8Array>> {
  for (let start = 0; start < output.length; ) {
    const body = output.indexOf("\n", start) + 1;
    const size = Number(output.toString("latin1", start, body).split(" ")[2]);
    if (body === 0 || body + size > output.length) return;
    yield Number.isNaN(size) ? NOT_FETCHED : found(output.subarray(body, body + size));
    start = Number.isNaN(size) ? body : body + size + 1;
  }
}
