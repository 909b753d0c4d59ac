// All that a pull request's review depends on and that can change while its head does not.
import { createHash } from "node:crypto";
import { loadPolicy, type Policy } from "../config/policy.js";
import { absent, found } from "../core/answer.js";
import { memoize, memoizeWeakly } from "../core/collections.js";
import { readContents, sharedOnGitHub } from "./contents.js";
import { Conversation } from "./conversation.js";
import { fullName, type Host } from "./host.js";
import type { Pull } from "./pull.js";
import { readSummary } from "./summary.js";
import { hasModelBlocker } from "./threads.js";
import { type OfferedWaiver, readWaivers } from "./waivers.js";

/** What a change is compared with. */
export interface Base {
  /** A commit, or the branch's ref when the API did not give its tip. */
  tip: string;
  /** Absent when it could not be loaded through the API. The review then meets the cause, and reports it. */
  policy?: Policy;
}

export interface Inputs {
  pull: Pull;
  base: Base;
  waivers: OfferedWaiver[];
  /** The model's earlier results. */
  memory?: string;
  /** On a fork: those results are gone, and a thread shows that they held a blocker. */
  lostBlocker?: boolean;
  /** The commit whose check it shared with another pull request at its last review. */
  shared?: string;
  /** Its summary is of another commit, or of a failure. */
  staleSummary: boolean;
}

export async function readInputs(host: Host, pull: Pull, tip?: string): Promise<Inputs> {
  const conversation = new Conversation(host, pull.number);
  const comments = await conversation.list();
  const waivers = await readWaivers(conversation, comments);
  const { memory, shared, exists, reviewed } = await readSummary(host, comments);
  const base = await baseAt(host, tip ?? (await tipOf(host, pull)));
  const inputs = { pull, base, waivers, shared, staleSummary: exists && reviewed !== pull.head };
  if (!host.operator.model) return inputs;
  const lostBlocker = pull.fork && !memory && (await hasModelBlocker(host, pull));
  return { ...inputs, memory, lostBlocker };
}

async function tipOf({ api, repo }: Host, { open, baseRef, baseCommit }: Pull): Promise<string> {
  // Once a pull request is merged, the branch's tip holds its changes and would hide them.
  if (!open) return baseCommit;
  return api.rest.git.getRef({ ...repo, ref: `heads/${baseRef}` }).then(
    ({ data }) => data.object.sha,
    () => `refs/heads/${baseRef}`,
  );
}

export const baseAt = (host: Host, tip: string): Promise<Base> => basesOf(host)(tip);

const basesOf = memoizeWeakly((host: Host) =>
  memoize(async (tip: string): Promise<Base> => {
    if (tip.startsWith("refs/")) return { tip };
    const answer = async (path: string) => {
      const text = await readContents(host.api, fullName(host), path, tip);
      return [path, text === undefined ? absent : found(text)] as const;
    };
    const files = { read: async (paths: readonly string[]) => new Map(await Promise.all(paths.map(answer))) };
    const shared = sharedOnGitHub(host.api, host.repo.owner);
    return { tip, policy: await loadPolicy(files, { shared }).catch(() => undefined) };
  }),
);

/** The base counts by its policy and not by its tip, which in a busy repository never holds still. */
export function digestOf(all: Inputs[]): string {
  const parts = all.map(({ pull, base, waivers }) => [
    [pull.number, pull.baseRef, pull.draft, pull.title, pull.body],
    base.policy,
    waivers,
  ]);
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}

/** What our own comments hold, which a run that overlaps may have written over. */
const storedIn = (all: Inputs[]) =>
  all.map(({ memory, lostBlocker, staleSummary }) => [memory ?? lostBlocker === true, staleSummary]).join();

export const sameInputs = (a: Inputs[], b: Inputs[]): boolean =>
  digestOf(a) === digestOf(b) && storedIn(a) === storedIn(b);
