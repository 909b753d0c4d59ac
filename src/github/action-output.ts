// What the Action leaves in its job: the log, annotations, the job summary, outputs and the exit code.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { withoutControls } from "../core/text.js";
import { EXIT_CODES } from "../core/verdict.js";
import { renderMarkdown } from "../report/markdown.js";
import type { Site } from "../report/markdown-finding.js";
import { renderSweepIssue } from "../report/sweep-issue.js";
import type { ActionResult } from "./action-events.js";
import { annotationsOf } from "./annotations.js";
import { advisoryLead, failedReport, type Result, shownVerdict, titleOf } from "./check.js";

/** A job summary holds 1 MiB, and a character takes up to three bytes. */
const SUMMARY_LIMIT = 340_000;
/** A runner shows ten of each level for a step. */
const MOST_ANNOTATIONS = 10;

const READ_ONLY =
  "This token may not post the `plan-critic` status, so the job's exit code carries the verdict. " +
  "To turn the status green, fix any blocking finding and have a maintainer comment `/critic rerun` where " +
  "the gate workflow is installed. If this is not a fork or Dependabot, give the job `statuses: write`.";

/** A runner obeys `::` at the start of a line, and `##[` anywhere in it. */
const inert = (text: string) => withoutControls(text).replaceAll("##[", "## [");

export const log = (message: string): void => core.info(`plan-critic: ${inert(message).replaceAll("\n", " ")}`);

export const warn = (message: string): void => core.warning(inert(message));

function annotate(result: Result): void {
  const annotations = annotationsOf(result);
  for (const [emit, level] of [
    [core.error, true],
    [core.warning, false],
  ] as const) {
    const shown = annotations.filter(({ blocking }) => blocking === level).slice(0, MOST_ANNOTATIONS);
    for (const { path, line, title, message } of shown) {
      emit(inert(message), { file: inert(path), startLine: line, title: inert(title) });
    }
  }
}

async function record(result: Result, markdown: string): Promise<void> {
  const { report } = result;
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "plan-critic-report-")), "report.json");
  writeFileSync(file, JSON.stringify(report));
  core.setOutput("verdict", report.verdict);
  core.setOutput("blocking", report.plans.flatMap(({ findings }) => findings.filter((f) => f.blocking)).length);
  core.setOutput("report", file);
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown).write();
  log(titleOf(result));
  if (report.verdict !== "COULD-NOT-RUN") return;
  const errors = report.plans.flatMap((plan) => plan.errors);
  for (const cause of (errors.length > 0 ? errors : report.notes).slice(0, MOST_ANNOTATIONS)) core.error(inert(cause));
}

/** The job succeeds once its result is posted. Otherwise the job itself has to carry the result. */
export async function finishJob(result: ActionResult, site: Site, warned: boolean) {
  const { report, posted, isSweep } = result;
  const readOnly = !posted && !isSweep;
  const markdown = isSweep
    ? renderSweepIssue(report, site, SUMMARY_LIMIT)
    : renderMarkdown(report, {
        site,
        limit: SUMMARY_LIMIT,
        lead: advisoryLead(result) ?? (readOnly ? READ_ONLY : undefined),
      });
  await record(result, markdown);
  if (readOnly) core.notice(READ_ONLY);
  if (!isSweep && (readOnly || warned)) annotate(result);
  if (!posted || (isSweep && report.verdict === "COULD-NOT-RUN")) process.exitCode = EXIT_CODES[shownVerdict(result)];
}

export async function failJob(error: unknown): Promise<void> {
  const report = failedReport(error);
  process.exitCode = EXIT_CODES[report.verdict];
  await record({ report }, renderMarkdown(report, { lead: "Once the cause is gone, run this job again." }));
}
