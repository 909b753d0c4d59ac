// Runs a critic on commits fetched from GitHub. Nothing here writes to GitHub.
import type { Change, Outcome } from "../gate/change.js";
import { reviewChange } from "../gate/review.js";
import { withServices } from "../gate/services.js";
import type { Services } from "../rules/services.js";
import { type Anchors, diffAnchors } from "./anchors.js";
import type { Clone } from "./clone.js";
import { sharedOnGitHub } from "./contents.js";
import type { Conversation } from "./conversation.js";
import { fullName, type Host } from "./host.js";
import { type Pull, taskOf } from "./pull.js";
import { recallMemory } from "./summary.js";
import { NO_WAIVERS, readWaivers, withRefusals } from "./waivers.js";

export interface Circumstances {
  /** The report will be posted. */
  published: boolean;
  /** Why the model may not be called. */
  modelWithheld?: string;
  /** Where waivers are read, and whose pull request it is. */
  conversation?: Conversation;
  author?: string;
}

export async function runCritic(
  host: Host,
  critic: (change: Change, services: Services) => Promise<Outcome>,
  change: Change,
  { published, modelWithheld, conversation, author }: Circumstances,
): Promise<Outcome> {
  let waivers = NO_WAIVERS;
  const granted: Change["waivers"] = async (settings) => {
    if (conversation) waivers = await readWaivers(conversation, settings, author);
    return waivers.granted;
  };
  const operator = { ...host.operator, github: { ...host.operator.github, token: await host.token() } };
  const { readPlan, progress } = host;
  const options = { repository: fullName(host), published, modelWithheld, readPlan, progress };
  const outcome = await withServices(operator, options, (services) =>
    critic({ ...change, waivers: granted, overrides: { shared: sharedOnGitHub(host.api, host.repo.owner) } }, services),
  );
  return { ...outcome, report: withRefusals(outcome.report, waivers) };
}

/** What a pull request adds to the review of some commits: its text, its waivers and the model's earlier results. */
export async function reviewCommits(
  conversation: Conversation,
  pull: Pull,
  change: Change,
  circumstances: Circumstances,
): Promise<Outcome> {
  const { host } = conversation;
  const context = { task: await taskOf(host, pull), memory: await recallMemory(conversation) };
  return runCritic(
    host,
    reviewChange,
    { ...change, ...context },
    { ...circumstances, conversation, author: pull.author },
  );
}

export interface Assessment extends Outcome {
  files: Awaited<ReturnType<Change["head"]["entries"]>>;
  anchors: Anchors;
}

export async function assessPull(
  conversation: Conversation,
  clone: Clone,
  pull: Pull,
  circumstances: Circumstances,
): Promise<Assessment> {
  const { api, repo, progress } = conversation.host;
  progress(`Fetching pull request ${pull.number} at ${pull.head.slice(0, 7)}`);
  // Once a pull request is merged, the branch's tip holds its changes and would hide them.
  const [tip] = await clone.fetch(pull.open ? `refs/heads/${pull.baseRef}` : pull.baseCommit, pull.head);
  // A shallow clone cannot find the merge base itself.
  const query = { ...repo, basehead: `${tip}...${pull.head}`, per_page: 1 };
  const [mergeBase] = await clone.fetch(
    (await api.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha,
  );

  const { git } = clone;
  const [base, head] = [clone.snapshot(mergeBase), clone.snapshot(pull.head)];
  const change = { git, base, head, tip: tip === mergeBase ? undefined : clone.snapshot(tip) };
  const outcome = await reviewCommits(conversation, pull, change, circumstances);
  return { ...outcome, files: await head.entries(), anchors: diffAnchors(git, base, head) };
}
