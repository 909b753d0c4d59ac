import { annotationsOf } from "../github/annotations.js";
import {
  advisoryLead,
  CHECK_NAME,
  type Check,
  type Result,
  type Subject,
  shownVerdict,
  titleOf,
} from "../github/check.js";
import { type Host, siteAt } from "../github/host.js";
import { renderMarkdown } from "../report/markdown.js";
import { answerOfRun, externalId } from "./external-id.js";

const MOST_ANNOTATIONS = 50;
/** GitHub counts its 65,535 in bytes, and a character takes up to three. */
const SUMMARY_BYTES = 65_535;

const RERUN_BUTTON = { label: "Rerun", description: "Review the plans again", identifier: "rerun" };

/** `neutral` would pass, so a review with no verdict must not use it. */
const CONCLUSIONS = { APPROVE: "success", "REQUEST-REVISION": "failure", "COULD-NOT-RUN": "action_required" } as const;

const isRunning = (run?: { status: string }) => run !== undefined && run.status !== "completed";

/** The check as a check run. Each review gets a new run, since a run's annotations can only be added to. */
export class CheckRun implements Check {
  /** Without a `delivery`, as in a survey, any earlier review of the same inputs counts as its answer. */
  constructor(
    private readonly host: Host,
    private readonly appId: number,
    private readonly delivery?: string,
  ) {}

  async answered(head: string): Promise<string | undefined> {
    const [run] = await this.runsOn(head);
    if (run?.conclusion !== "success" && run?.conclusion !== "failure") return undefined;
    const { digest, delivery } = answerOfRun(run.external_id);
    return this.delivery === undefined || this.delivery === delivery ? digest : undefined;
  }

  async begin(subject: Subject): Promise<void> {
    // A run that an earlier attempt left open is carried on. In doubt there is a new one, so that a green goes.
    if (await this.isOpen(subject.head).catch(() => false)) return;
    const { api, repo } = this.host;
    const run = { name: CHECK_NAME, head_sha: subject.head, external_id: externalId(subject, this.delivery) };
    await api.rest.checks.create({ ...repo, ...run, status: "in_progress" });
  }

  async conclude(subject: Subject, result: Result): Promise<void> {
    const commit = subject.head;
    const { api, repo } = this.host;
    const fields = {
      ...repo,
      status: "completed" as const,
      conclusion: CONCLUSIONS[shownVerdict(result)],
      external_id: externalId(subject, this.delivery),
      details_url: result.url ?? `${siteAt(this.host, commit).url}/commit/${commit}`,
      output: this.outputOf(commit, result),
      actions: [RERUN_BUTTON],
    };
    // Only the newest run counts, but jobs that overlap can each have opened one.
    const runs = await this.runsOn(commit);
    for (const { id } of runs.filter(isRunning)) await api.rest.checks.update({ ...fields, check_run_id: id });
    if (!isRunning(runs[0])) await api.rest.checks.create({ ...fields, name: CHECK_NAME, head_sha: commit });
  }

  /** Closes the runs that an earlier attempt left open on a commit that no longer needs them. */
  async cancel(commit: string): Promise<void> {
    const { api, repo } = this.host;
    for (const { id } of (await this.runsOn(commit)).filter(isRunning)) {
      await api.rest.checks.update({ ...repo, check_run_id: id, status: "completed", conclusion: "cancelled" });
    }
  }

  async isOpen(commit: string): Promise<boolean> {
    return isRunning((await this.runsOn(commit))[0]);
  }

  async isGreen(commit: string): Promise<boolean> {
    return (await this.runsOn(commit))[0]?.conclusion === "success";
  }

  /** Newest first. */
  async runsOn(commit: string) {
    const { api, repo } = this.host;
    const query = { ...repo, ref: commit, check_name: CHECK_NAME, app_id: this.appId, filter: "all" } as const;
    return (await api.rest.checks.listForRef(query)).data.check_runs.toSorted((a, b) => b.id - a.id);
  }

  private outputOf(commit: string, result: Result) {
    const options = { site: siteAt(this.host, commit), lead: advisoryLead(result) };
    const render = (limit: number) => renderMarkdown(result.report, { ...options, limit });
    const full = render(SUMMARY_BYTES);
    const annotations = annotationsOf(result).slice(0, MOST_ANNOTATIONS);
    return {
      title: titleOf(result),
      summary: Buffer.byteLength(full) <= SUMMARY_BYTES ? full : render(SUMMARY_BYTES / 3),
      annotations: annotations.map(({ path, line, blocking, title, message }) => ({
        path,
        start_line: line,
        end_line: line,
        annotation_level: blocking ? ("failure" as const) : ("warning" as const),
        title,
        message,
      })),
    };
  }
}
