import { posix } from "node:path";
import { foundValue } from "../core/answer.js";
import type { Snapshot } from "./snapshot.js";

/** A renamed file keeps at least this share of its lines. */
const KEPT_BY_RENAME = 0.5;

/** Ticking its boxes does not make a plan another plan. */
export const withoutBox = (line: string): string => line.replace(/\[[ xX]\]/, "").trim();

/** The old path of each `added` file that is one of the `gone` ones renamed. A file moves to one place: a second is a copy. */
export async function findRenames(
  base: Snapshot,
  head: Snapshot,
  added: string[],
  gone: string[],
): Promise<Map<string, string>> {
  const renames = new Map<string, string>();
  if (added.length === 0 || gone.length === 0) return renames;
  const [old, fresh] = await Promise.all([lineSets(base, gone), lineSets(head, added)]);
  const pairs = fresh.flatMap(([path, lines]) =>
    old.flatMap(([from, other]) => {
      const kept = [...lines].filter((line) => other.has(line)).length / Math.max(lines.size, other.size, 1);
      const sameName = posix.basename(path) === posix.basename(from);
      return kept >= KEPT_BY_RENAME ? [{ path, from, rank: kept + Number(sameName) }] : [];
    }),
  );
  const moved = new Set<string>();
  for (const { path, from } of pairs.sort((a, b) => b.rank - a.rank)) {
    if (renames.has(path) || moved.has(from)) continue;
    renames.set(path, from);
    moved.add(from);
  }
  return renames;
}

async function lineSets(snapshot: Snapshot, paths: string[]): Promise<[string, Set<string>][]> {
  const linesOf = (text = "") => new Set(text.split("\n").map(withoutBox).filter(Boolean));
  return [...(await snapshot.read(paths))].map(([path, answer]) => [path, linesOf(foundValue(answer))]);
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
