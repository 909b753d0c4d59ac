import type { Report } from "../core/schema.js";
import { annotationsOf } from "../github/annotations.js";
import { CHECK_NAME, type Check, type Subject } from "../github/check.js";
import { type Host, siteAt } from "../github/host.js";
import { headline, renderMarkdown } from "../report/markdown.js";
import { externalId } from "./external-id.js";

const MOST_ANNOTATIONS = 50;
/** GitHub counts its 65,535 in bytes, and a character takes up to three. */
const SUMMARY_BYTES = 65_535;

const RERUN_BUTTON = { label: "Rerun", description: "Review the plans again", identifier: "rerun" };

/** `neutral` would pass, so a review with no verdict must not use it. */
const CONCLUSIONS = { APPROVE: "success", "REQUEST-REVISION": "failure", "COULD-NOT-RUN": "action_required" } as const;

interface Run {
  id: number;
  status: string;
  conclusion: string | null;
  external_id: string | null;
}

/** The check as a check run. Each review gets a new run, since a run's annotations can only be added to. */
export class CheckRun implements Check {
  private readonly newest = new Map<string, Run | undefined>();

  /** Without a `delivery`, as in a survey, any earlier review of the same subject counts as its answer. */
  constructor(
    private readonly host: Host,
    private readonly appId: number,
    private readonly delivery?: string,
  ) {}

  async hasAnswered(subject: Subject): Promise<boolean> {
    const run = await this.newestRun(subject.head);
    if (run?.conclusion !== "success" && run?.conclusion !== "failure") return false;
    return `${run.external_id} `.startsWith(`${externalId(subject, this.delivery)} `);
  }

  async begin(subject: Subject): Promise<void> {
    const commit = subject.head;
    // A run that an earlier attempt left open is carried on.
    if (await this.openRun(commit)) return;
    this.newest.delete(commit);
    const { api, repo } = this.host;
    const run = { name: CHECK_NAME, head_sha: commit, external_id: externalId(subject, this.delivery) };
    this.newest.set(commit, (await api.rest.checks.create({ ...repo, ...run, status: "in_progress" })).data);
  }

  async conclude(subject: Subject, report: Report, url?: string): Promise<void> {
    const commit = subject.head;
    const { api, repo } = this.host;
    const run = await this.openRun(commit);
    const result = {
      ...repo,
      status: "completed" as const,
      conclusion: CONCLUSIONS[report.verdict],
      external_id: externalId(subject, this.delivery),
      details_url: url ?? `${siteAt(this.host, commit).url}/commit/${commit}`,
      output: this.outputOf(commit, report),
      actions: [RERUN_BUTTON],
    };
    this.newest.delete(commit);
    if (run) await api.rest.checks.update({ ...result, check_run_id: run.id });
    else await api.rest.checks.create({ ...result, name: CHECK_NAME, head_sha: commit });
  }

  /** Closes a run that an earlier attempt left open on a commit that no longer needs it. */
  async cancel(commit: string): Promise<void> {
    const run = await this.openRun(commit);
    const { api, repo } = this.host;
    if (run)
      await api.rest.checks.update({ ...repo, check_run_id: run.id, status: "completed", conclusion: "cancelled" });
  }

  private outputOf(commit: string, report: Report) {
    const render = (limit: number) => renderMarkdown(report, { site: siteAt(this.host, commit), limit });
    const full = render(SUMMARY_BYTES);
    const annotations = annotationsOf(report).slice(0, MOST_ANNOTATIONS);
    return {
      title: headline(report),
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

  async openRun(commit: string): Promise<Run | undefined> {
    const run = await this.newestRun(commit);
    return run?.status === "completed" ? undefined : run;
  }

  async newestRun(commit: string): Promise<Run | undefined> {
    if (!this.newest.has(commit)) {
      const { api, repo } = this.host;
      const { data } = await api.rest.checks.listForRef({
        ...repo,
        ref: commit,
        check_name: CHECK_NAME,
        app_id: this.appId,
      });
      this.newest.set(commit, data.check_runs.toSorted((a, b) => b.id - a.id)[0]);
    }
    return this.newest.get(commit);
  }
}
