// Where GitHub takes a comment. One on a line that it refuses loses the whole review.
import type { Outcome } from "../gate/change.js";
import type { Git } from "../repo/git.js";
import type { Snapshot } from "../repo/snapshot.js";

/** For each changed plan: the ranges of the head's lines that the diff shows, or the file as a whole. */
export type Anchors = ReadonlyMap<string, { start: number; length: number }[] | "file">;

/** Keeps the command line within what every system takes. */
const MOST_RENAME_SOURCES = 200;
const HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;
/** The diff as GitHub shows it, whatever the machine's git settings. */
const DIFF = "diff --find-renames --diff-filter=d --unified=3 --inter-hunk-context=0 --diff-algorithm=myers";
/** git calls UTF-16 binary, and counts no line at a bare CR. Either way, its lines are not the plan's. */
const OTHER_LINES = /\0|\r(?!\n)/;

/** The diff comes from git, since the API withholds it for large pull requests. */
export async function findAnchors(
  { git, base, head }: { git: Git; base: Snapshot; head: Snapshot },
  { report, settings }: Outcome,
): Promise<Anchors> {
  const [before, after] = await Promise.all([base.entries(), head.entries()]);
  // git sees a rename only if it is given both names.
  const removed = [...before.keys()].filter((path) => !after.has(path));

  async function anchorsOf(path: string, oid: string) {
    if (OTHER_LINES.test((await git.run(["cat-file", "blob", oid])).stdout.toString("latin1"))) return "file";
    const ending = path.slice(path.lastIndexOf(".")).toLowerCase();
    const sources = removed.filter((source) => source.toLowerCase().endsWith(ending));
    const pathspecs = [path, ...sources.slice(0, MOST_RENAME_SOURCES)].map((name) => `:(literal)${name}`);
    const commits = [String(base.commit), String(head.commit)];
    const diff = await git.ask([...DIFF.split(" "), "--no-ext-diff", "--no-textconv", ...commits, "--", ...pathspecs]);
    // A plan that was UTF-16 at the base has no lines in the diff either.
    if (/^Binary files /m.test(diff ?? "")) return "file";
    return [...(diff ?? "").matchAll(HUNK)].map(([, start, length = 1]) => ({
      start: Number(start),
      length: Number(length),
    }));
  }

  const anchors = new Map<string, Awaited<ReturnType<typeof anchorsOf>>>();
  for (const { path, findings } of report.plans) {
    const oid = after.get(path)?.oid;
    const mayComment = findings.length > 0 || settings.inline.includes("CONFIRMED");
    if (mayComment && oid && oid !== before.get(path)?.oid) anchors.set(path, await anchorsOf(path, oid));
  }
  return anchors;
}

export function canAnchor(anchors: Anchors, { path, line }: { path: string; line: number }): boolean {
  const shown = anchors.get(path) ?? [];
  return shown === "file" || shown.some(({ start, length }) => line >= start && line < start + length);
}
