// The one flow that takes a pull request to a concluded check, for the Action, the App and the command line.
import type { Report } from "../core/schema.js";
import { assessPull } from "./assess.js";
import { beginCheck, type Check, concludeCheck, failedReport, type Gated } from "./check.js";
import { type Clone, withClone } from "./clone.js";
import { Conversation } from "./conversation.js";
import { deliverFailure, deliverReview } from "./deliver.js";
import type { Host } from "./host.js";
import { withNotes } from "./notes.js";
import { getPull, type Pull } from "./pull.js";

const MOST_RETARGETS = 3;
const FORK_NOTICE = "This pull request comes from a fork, so the model waits for a maintainer's `/critic rerun`.";

export interface GateOptions {
  /** A maintainer asked for this review, so a fork may spend the model's budget. */
  requested?: boolean;
  /** Shares what a command has read already. */
  conversation?: Conversation;
}

interface Review {
  conversation: Conversation;
  /** False for a token that may post nothing. */
  writable: boolean;
  requested?: boolean;
}

const circumstancesOf = (pull: Pull, requested = false) => ({
  published: true,
  modelWithheld: pull.fork && !requested ? FORK_NOTICE : undefined,
});

export async function gatePull(host: Host, check: Check, pull: Pull, options: GateOptions = {}): Promise<Gated> {
  const conversation = options.conversation ?? new Conversation(host, pull.number);
  const writable = await beginCheck(host, check, pull);
  const review = { conversation, writable, requested: options.requested };
  const { reviewed, report, url } = await reviewUntilSettled(review, pull).catch(async (error) => {
    if (host.willRetry?.(error)) throw error;
    const url = writable ? await reportFailure(conversation, pull, error) : undefined;
    return { reviewed: pull, report: failedReport(error), url };
  });
  return writable ? concludeCheck(check, reviewed, report, url) : { commit: pull.head, report, posted: false };
}

/** A pull request can be pushed to, or pointed at another base, at any moment of its review. */
async function reviewUntilSettled(review: Review, first: Pull) {
  let pull = first;
  for (let retargets = 0; retargets <= MOST_RETARGETS; retargets++) {
    const { now, ...result } = await withClone(review.conversation.host, (clone) => reviewOnce(review, clone, pull));
    // After a push, this verdict is still true of its own commit.
    if (now.head !== pull.head || now.baseRef === pull.baseRef) return { reviewed: pull, ...result };
    pull = now;
  }
  throw new Error("The base branch kept changing during the review");
}

/** `now` is the pull request as it stands afterwards. */
async function reviewOnce(
  { conversation, writable, requested }: Review,
  clone: Clone,
  pull: Pull,
): Promise<{ now: Pull; report: Report; url?: string }> {
  const { host } = conversation;
  const assessment = await assessPull(conversation, clone, pull, circumstancesOf(pull, requested));
  if (!writable) return { now: pull, report: assessment.report };
  const twin = assessment.report.verdict === "APPROVE" ? await failingTwin(host, clone, pull) : undefined;
  const { report } = twin ?? assessment;

  const now = await getPull(host, pull.number);
  // The comments belong to the review of the newer head or base.
  if (now.head !== pull.head || now.baseRef !== pull.baseRef) return { now, report };
  const url = await deliverReview(conversation, now, assessment, twin?.note);
  return { now: url ? await getPull(host, pull.number) : now, report, url };
}

/**
 * A check belongs to a commit, so pull requests with the same head share it. Green must hold for them all,
 * or a second pull request against a harmless base would unblock the first.
 */
async function failingTwin(host: Host, clone: Clone, pull: Pull) {
  for (const number of await clone.pullsAt(pull.head)) {
    if (number === pull.number) continue;
    const twin = await getPull(host, number);
    if (!twin.open || twin.head !== pull.head) continue;
    const { report } = await withClone(host, (own) =>
      assessPull(new Conversation(host, number), own, twin, circumstancesOf(twin)),
    );
    const note = `Pull request ${number} has the same head and does not pass, so the check that they share stays red.`;
    if (report.verdict !== "APPROVE") return { report: withNotes(report, [note]), note };
  }
  return undefined;
}

/** Puts a failure in the summary, if the pull request has not moved on. */
export async function reportFailure(conversation: Conversation, pull: Pull, error: unknown) {
  const now = await getPull(conversation.host, pull.number).catch(() => undefined);
  return now?.head === pull.head ? deliverFailure(conversation, pull, error) : undefined;
}
