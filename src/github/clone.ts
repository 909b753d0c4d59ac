import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { once, unique } from "../core/collections.js";
import { count } from "../core/text.js";
import { commitSnapshot } from "../repo/commit-snapshot.js";
import { Git } from "../repo/git.js";
import type { Snapshot } from "../repo/snapshot.js";
import type { Host } from "./host.js";
import { listRefs, runRemote } from "./remote.js";

/** Room for lock files, and for telling an oversized plan from a missing one. Larger files are assets. */
const BLOB_LIMIT = "8m";
const FETCH = ["fetch", "--quiet", "--no-tags"];
const SHA256_LENGTH = 64;

/**
 * A bare, shallow repository in a temporary folder. Nothing is checked out, so nothing in it can run.
 * It serves one review: a commit fetched after the history would cut the history off again, or come without its files.
 */
export class Clone {
  readonly git: Git;
  private readonly commits = new Set<string>();
  private readonly inTurn = pLimit(1);
  /** What the history names and the clone lacks. It leaves out a submodule's commits, which the server would refuse. */
  private readonly leftOut = once(async () => {
    const listing = await this.git.text(["rev-list", "--objects", "--quiet", "--missing=print", "--all"]);
    return new Set(listing.match(/\w+/g));
  });

  constructor(
    private readonly host: Host,
    dir: string,
  ) {
    this.git = new Git(dir, {
      bare: true,
      deepen: () => this.deepen(),
      fetchBlobs: (ids) => this.inTurn(() => this.fetchBlobs(ids)),
    });
  }

  /** Fetches commit ids or full ref names in one go, and gives the commit of each. */
  async fetch<const T extends string[]>(...sources: T): Promise<{ [K in keyof T]: string }> {
    const missing = unique(sources).filter((source) => !this.commits.has(source));
    // A ref of our own lets the next fetch tell the server what we have.
    const local = (source: string) => `refs/fetched/${source}`;
    if (this.commits.size === 0) await this.create(sources);
    if (missing.length > 0) {
      const refspecs = missing.map((source) => `+${source}:${local(source)}`);
      await this.remote([...FETCH, "--depth=1", `--filter=blob:limit=${BLOB_LIMIT}`, "origin", ...refspecs]);
    }
    const resolve = async (source: string) =>
      source.startsWith("refs/") ? (await this.git.text(["rev-parse", local(source)])).trim() : source;
    const commits = await Promise.all(sources.map(resolve));
    for (const commit of commits) this.commits.add(commit);
    return commits as { [K in keyof T]: string };
  }

  snapshot(commit: string): Snapshot {
    return commitSnapshot(this.git, commit);
  }

  /** Fetches the history of both commits without any file, so the clone is of no further use. */
  async findMergeBase(a: string, b: string): Promise<string> {
    await this.create([a]);
    await this.remote([...FETCH, "--filter=tree:0", "origin", a, b]);
    return (await this.git.text(["merge-base", a, b])).trim();
  }

  private async deepen(): Promise<void> {
    if ((await this.git.ask(["rev-parse", "--is-shallow-repository"])) === "false") return;
    this.host.progress("Fetching the history");
    await this.remote([...FETCH, "--unshallow", "--filter=blob:none", "origin", ...this.commits]);
  }

  private async fetchBlobs(ids: string[]): Promise<void> {
    const leftOut = await this.leftOut();
    const wanted = unique(ids).filter((id) => leftOut.has(id));
    if (wanted.length === 0) return;
    this.host.progress(`Fetching ${count(wanted.length, "earlier version")} of files`);
    // A server takes whoever has a commit to have its blobs too, so it is told of none.
    const fetch = ["-c", "fetch.negotiationAlgorithm=noop", ...FETCH];
    await this.remote([...fetch, "--filter=blob:none", "--stdin", "origin"], `${wanted.join("\n")}\n`);
    for (const id of wanted) leftOut.delete(id);
  }

  /** The clone must use the server's hash, whatever this machine's git prefers. The length of an id tells which. */
  private async create(sources: string[]): Promise<void> {
    const id =
      sources.find((source) => !source.startsWith("refs/")) ??
      (await listRefs(this.host, String(sources[0])))[0]?.commit;
    const hash = id?.length === SHA256_LENGTH ? "sha256" : "sha1";
    await this.git.text(["init", "--quiet", "--bare", "--template=", `--object-format=${hash}`]);
  }

  private remote(args: string[], input?: string): Promise<string> {
    return runRemote(this.host, this.git.dir, args, input);
  }
}

export async function withClone<T>(host: Host, use: (clone: Clone) => Promise<T>): Promise<T> {
  const dir = await mkdtemp(join(host.scratch ?? tmpdir(), "plan-critic-"));
  try {
    return await use(new Clone(host, dir));
  } finally {
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
