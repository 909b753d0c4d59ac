import type { Logger } from "probot";
import { groupBy } from "../core/collections.js";
import { concludeCheck, failedReport } from "../github/check.js";
import { findHead, replyWithFailure } from "../github/commands.js";
import { explain, isOutage } from "../github/failures.js";
import { listOpenPulls } from "../github/pull.js";
import { explainFailure, readAll } from "../github/pull-gate.js";
import { listMergeGroups } from "../github/queue-gate.js";
import { isSettled } from "../github/settle.js";
import { CheckRun } from "./check-run.js";
import { workOfRun } from "./external-id.js";
import type { Installations } from "./installations.js";
import { type Job, laneOf, type RepositoryJob, type SurveyJob } from "./jobs.js";
import type { JobHandler, Queue } from "./queue.js";
import type { Reviewed } from "./review-job.js";

/** Does the jobs that only find work, hands the others to `review`, and reports those that fail. */
export class JobRunner implements JobHandler {
  constructor(
    private readonly installations: Installations,
    private readonly appId: number,
    private readonly review: (job: RepositoryJob) => Promise<Reviewed>,
    private readonly enqueue: Queue["add"],
    private readonly log: Logger,
  ) {}

  async run(job: Job): Promise<void> {
    if ("survey" in job) return this.survey(job);
    const started = performance.now();
    const { work, slot } = job;
    let outcome: Reviewed = {};
    if (work.kind === "backlog") await this.reconcile(job);
    else if (work.kind === "suite") await this.rerunSuite(job, work.head);
    else outcome = await this.review(job);
    const ms = Math.round(performance.now() - started);
    this.log.info({ lane: laneOf(job), work: work.kind, slot, ...outcome, ms }, "Job done");
  }

  async giveUp(job: Job, error: unknown): Promise<void> {
    const lane = laneOf(job);
    // A job that only finds work has no check to conclude.
    if (isOutage(error) && ("survey" in job || job.work.kind === "backlog")) throw error;
    if (!("survey" in job)) {
      await this.concludeFailed(job, error).catch((second) => {
        if (isOutage(second)) throw second;
        this.log.error({ lane, cause: explain(second) }, "The failure could not be reported");
      });
    }
    this.log.error({ lane, cause: explain(error) }, "Job failed");
  }

  private async open(job: RepositoryJob) {
    const host = await this.installations.hostFor(job);
    return { host, check: new CheckRun(host, this.appId, job.delivery) };
  }

  private async survey({ survey: kind, slot, installation }: SurveyJob): Promise<void> {
    for await (const place of this.installations.places(installation)) {
      const id = slot === undefined ? undefined : `${kind} ${slot} ${place.owner}/${place.repo}`;
      await this.enqueue({ version: 1, ...place, work: { kind }, slot }, id);
    }
  }

  /** Catches up with what no webhook told us: a lost delivery, a writer's lost access, a change of policy. */
  private async reconcile(job: RepositoryJob, onlyAt?: string): Promise<void> {
    const { host, check } = await this.open(job);
    const open = (await listOpenPulls(host)).filter(({ head }) => !onlyAt || head === onlyAt);
    for (const [head, pulls] of groupBy(open, (pull) => pull.head)) {
      if (await isSettled(check, head, () => readAll(host, pulls))) continue;
      await this.enqueue({ ...job, work: { kind: "pull", number: pulls[0].number, head } });
    }
    // Only an open pull request can be in a merge queue. A group's own job tells whether it needs a review.
    if (onlyAt || open.length === 0) return;
    for (const work of await listMergeGroups(host)) await this.enqueue({ ...job, work });
  }

  private async rerunSuite(job: RepositoryJob, head: string): Promise<void> {
    const [newest] = await (await this.open(job)).check.runsOn(head);
    const work = workOfRun(newest?.external_id, head);
    await (work ? this.enqueue({ ...job, work }) : this.reconcile(job, head));
  }

  private async concludeFailed(job: RepositoryJob, error: unknown): Promise<void> {
    const { work } = job;
    const { host, check } = await this.open(job);
    const report = failedReport(error);
    if (work.kind === "group") await concludeCheck(check, { head: work.head, group: work }, { report });
    if (work.kind === "comment" && work.issue) return replyWithFailure(host, work, error);
    if (work.kind !== "pull" && work.kind !== "comment") return;

    const { number } = work;
    const known = work.kind === "pull" ? work.head : undefined;
    const head = await findHead(host, number).catch((second) => known ?? Promise.reject(second));
    if (known && head !== known) return check.cancel(known);
    // A command that failed before its review began, perhaps an outsider's, must not spoil the verdict.
    const spoils = async (commit: string) => work.kind === "pull" || work.withdrawn || check.isOpen(commit);
    if (head && (await spoils(head)))
      await concludeCheck(
        check,
        { head, number },
        { report, url: await explainFailure(host, { head, number }, error) },
      );
    for (const group of known ? [] : await listMergeGroups(host, number)) {
      if (await spoils(group.head)) await concludeCheck(check, { head: group.head, group }, { report });
    }
  }
}
