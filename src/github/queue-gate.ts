import { reviewChange } from "../gate/review.js";
import { reviewCommits, runCritic } from "./assess.js";
import { beginCheck, type Check, concludeCheck, failedReport, type Gated } from "./check.js";
import { type Clone, withClone } from "./clone.js";
import { Conversation } from "./conversation.js";
import type { GroupWork } from "./events.js";
import type { Host } from "./host.js";
import { getPull } from "./pull.js";

/** The event lists no pull request, but GitHub names the branch after it. */
const QUEUE_BRANCH = /\/pr-(\d+)-[0-9a-f]+$/;

const CIRCUMSTANCES = {
  published: true,
  modelWithheld: "The model is not asked in a merge queue, where a new opinion could eject an approved plan.",
};

/** A group is one pull request on top of those ahead of it in the queue, which its base holds. */
export async function gateMergeGroup(host: Host, check: Check, group: GroupWork): Promise<Gated> {
  await beginCheck(host, check, group);
  const { report } = await withClone(host, (clone) => assessGroup(host, clone, group)).catch((error) => {
    if (host.willRetry?.(error)) throw error;
    return { report: failedReport(error) };
  });
  return concludeCheck(check, group, report);
}

async function assessGroup(host: Host, clone: Clone, group: GroupWork) {
  const [base, head] = await clone.fetch(group.base, group.head);
  const change = { git: clone.git, base: clone.snapshot(base), head: clone.snapshot(head) };
  const number = Number(QUEUE_BRANCH.exec(group.ref)?.[1]);
  if (!number) return runCritic(host, reviewChange, change, CIRCUMSTANCES);
  return reviewCommits(new Conversation(host, number), await getPull(host, number), change, CIRCUMSTANCES);
}
