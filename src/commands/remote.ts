// What a local repository takes from GitHub: its name there, and the files that `extends` names.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Operator } from "../config/operator.js";
import { type SharedFiles, SharedUnavailable } from "../config/shared.js";
import { memoize, once } from "../core/collections.js";
import type { Git } from "../repo/git.js";
import { writeWhole } from "./files.js";

const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** `text` is absent when GitHub had no such file. */
interface Copy {
  fetchedAt: string;
  text?: string;
}

export const remotesOf = async (git: Git): Promise<string> =>
  (await git.ask(["config", "--get-regexp", "^remote\\..*\\.url$"])) ?? "";

/** The repository's `owner/name` on GitHub. A fork's numbers and shared settings are its upstream's. */
export function homeRepository(remotes: string, serverUrl: string): string | undefined {
  const urls = new Map(remotes.split("\n").map((row) => row.split(" ") as [string, string]));
  const [, host, name] = REMOTE.exec(urls.get("remote.upstream.url") ?? urls.get("remote.origin.url") ?? "") ?? [];
  return URL.canParse(serverUrl) && host?.toLowerCase() === new URL(serverUrl).hostname ? name : undefined;
}

/**
 * The last copy of each file is kept under the git directory, for offline runs.
 * `preferCopy` is for a caller that runs too often to ask GitHub each time, as a hook does.
 */
export function localShared(git: Git, { offline, github }: Operator, preferCopy = false): SharedFiles {
  const folder = once(async () =>
    join(resolve(git.dir, (await git.text(["rev-parse", "--git-common-dir"])).trim()), "plan-critic", "shared"),
  );

  const read = memoize(async (name: string) => {
    const key = createHash("sha256").update(name).digest("hex").slice(0, 32);
    const file = join(await folder(), `${key}.json`);
    const copy = offline || preferCopy ? readCopy(file) : undefined;
    if (copy && (offline || copy.text !== undefined)) {
      const note = `${offline ? "The run is offline, so it uses" : "This run uses"} the last copy of ${name}, from ${copy.fetchedAt.slice(0, 10)}.`;
      return copy.text === undefined ? undefined : { text: copy.text, note };
    }
    if (offline) {
      throw new SharedUnavailable(
        `The run is offline, and has no copy of the shared file ${name}. Run once without --offline, or run \`plan-critic doctor\`, to fetch it.`,
      );
    }
    const [{ clientFor }, { readSharedContents }] = await Promise.all([
      import("./github-client.js"),
      import("../github/contents.js"),
    ]);
    const [repository = "", ...path] = name.split(":");
    const text = await readSharedContents(clientFor(github), repository, path.join(":"));
    // A private repository looks absent to a run with no token, which must not cost a good copy.
    if (text !== undefined || !readCopy(file)) saveCopy(file, { fetchedAt: new Date().toISOString(), text });
    return text === undefined ? undefined : { text };
  });

  return {
    owner: once(async () => homeRepository(await remotesOf(git), github.serverUrl)?.split("/")[0]),
    read: (repository, path) => read(`${repository}:${path}`),
  };
}

function readCopy(file: string): Copy | undefined {
  try {
    const copy = JSON.parse(readFileSync(file, "utf8"));
    return typeof copy.fetchedAt === "string" ? copy : undefined;
  } catch {
    return undefined;
  }
}

function saveCopy(file: string, copy: Copy): void {
  try {
    writeWhole(file, JSON.stringify(copy));
  } catch {
    // A read-only git directory costs only the next offline run, which says what to do.
  }
}
