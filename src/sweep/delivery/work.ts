import { foundValue } from "../../core/answer.js";
import { once, unique } from "../../core/collections.js";
import type { Plan } from "../../plan/types.js";
import { folderOf } from "../../repo/file-index.js";
import { isSource } from "../../repo/file-kinds.js";
import { type Commit, type Edit, lastRewrite } from "../../repo/history.js";
import { readBlobs } from "../../repo/old-blobs.js";
import { pathMentions } from "../../rules/claim/paths/planned.js";
import { declaredNames } from "../../rules/claim/source-lines.js";
import { type Ground, type Past, resolveIn } from "../ground.js";

/** Work is often committed a little before its plan, or after its box is ticked. */
const DAYS_AROUND_PLAN = 7;
const DAY = 86_400_000;
const FILES_READ = 200;
const TEST_TITLE = /\b(?:describe|it|test|Run)(?:\.\w+)?\(\s*["'`]([^"'`]{1,200})/;

/** A source file, with the names that it gained. The title of a test counts as its name. */
export interface Gain {
  path: string;
  names: string[];
}

/** What was written while a plan was carried out. It shows work that strayed from the plan's letter. */
export class Work {
  /** Of the files that the plan names, that were committed with it, or that lie beside those that it names. */
  readonly gains = once(() => this.readGains());

  private constructor(
    private readonly ground: Ground,
    readonly past: Past,
    readonly plan: Plan,
    /** The edits of the plan, newest first. */
    private readonly life: Edit[],
  ) {}

  /** Nothing in a clone with no history. */
  static async of(ground: Ground, plan: Plan): Promise<Work | undefined> {
    const [past, life] = await Promise.all([ground.past(), ground.lifeOf(plan.path)]);
    return past && new Work(ground, past, plan, life);
  }

  /** Whether a file was first added with the plan or since shortly before it, or is not yet committed. */
  isNew(path: string): boolean {
    const added = this.past.history.editsOf(path).at(-1);
    return !added || added.by === this.life.at(-1)?.by || this.hasBegun(added.by);
  }

  /** A squashed pull request that brought both the plan's last edit and some of the work that it names. */
  squash(): Commit | undefined {
    const { life, plan, past } = this;
    const commit = lastRewrite(life);
    if (!commit?.squashed) return undefined;
    const named = new Set(pathMentions(plan).flatMap((mention) => resolveIn(past.files, plan, mention)));
    return commit.edits.some(({ path }) => isSource(path) && named.has(path)) ? commit : undefined;
  }

  private hasBegun(commit: Commit): boolean {
    const birth = this.life.at(-1)?.by ?? this.past.history.commits[0] ?? commit;
    // What the first commit holds was there before any work.
    return commit.rank > 1 && isNoLaterThan(birth, commit);
  }

  /** Newest first. */
  private editsOf(path: string): Edit[] {
    const last = this.life[0]?.by;
    // In a work tree, the plan may be called done only now.
    const hasEnded = (commit: Commit) => last && this.ground.head.commit && !isNoLaterThan(commit, last);
    return this.past.history.editsOf(path).filter(({ by }) => this.hasBegun(by) && !hasEnded(by));
  }

  private async readGains(): Promise<Gain[]> {
    const { ground, past, plan } = this;
    const named = unique([
      ...ground.filesNamedBy(plan),
      ...pathMentions(plan).flatMap((mention) => resolveIn(past.files, plan, mention)[0] ?? []),
    ]);
    const folders = new Set([...named, ...pathMentions(plan).map(({ path }) => path)].map(folderOf));
    const paths = unique([
      ...named,
      ...this.life.flatMap(({ by }) => by.edits.map(({ path }) => path)),
      ...[...(await ground.head.entries()).keys(), ...past.history.paths()].filter((path) =>
        folders.has(folderOf(path)),
      ),
    ])
      .filter((path) => isSource(path) && (this.editsOf(path).length > 0 || ground.head.commit === undefined))
      .slice(0, FILES_READ);

    const versions = paths.map((path) => {
      const edits = this.editsOf(path);
      const before = edits.length > 0 ? edits.at(-1)?.before : past.history.editsOf(path)[0]?.after;
      return { path, before, after: edits.find(({ after }) => after)?.after };
    });
    const ids = versions.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const [blobs, current] = await Promise.all([readBlobs(past.history.git, ids), ground.head.read(paths)]);
    return versions.map(({ path, before = "", after = "" }) => {
      const now = foundValue(current.get(path));
      const written = ground.head.commit === undefined ? (now ?? blobs.get(after)) : (blobs.get(after) ?? now);
      const old = new Set(namesIn(blobs.get(before)));
      return { path, names: namesIn(written).filter((name) => !old.has(name)) };
    });
  }
}

const isNoLaterThan = (commit: Commit, other: Commit) =>
  Date.parse(commit.date) - Date.parse(other.date) <= DAYS_AROUND_PLAN * DAY;

const namesIn = (text = "") =>
  unique(text.split("\n").flatMap((line) => TEST_TITLE.exec(line.slice(0, 500))?.[1] ?? declaredNames(line)));
