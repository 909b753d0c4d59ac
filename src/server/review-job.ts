// The jobs that review. Each reads GitHub's present state, so one that is late or repeated does no harm.
import type { Verdict } from "../core/schema.js";
import { beginCheck, type Gated } from "../github/check.js";
import { obey } from "../github/commands.js";
import type { PullWork } from "../github/events.js";
import type { Host } from "../github/host.js";
import { getPull } from "../github/pull.js";
import { gatePull, gateRemaining, isPullSettled } from "../github/pull-gate.js";
import { gateMergeGroup, isGroupSettled } from "../github/queue-gate.js";
import { sweep } from "../github/sweep.js";
import { CheckRun } from "./check-run.js";
import type { RepositoryJob } from "./jobs.js";

/** Empty when there was nothing to review. */
export interface Reviewed {
  commit?: string;
  verdict?: Verdict;
  posted?: boolean;
}

export async function runReviewJob(job: RepositoryJob, host: Host, appId: number): Promise<Reviewed> {
  const gated = await review(job, host, new CheckRun(host, appId, job.delivery));
  if (gated?.posted === false)
    host.warn("The result could not be posted. Check the App's permissions against app.yml.");
  return { commit: gated?.commit, verdict: gated?.report.verdict, posted: gated?.posted };
}

async function review({ work, requested }: RepositoryJob, host: Host, check: CheckRun): Promise<Gated | undefined> {
  if (work.kind === "pull") return reviewPull(host, check, work, requested);
  if (work.kind === "comment") return obey(host, work, check);
  if (work.kind === "sweep") return sweep(host);
  if (work.kind === "group" && !(await isGroupSettled(host, check, work))) return gateMergeGroup(host, check, work);
  return undefined;
}

/** The newest head wins: a push has a job of its own, so the job of the head that it replaced only tidies up. */
async function reviewPull(host: Host, check: CheckRun, work: PullWork, requested = false) {
  const pull = await getPull(host, work.number).catch(async (error) => {
    // What the event tells of may have taken a green's grounds away.
    if (await check.isGreen(work.head).catch(() => true)) await beginCheck(host, check, work);
    throw error;
  });
  const replaced = pull.head !== work.head;
  // A webhook can outrun the API. Taken for a replaced head, this one would never get its check.
  if (pull.open && replaced && pull.head === work.before) throw new Error("GitHub does not show the push yet");
  if (!pull.open || replaced) {
    await check.cancel(work.head);
    const remaining = await gateRemaining(host, check, work.head);
    if (!pull.open || !requested) return remaining;
  }
  return (await isPullSettled(host, check, pull)) ? undefined : gatePull(host, check, pull, requested);
}
