import { once } from "../core/collections.js";
import type { Git } from "../repo/git.js";
import type { Snapshot } from "../repo/snapshot.js";

/** Whether GitHub would take a comment on this line of the head. One that it refuses loses the whole review. */
export type Anchors = (path: string, line: number) => Promise<boolean>;

/** Keeps the command line within what every system takes. */
const MOST_RENAME_SOURCES = 200;
const HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;
/** The diff as GitHub shows it, whatever the machine's git settings. */
const DIFF = "diff --find-renames --diff-filter=d --unified=3 --inter-hunk-context=0 --diff-algorithm=myers";

/** The diff comes from git, since the API withholds it for large pull requests. */
export function diffAnchors(git: Git, base: Snapshot, head: Snapshot): Anchors {
  // git sees a rename only if it is given both names.
  const removed = once(async () => {
    const [before, after] = await Promise.all([base.entries(), head.entries()]);
    return [...before.keys()].filter((path) => !after.has(path));
  });
  const hunks = new Map<string, number[][]>();

  async function hunksOf(path: string): Promise<number[][]> {
    const ending = path.slice(path.lastIndexOf(".")).toLowerCase();
    const sources = (await removed()).filter((source) => source.toLowerCase().endsWith(ending));
    const pathspecs = [path, ...sources.slice(0, MOST_RENAME_SOURCES)].map((name) => `:(literal)${name}`);
    const commits = [String(base.commit), String(head.commit)];
    const diff = await git.ask([...DIFF.split(" "), "--no-ext-diff", "--no-textconv", ...commits, "--", ...pathspecs]);
    return [...(diff ?? "").matchAll(HUNK)].map(([, start, length = 1]) => [Number(start), Number(length)]);
  }

  return async (path, line) => {
    if (!hunks.has(path)) hunks.set(path, await hunksOf(path));
    return hunks.get(path)?.some(([start = 0, length = 0]) => line >= start && line < start + length) ?? false;
  };
}
