import type { Logger } from "probot";
import { concludeCheck, failedReport, type Gated } from "../github/check.js";
import { obey, replyWithFailure } from "../github/commands.js";
import { Conversation } from "../github/conversation.js";
import type { PullWork } from "../github/events.js";
import { explain } from "../github/failures.js";
import type { Host } from "../github/host.js";
import { getPull, listOpenPulls } from "../github/pull.js";
import { gatePull, reportFailure } from "../github/pull-gate.js";
import { gateMergeGroup } from "../github/queue-gate.js";
import { sweep } from "../github/sweep.js";
import { CheckRun } from "./check-run.js";
import { workOfRun } from "./external-id.js";
import type { Installations } from "./installations.js";
import { type Job, laneOf, type RepositoryJob, type SurveyJob } from "./jobs.js";
import type { JobHandler, Queue } from "./queue.js";

/** Does what a job asks. Every job reads GitHub's present state, so one that is late or repeated does no harm. */
export class JobRunner implements JobHandler {
  constructor(
    private readonly installations: Installations,
    private readonly appId: number,
    private readonly enqueue: Queue["add"],
    private readonly log: Logger,
  ) {}

  async run(job: Job): Promise<void> {
    if ("survey" in job) return this.survey(job);
    const started = performance.now();
    const host = await this.installations.hostFor(job);
    const gated = await this.work(job, host, new CheckRun(host, this.appId, job.delivery));
    const outcome = { commit: gated?.commit, verdict: gated?.report.verdict, posted: gated?.posted };
    const ms = Math.round(performance.now() - started);
    this.log.info({ lane: laneOf(job), work: job.work.kind, slot: job.slot, ...outcome, ms }, "Job done");
    if (gated?.posted === false)
      host.warn("The result could not be posted. Check the App's permissions against app.yml.");
  }

  async giveUp(job: Job, error: unknown): Promise<void> {
    const lane = laneOf(job);
    this.log.error({ lane, cause: explain(error) }, "Job failed");
    if ("survey" in job) return;
    await this.concludeFailed(job, error).catch((second) =>
      this.log.error({ lane, cause: explain(second) }, "The failure could not be reported"),
    );
  }

  private async work(job: RepositoryJob, host: Host, check: CheckRun): Promise<Gated | undefined> {
    const { work } = job;
    switch (work.kind) {
      case "pull":
        return reviewPull(host, check, work, job.requested);
      case "group":
        return (await check.hasAnswered(work)) ? undefined : gateMergeGroup(host, check, work);
      case "comment":
        return obey(host, work, check);
      case "sweep":
        return sweep(host);
      case "suite": {
        const found = workOfRun((await check.newestRun(work.head))?.external_id, work.head);
        if (found) await this.enqueue({ ...job, work: found });
        else await this.queueUnanswered(job, host, check, work.head);
        return undefined;
      }
      case "backlog":
        await this.queueUnanswered(job, host, check);
        return undefined;
    }
  }

  private async queueUnanswered(job: RepositoryJob, host: Host, check: CheckRun, onlyAt?: string): Promise<void> {
    for (const pull of await listOpenPulls(host)) {
      if ((onlyAt && pull.head !== onlyAt) || (await check.hasAnswered(pull))) continue;
      await this.enqueue({ ...job, work: { kind: "pull", number: pull.number, head: pull.head } });
    }
  }

  private async survey({ survey: kind, slot, installation }: SurveyJob): Promise<void> {
    for await (const place of this.installations.places(installation)) {
      const id = slot === undefined ? undefined : `${kind} ${slot} ${place.owner}/${place.repo}`;
      await this.enqueue({ version: 1, ...place, work: { kind }, slot }, id);
    }
  }

  private async concludeFailed(job: RepositoryJob, error: unknown): Promise<void> {
    const { work } = job;
    const host = await this.installations.hostFor(job);
    const check = new CheckRun(host, this.appId, job.delivery);
    const report = failedReport(error);
    if (work.kind === "group") await concludeCheck(check, work, report);
    if (work.kind === "comment" && work.issue) return replyWithFailure(host, work, error);
    if (work.kind !== "pull" && work.kind !== "comment") return;

    const pull = await getPull(host, work.number).catch(() => undefined);
    if (work.kind === "pull" && pull && pull.head !== work.head) return check.cancel(work.head);
    const subject = work.kind === "pull" ? work : pull;
    // A command that failed before its review began, perhaps an outsider's, must not spoil the verdict.
    if (!subject || (work.kind === "comment" && !(await check.openRun(subject.head)))) return;
    const url = pull && (await reportFailure(new Conversation(host, work.number), pull, error));
    await concludeCheck(check, pull ?? subject, report, url);
  }
}

/** The newest head wins: a push has a job of its own, so the job of the head that it replaced only tidies up. */
async function reviewPull(host: Host, check: CheckRun, work: PullWork, requested = false) {
  const pull = await getPull(host, work.number);
  const replaced = pull.head !== work.head;
  // A webhook can outrun the API. Taken for a replaced head, this one would never get its check.
  if (pull.open && replaced && pull.head === work.before) throw new Error("GitHub does not show the push yet");
  if (!pull.open || replaced) await check.cancel(work.head);
  if (!pull.open || (replaced && !requested) || (await check.hasAnswered(pull))) return undefined;
  return gatePull(host, check, pull, { requested });
}
