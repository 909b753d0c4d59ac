import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { once, unique } from "../core/collections.js";
import { count } from "../core/text.js";
import { commitSnapshot } from "../repo/commit-snapshot.js";
import { Git } from "../repo/git.js";
import type { Snapshot } from "../repo/snapshot.js";
import { pauseBefore } from "./client.js";
import { type Host, repositoryUrl } from "./host.js";

/** Room for lock files, and for telling an oversized plan from a missing one. Larger files are assets. */
const BLOB_LIMIT = "8m";
const FETCH = ["fetch", "--quiet", "--no-tags"];
const ATTEMPTS = 3;
const STALLED_SECONDS = 60;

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
      deepen: () => this.deepen(),
      fetchBlobs: (ids) => this.inTurn(() => this.fetchBlobs(ids)),
    });
  }

  /** Fetches commit ids or full ref names in one go, and gives the commit of each. */
  async fetch<const T extends string[]>(...sources: T): Promise<{ [K in keyof T]: string }> {
    const missing = unique(sources).filter((source) => !this.commits.has(source));
    // A ref of our own lets the next fetch tell the server what we have.
    const local = (source: string) => `refs/fetched/${source}`;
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

  /** The pull requests, open or closed, whose head is this commit. The API's own look-up misses forks. */
  async pullsAt(commit: string): Promise<number[]> {
    const refs = await this.remote(["ls-remote", "--quiet", "origin", "refs/pull/*/head"]);
    return [...refs.matchAll(/^(\w+)\trefs\/pull\/(\d+)\/head$/gm)]
      .filter(([, head]) => head === commit)
      .map(([, , number]) => Number(number));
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

  /** Only these calls see the token, and only through their environment. */
  private async remote(args: string[], input?: string): Promise<string> {
    const url = `${repositoryUrl(this.host)}.git`;
    const git = new Git(this.git.dir, { env: remoteEnvironment(url, await this.host.token()) });
    for (let attempt = 1; ; attempt++) {
      const { code, stdout, stderr } = await git.run(args, input);
      if (code === 0) return stdout.toString();
      if (attempt === ATTEMPTS) {
        const cause = stderr.trim().split("\n").at(-1);
        throw new Error(`git could not fetch from ${url} (${cause}). Check that the token may read its contents`);
      }
      await pauseBefore(attempt);
    }
  }
}

function remoteEnvironment(url: string, token: string | undefined): NodeJS.ProcessEnv {
  const settings = [
    ["remote.origin.url", url],
    ["credential.helper", ""],
    ["maintenance.auto", "false"],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(STALLED_SECONDS)],
  ];
  if (token) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
    settings.push([`http.${new URL(url).origin}/.extraheader`, `AUTHORIZATION: basic ${credentials}`]);
  }
  // The operator's own settings, such as a proxy, keep their places.
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return env;
}

export async function withClone<T>(host: Host, use: (clone: Clone) => Promise<T>): Promise<T> {
  const dir = await mkdtemp(join(host.scratch ?? tmpdir(), "plan-critic-"));
  try {
    const clone = new Clone(host, dir);
    await clone.git.text(["init", "--quiet", "--bare", "--template="]);
    return await use(clone);
  } finally {
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
