import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { error, info, notice, setOutput, summary, warning } from "./actions.js";
import { EXIT_CODES, withoutControls } from "./start.js";
import { advisoryLead, annotationsOf, failedReport, renderMarkdown, renderSweepIssue, shownVerdict, titleOf } from "./extras.js";
// src/github/action-output.ts
const SUMMARY_LIMIT = 34e4;
const MOST_ANNOTATIONS = 10;
const READ_ONLY = "This token may not post the `plan-critic` status, so the job's exit code carries the verdict. To turn the status green, fix any blocking finding and have a maintainer comment `/critic rerun` where the gate workflow is installed. If this is not a fork or Dependabot, give the job `statuses: write`.";
const inert = (text) => withoutControls(text).replaceAll("##[", "## [");
const log = (message) => info(`plan-critic: ${inert(message).replaceAll("\n", " ")}`);
const warn = (message) => warning(inert(message));
function annotate(result) {
	const annotations = annotationsOf(result);
	for (const [emit, level] of [[error, true], [warning, false]]) {
		const shown = annotations.filter(({ blocking }) => blocking === level).slice(0, MOST_ANNOTATIONS);
		for (const { path, line, title, message } of shown) emit(inert(message), {
			file: inert(path),
			startLine: line,
			title: inert(title)
		});
	}
}
async function record(result, markdown) {
	const { report } = result;
	const file = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "plan-critic-report-")), "report.json");
	writeFileSync(file, JSON.stringify(report));
	setOutput("verdict", report.verdict);
	setOutput("blocking", report.plans.flatMap(({ findings }) => findings.filter((f) => f.blocking)).length);
	setOutput("report", file);
	if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(markdown).write();
	log(titleOf(result));
	if (report.verdict !== "COULD-NOT-RUN") return;
	const errors = report.plans.flatMap((plan) => plan.errors);
	for (const cause of (errors.length > 0 ? errors : report.notes).slice(0, MOST_ANNOTATIONS)) error(inert(cause));
}
async function finishJob(result, site, warned) {
	const { report, posted, isSweep } = result;
	const readOnly = !posted && !isSweep;
	await record(result, isSweep ? renderSweepIssue(report, site, SUMMARY_LIMIT) : renderMarkdown(report, {
		site,
		limit: SUMMARY_LIMIT,
		lead: advisoryLead(result) ?? (readOnly ? READ_ONLY : void 0)
	}));
	if (readOnly) notice(READ_ONLY);
	if (!isSweep && (readOnly || warned)) annotate(result);
	if (!posted || isSweep && report.verdict === "COULD-NOT-RUN") process.exitCode = EXIT_CODES[shownVerdict(result)];
}
async function failJob(error) {
	const report = failedReport(error);
	process.exitCode = EXIT_CODES[report.verdict];
	await record({ report }, renderMarkdown(report, { lead: "Once the cause is gone, run this job again." }));
}
export { failJob, finishJob, log, warn };
