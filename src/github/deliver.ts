import { CouldNotRun } from "../core/errors.js";
import type { Assessment } from "./assess.js";
import { failedReport } from "./check.js";
import { tryTwice } from "./client.js";
import type { Conversation } from "./conversation.js";
import { explain, isDenied } from "./failures.js";
import { withNotes } from "./notes.js";
import type { Pull } from "./pull.js";
import { findSummaries, postSummary } from "./summary.js";
import { postThreads } from "./threads.js";

/**
 * Runs a step that reads what is there before it writes, so that a second try cannot post twice.
 * A comment that cannot be posted is a warning: the check still has to conclude.
 */
export async function tryToPost<T>(conversation: Conversation, what: string, step: () => Promise<T>) {
  const attempt = () =>
    step().catch((error) => {
      // Even a request that fails may have been carried out.
      conversation.forget();
      throw error;
    });
  return tryTwice(attempt).catch((error) => {
    const remedy = isDenied(error) ? " It needs `pull-requests: write`." : "";
    conversation.host.warn(`${what} could not be posted. ${explain(error)}${remedy}`);
    return undefined;
  });
}

/** Posts the inline comments and the summary, and gives the summary's address. `caveat` is always worth posting. */
export async function deliverReview(conversation: Conversation, pull: Pull, assessment: Assessment, caveat?: string) {
  const report = withNotes(assessment.report, caveat ? [caveat] : []);
  if (report.plans.length === 0 && report.verdict === "APPROVE" && !caveat) {
    // With no plan there is nothing to say, unless an earlier push had one.
    const earlier = await tryToPost(conversation, "The summary", () => findSummaries(conversation));
    if (!earlier?.length) return undefined;
  }
  await tryToPost(conversation, "The inline comments", () => postThreads(conversation.host, pull, assessment));
  return tryToPost(conversation, "The summary", () => postSummary(conversation, pull, { ...assessment, report }));
}

/** Replaces an earlier verdict with the failure. An outage alone is not worth a first comment. */
export function deliverFailure(conversation: Conversation, pull: Pull, error: unknown): Promise<string | undefined> {
  return tryToPost(conversation, "The summary", async () => {
    const worthSaying = error instanceof CouldNotRun || (await findSummaries(conversation)).length > 0;
    return worthSaying ? postSummary(conversation, pull, { report: failedReport(error) }) : undefined;
  });
}
