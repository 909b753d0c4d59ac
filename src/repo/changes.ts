import { foundValue } from "../core/answer.js";
import type { Snapshot } from "./snapshot.js";

export interface Changed {
  path: string;
  /** Where the base has it: the same path, or the one that it was renamed from. Absent for a new file. */
  from?: string;
}

/** A renamed file keeps at least this share of its lines. */
const KEPT_BY_RENAME = 0.5;

/** Pairs each of the head's paths with the base's copy. `gone` are the base's files that the head no longer has. */
export async function findOrigins(base: Snapshot, head: Snapshot, paths: string[], gone: string[]): Promise<Changed[]> {
  const before = await base.entries();
  const added = paths.filter((path) => !before.has(path));
  const [old, fresh] =
    added.length > 0 && gone.length > 0 ? await Promise.all([lineSets(base, gone), lineSets(head, added)]) : [];
  return paths.map((path) => {
    if (before.has(path)) return { path, from: path };
    const lines = fresh?.get(path) ?? new Set();
    const share = (other: Set<string>) =>
      [...lines].filter((line) => other.has(line)).length / Math.max(lines.size, other.size, 1);
    const [best] = [...(old ?? [])]
      .map(([from, other]) => ({ from, kept: share(other) }))
      .sort((a, b) => b.kept - a.kept);
    return { path, from: best && best.kept >= KEPT_BY_RENAME ? best.from : undefined };
  });
}

async function lineSets(snapshot: Snapshot, paths: string[]): Promise<Map<string, Set<string>>> {
  // Ticking its boxes does not make a plan another plan.
  const linesOf = (text = "") =>
    new Set(
      text
        .split("\n")
        .map((line) => line.replace(/\[[ xX]\]/, "").trim())
        .filter(Boolean),
    );
  return new Map([...(await snapshot.read(paths))].map(([path, answer]) => [path, linesOf(foundValue(answer))]));
}

/** Those of the paths whose content differs between two snapshots, or that only one of them has. */
export async function differing(base: Snapshot, head: Snapshot, paths: string[]): Promise<string[]> {
  const [before, after] = await Promise.all([base.entries(), head.entries()]);
  const suspects = paths.filter(
    (path) => before.has(path) !== after.has(path) || before.get(path)?.oid !== after.get(path)?.oid,
  );
  // The work tree has no ids, so its files are compared by content.
  const unsure = suspects.filter((path) => before.has(path) && after.has(path) && after.get(path)?.oid === undefined);
  const [old, fresh] = await Promise.all([base.read(unsure), head.read(unsure)]);
  return suspects.filter(
    (path) => foundValue(old.get(path)) === undefined || foundValue(old.get(path)) !== foundValue(fresh.get(path)),
  );
}
