import { posix } from "node:path";
import { groupBy, memoize, once } from "../core/collections.js";
import { revisionName } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";
import { FileIndex } from "./file-index.js";
import type { Git } from "./git.js";

/** -c shows what a merge did that none of its parents had done. */
const LOG = ["log", "-z", "-c", "--raw", "--root", "--no-abbrev", "--no-renames", "--format=%H %cs"];
const PATHS_ASKED = 100;
const REMOVALS_READ = 200;

export interface Commit {
  commit: string;
  /** Its place in the history: no commit has a lower rank than its parents. */
  rank: number;
  /** As YYYY-MM-DD. */
  date: string;
  edits: Edit[];
}

/** What one commit did to one file. `before` and `after` are blob ids, absent for an addition and a removal. */
export interface Edit {
  path: string;
  by: Commit;
  before?: string;
  after?: string;
}

/** What became of a file that is gone. */
export interface Fate {
  removal: Edit;
  /** The last name that it had, if it was renamed. */
  renamedTo?: string;
}

/** Every edit that led to a revision. It is read from commits and trees alone, so old blobs may be missing. */
export class History {
  /** Every path that a file ever had. */
  readonly files = once(
    () => new FileIndex([new Map([...this.byPath.keys()].map((path) => [path, { type: "file" }]))]),
  );
  private readonly byPath: Map<string, Edit[]>;
  private readonly similarRenames = memoize((commit: Commit) => this.detectRenames(commit));

  private constructor(
    readonly git: Git,
    /** Newest first. */
    readonly commits: Commit[],
  ) {
    this.byPath = groupBy(
      commits.flatMap(({ edits }) => edits),
      ({ path }) => path,
    );
  }

  /** Nothing for a shallow clone, whose silence about a file proves nothing. */
  static async read(git: Git, commit: string | undefined): Promise<History | undefined> {
    if (!(await git.ensureHistory())) return undefined;
    const tip = commit ?? (await git.headCommit());
    if (tip === undefined) return new History(git, []);
    const { code, stdout } = await git.run([...LOG, "--date-order", tip, "--"]);
    return code === 0 ? new History(git, parseLog(stdout.toString())) : undefined;
  }

  /** What became of a few missing files and folders. It reads only the commits that removed them, of those at hand. */
  static async fatesOf(git: Git, tip: string | undefined, paths: string[]): Promise<Map<string, Fate>> {
    const literal = paths.slice(0, PATHS_ASKED).map((path) => `:(literal)${path}`);
    const flags = ["--format=%H", "--diff-filter=D", "--no-renames", "--no-patch", `--max-count=${REMOVALS_READ}`];
    const removals = literal.length > 0 && (await git.ask(["log", ...flags, tip ?? "HEAD", "--", ...literal]));
    const log = removals ? await git.run([...LOG, "--no-walk=unsorted", "--stdin"], `${removals}\n`) : undefined;
    const history = new History(git, parseLog(log?.stdout.toString() ?? ""));
    const fates = new Map<string, Fate>();
    for (const path of paths) {
      const file = history.files().firstFileIn(path);
      const [removal] = history.editsOf(file);
      const fate = file === path ? await history.fateOf(path) : removal && { removal };
      if (fate) fates.set(path, fate);
    }
    return fates;
  }

  /** Newest first. */
  editsOf(path: string): Edit[] {
    return this.byPath.get(path) ?? [];
  }

  /** The blob that a file had at a commit. */
  blobAt(path: string, { rank }: Commit): string | undefined {
    return this.editsOf(path).find(({ by }) => by.rank <= rank)?.after;
  }

  /** The edits of a file under this name and its earlier ones, newest first. */
  async lineage(path: string, before = Number.POSITIVE_INFINITY): Promise<Edit[]> {
    const edits = this.editsOf(path).filter(({ by }) => by.rank < before);
    const first = edits.at(-1);
    if (!first) return [];
    const removals = first.by.edits.filter(({ after }) => after === undefined);
    const origin = await this.counterpart(first, removals);
    return origin === undefined ? edits : [...edits, ...(await this.lineage(origin, first.by.rank))];
  }

  /** Follows a file that is gone through its renames. Nothing if no commit removed it. */
  async fateOf(path: string, since = -1): Promise<Fate | undefined> {
    const [removal] = this.editsOf(path);
    if (!removal || removal.after !== undefined || removal.by.rank <= since) return undefined;
    const additions = removal.by.edits.filter(({ before }) => before === undefined);
    const next = await this.counterpart(removal, additions);
    if (next === undefined) return { removal };
    return { removal, renamedTo: (await this.fateOf(next, removal.by.rank))?.renamedTo ?? next };
  }

  /** The other end of a rename: the same content, or else the same file name, or else what git finds similar. */
  private async counterpart(edit: Edit, candidates: Edit[]): Promise<string | undefined> {
    if (candidates.length === 0) return undefined;
    const blob = ({ before, after }: Edit) => before ?? after;
    const sameEnd = (length: number) => {
      const tail = ({ path }: Edit) => path.split("/").slice(-length).join("/");
      return candidates.filter((other) => tail(other) === tail(edit));
    };
    const plain = [candidates.filter((other) => blob(other) === blob(edit)), sameEnd(2)].find(
      (matches) => matches.length === 1,
    );
    if (plain) return plain[0]?.path;
    const similar = await this.similarRenames(edit.by);
    if (similar) return similar.get(edit.path);
    const namesakes = candidates.filter(({ path }) => posix.basename(path) === posix.basename(edit.path));
    return namesakes.length === 1 ? namesakes[0]?.path : undefined;
  }

  /** Each end of each rename, with its other end. Nothing where the blobs to compare are missing. */
  private async detectRenames({ commit }: Commit): Promise<Map<string, string> | undefined> {
    const flags = ["-r", "-z", "-M", "--no-commit-id", "--name-status", "--diff-filter=R"];
    const listing = await this.git.ask(["diff-tree", ...flags, commit]);
    if (listing === undefined) return undefined;
    const pairs = [...listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)/g)];
    return new Map(pairs.flatMap(([, from = "", to = ""]) => [[from, to] as const, [to, from] as const]));
  }
}

/** The last commit of a lineage that did more than rename the file. */
export const lastRewrite = (lineage: Edit[]): Commit | undefined =>
  lineage.findLast(({ after }) => after === lineage[0]?.after)?.by;

export const describeFate = ({ removal, renamedTo }: Fate): string =>
  `${renamedTo ? `renamed to ${renamedTo}` : "removed"} in ${revisionName(removal.by)}`;

export function editReceipt({ path, by, before, after }: Edit): Receipt {
  const deed = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return { locator: `commit ${revisionName(by)} of ${by.date}`, excerpt: `${deed} ${path}`, commit: by.commit };
}

function parseLog(log: string): Commit[] {
  const commits: Commit[] = [];
  const fields = log.split("\0");
  const blob = (id: string | undefined) => (id === undefined || /^0+$/.test(id) ? undefined : id);
  for (let index = 0; index < fields.length; index++) {
    const words = (fields[index] ?? "").trim().split(" ");
    const [first = "", date] = words;
    const by = commits.at(-1);
    if (by && first.startsWith(":")) {
      // A mode for each parent and the result, then an id for each, then the status.
      const ids = words.slice((words.length - 1) / 2, -1);
      by.edits.push({ path: fields[++index] ?? "", by, before: blob(ids[0]), after: blob(ids.at(-1)) });
    } else if (date !== undefined) {
      commits.push({ commit: first, date, rank: 0, edits: [] });
    }
  }
  for (const [index, commit] of commits.entries()) commit.rank = commits.length - index;
  return commits;
}
