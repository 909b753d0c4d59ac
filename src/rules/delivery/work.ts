import { groupBy, memoizeWeakly, once, unique } from "../../core/collections.js";
import { DAY_MS } from "../../plan/dates.js";
import type { Plan } from "../../plan/types.js";
import { folderOf } from "../../repo/file-index.js";
import { isSource } from "../../repo/file-kinds.js";
import type { Commit, Edit, History } from "../../repo/history.js";
import { readBlobs, searchBlobs } from "../../repo/old-blobs.js";
import { resolvePath, type WrittenPath } from "../../repo/resolve-path.js";
import { declaredNames } from "../../world/declared-names.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import { ordersIn } from "./promises.js";

/** Work is often committed a little before its plan, or after its box is ticked. */
const DAYS_AROUND_PLAN = 7;
const FILES_READ = 200;
/** Versions of source files that are searched, newest first. Older ones count as unread. */
const VERSIONS_SEARCHED = 20_000;
const TEST_TITLE = /\b(?:describe|it|test|Run)(?:\.\w+)?\(\s*["'`]([^"'`]{1,200})/;

export const NO_HISTORY = "This clone has no history to settle that. Fetch the history.";

const replacedVersions = memoizeWeakly(({ commits }: History) =>
  groupBy(
    commits.flatMap(({ edits }) => edits).filter(({ path, before }) => before !== undefined && isSource(path)),
    ({ before }) => String(before),
  ),
);

/** The title of a test counts as its name. */
export const namesIn = (text = ""): string[] =>
  unique(text.split("\n").flatMap((line) => TEST_TITLE.exec(line.slice(0, 500))?.[1] ?? declaredNames(line)));

/** A plan's place in the history, and what was written while it was carried out. */
export class Work {
  /** The commit that first held the plan. Nothing for one that is not committed. */
  readonly birth: Commit | undefined;

  /** Newest first. */
  private readonly edits = once(() =>
    this.history.commits.filter((commit) => this.spans(commit)).flatMap(({ edits }) => edits),
  );

  /** The files that the plan names, as they are or were. */
  readonly named = once(() => new Set(referencesOf(this.plan, "path").flatMap((each) => this.locate(each) ?? [])));

  /** Those of them that it orders created. */
  readonly created = once(() =>
    ordersIn(this.plan).flatMap(
      (order) => (order.kind === "path" && order.action === "create" && order.binding && this.locate(order)) || [],
    ),
  );

  /** The files that the work's commits edited. */
  readonly edited = once(() =>
    unique(this.edits().flatMap(({ path, before, after }) => (before && after ? path : []))),
  );

  /** The files that the work added, committed or not. */
  readonly added = once(async () => {
    const { head } = this.world.repository;
    const uncommitted = head.commit
      ? []
      : [...(await head.entries()).keys()].filter((path) => !this.history.files().has(path));
    return unique([...uncommitted, ...this.edits().flatMap(({ path, before }) => (before ? [] : path))]);
  });

  /** The names that each source file gained: of those that the plan names, that came with it, or that lie beside them. */
  readonly gains = once(async () => {
    const { world, history, plan } = this;
    const { head } = world.repository;
    const edits = groupBy(this.edits(), ({ path }) => path);
    const folders = new Set([...this.named(), ...referencesOf(plan, "path").map(({ path }) => path)].map(folderOf));
    // A file that the plan creates is its work, even if that was committed long before or after the plan.
    const apart = new Set(this.created().filter((path) => !edits.has(path)));
    const paths = unique([
      ...this.named(),
      ...this.life.flatMap(({ by }) => by.edits.map(({ path }) => path)),
      ...[...(await this.added()), ...edits.keys()].filter((path) => folders.has(folderOf(path))),
    ])
      .filter((path) => isSource(path) && (edits.has(path) || apart.has(path) || !head.commit))
      .slice(0, FILES_READ);
    const before = (path: string) =>
      edits.has(path) || apart.has(path) ? edits.get(path)?.at(-1)?.before : history.editsOf(path)[0]?.after;
    const after = (path: string) => edits.get(path)?.find((edit) => edit.after)?.after;
    const ids = paths.flatMap((path) => [before(path) ?? [], after(path) ?? []].flat());
    const blobs = await readBlobs(history.git, ids);
    const current = new Map(
      (await world.repository.texts(paths.filter((path) => apart.has(path) || !head.commit))).map(({ path, text }) => [
        path,
        text,
      ]),
    );
    return paths.map((path) => {
      const old = new Set(namesIn(blobs.get(before(path) ?? "")));
      return {
        path,
        names: namesIn(current.get(path) ?? blobs.get(after(path) ?? "")).filter((name) => !old.has(name)),
      };
    });
  });

  constructor(
    private readonly world: World,
    readonly plan: Plan,
    readonly history: History,
    /** The edits of the plan under any of its names, newest first. */
    readonly life: Edit[],
  ) {
    this.birth = life.at(-1)?.by;
  }

  /** The work runs from shortly before the plan until shortly after its last edit. */
  spans(commit: Commit): boolean {
    const day = (one: Commit | undefined) => Date.parse((one ?? this.history.commits[0])?.date ?? "") / DAY_MS;
    // In a work tree, the plan may be called done only now.
    const last = this.world.repository.head.commit ? this.life[0]?.by : undefined;
    const near = day(this.birth) - DAYS_AROUND_PLAN <= day(commit) && day(commit) <= day(last) + DAYS_AROUND_PLAN;
    // What the first commit holds was there before any work, unless the plan came with it.
    return commit === this.birth || (commit.rank > 1 && near);
  }

  /** The files and folders that a written path may ever have meant. */
  formerly(written: WrittenPath): string[] {
    return resolvePath(this.history.files(), this.plan.path, written);
  }

  locate(written: WrittenPath): string | undefined {
    return this.world.paths(written, this.plan.path)[0] ?? this.formerly(written)[0];
  }

  /** For each word, the edits that replaced a version of a source file which held it, newest first. */
  async editsHolding(words: string[]): Promise<{ of(word: string): Edit[]; unread: string[] }> {
    const versions = replacedVersions(this.history);
    const ids = [...versions.keys()];
    const { holders, unread } = await searchBlobs(this.history.git, ids.slice(0, VERSIONS_SEARCHED), words);
    const editsOf = (blobs: Iterable<string>) => [...blobs].flatMap((id) => versions.get(id) ?? []);
    return {
      of: (word) => editsOf(holders.get(word) ?? []).sort((a, b) => b.by.rank - a.by.rank),
      unread: unique(editsOf([...unread, ...ids.slice(VERSIONS_SEARCHED)]).map(({ path }) => path)),
    };
  }
}

/** Nothing in a clone with no history. The history is read only when a rule first asks. */
export const workOf = memoizeWeakly(async ({ world, plan }: { world: World; plan: Plan }) => {
  const history = await world.history();
  return history && new Work(world, plan, history, await history.lineage(plan.path));
});
