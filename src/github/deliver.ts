import { CouldNotRun } from "../core/errors.js";
import type { Assessment } from "./assess.js";
import { failedReport } from "./check.js";
import { tryTwice } from "./client.js";
import { Conversation } from "./conversation.js";
import { explain, isDenied } from "./failures.js";
import type { Host } from "./host.js";
import { withNotes } from "./notes.js";
import type { Pull } from "./pull.js";
import { postSummary, readSummary, type SummaryContent } from "./summary.js";
import { postThreads } from "./threads.js";

type State = SummaryContent["state"];

/**
 * Runs a step that reads what is there before it writes, so that a second try cannot post twice.
 * A comment that cannot be posted is a warning: the check still has to conclude.
 */
export function tryToPost<T>(host: Host, what: string, step: () => Promise<T>): Promise<T | undefined> {
  return tryTwice(step).catch((error) => {
    const remedy = isDenied(error) ? " It needs `pull-requests: write`." : "";
    host.warn(`${what} could not be posted. ${explain(error)}${remedy}`);
    return undefined;
  });
}

const hasSummary = async (host: Host, { number }: Pull) =>
  (await readSummary(host, await new Conversation(host, number).list())).exists;

/** Posts the summary and the inline comments. `caveat` is always worth posting. */
export async function deliverReview(host: Host, pull: Pull, assessment: Assessment, state: State, caveat?: string) {
  const report = withNotes(assessment.report, caveat ? [caveat] : []);
  // With no plan there is nothing to say, unless an earlier push had one.
  const silent = report.plans.length === 0 && report.verdict === "APPROVE" && !caveat;
  if (silent && !(await tryToPost(host, "The summary", () => hasSummary(host, pull)))) return undefined;
  // The summary goes first: it holds the model's memory, and tells a later run that there may be threads.
  const summary = await tryToPost(host, "The summary", () => postSummary(host, pull, { ...assessment, report, state }));
  await tryToPost(host, "The inline comments", () => postThreads(host, pull, assessment));
  return summary;
}

/** Replaces an earlier verdict with the failure. An outage alone is not worth a first comment. */
export function deliverFailure(host: Host, pull: Pull, error: unknown, state?: State) {
  return tryToPost(host, "The summary", async () => {
    const worthSaying = error instanceof CouldNotRun || (await hasSummary(host, pull));
    return worthSaying ? postSummary(host, pull, { report: failedReport(error), state }) : undefined;
  });
}
