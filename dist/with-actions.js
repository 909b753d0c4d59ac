import { Worker } from "node:worker_threads";
import { context, error, getInput, getOctokit, info, notice, setOutput, setSecret, summary, warning } from "./actions.js";
import { CouldNotRun, EXIT_CODES, readOperator, withoutControls } from "./start.js";
import { explainFailure, handleEvent } from "./with-mdast.js";
import { advisoryLead, annotationsOf, commitStatus, concludeCheck, explain, failedReport, renderMarkdown, renderSweepIssue, repositoryUrl, shownVerdict, siteAt, supervise, titleOf, viewerLogin, withRetries } from "./extras.js";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// src/github/action-host.ts
const INPUTS = {
	"github-token": "GITHUB_TOKEN",
	model: "PLAN_CRITIC_MODEL",
	"openai-api-key": "OPENAI_API_KEY",
	"openai-base-url": "OPENAI_BASE_URL",
	"allow-hosts": "PLAN_CRITIC_ALLOW_HOSTS"
};
function openActionHost(output) {
	const env = { ...process.env };
	for (const [input, variable] of Object.entries(INPUTS)) env[variable] = getInput(input) || env[variable];
	const offline = getInput("offline") || "false";
	const operator = readOperator(env, offline.toLowerCase() !== "false");
	const { token, apiUrl } = operator.github;
	if (!token) throw new CouldNotRun("There is no GitHub token. Leave out the github-token input, or give it one.");
	const api = withRetries(getOctokit(token, { baseUrl: apiUrl }));
	const host = {
		api,
		repo: context.repo,
		operator,
		token: async () => token,
		login: viewerLogin(api),
		inputError: /^(true|false)$/i.test(offline) ? void 0 : new CouldNotRun(`The Action's offline input is "${offline}". Set it to true or false.`),
		scratch: env.RUNNER_TEMP,
		...output
	};
	const runUrl = context.runId ? `${repositoryUrl(host)}/actions/runs/${context.runId}` : void 0;
	return {
		host,
		check: commitStatus(host, runUrl)
	};
}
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
// src/github/action-job.ts
const CANCELLED = "The job was cancelled or timed out. Comment /critic rerun.";
async function runJob(script) {
	const { host, check } = openActionHost({
		progress: log,
		warn
	});
	const { model, reviewSeconds } = host.operator;
	if (model?.apiKey) setSecret(model.apiKey);
	const pending = new Map();
	let warned = false;
	const thread = new Worker(script).on("message", (message) => {
		if ("step" in message) log(message.step);
		if ("begun" in message) pending.set(message.begun.head, message.begun);
		if ("concluded" in message) pending.delete(message.concluded);
		if ("warning" in message) warn(message.warning);
		warned ||= "warning" in message;
	});
	async function concludePending(error) {
		let result;
		for (const subject of pending.values()) result = await concludeCheck(check, subject, { report: failedReport(error) });
		for (const { head, number } of result?.posted ? pending.values() : []) if (number) await explainFailure(host, {
			head,
			number
		}, error);
		return result ? { result } : { failure: explain(error) };
	}
	let cancelled = false;
	for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => {
		cancelled = true;
		thread.terminate();
	});
	const { result, failure } = await supervise(thread, reviewSeconds).catch((error) => concludePending(cancelled ? new Error(CANCELLED) : error));
	await thread.terminate();
	if (cancelled || failure) throw new CouldNotRun(failure ?? CANCELLED);
	if (result) await finishJob(result, siteAt(host, result.commit), warned);
	else log("This event calls for no review");
}
async function serveJob(main) {
	const send = (message) => main.postMessage(message);
	try {
		const { host, check } = openActionHost({
			progress: (step, plan) => send({
				step,
				plan
			}),
			warn: (warning) => send({ warning })
		});
		send({ answer: { result: await handleEvent(host, {
			begin(subject) {
				send({ begun: subject });
				return check.begin(subject);
			},
			async conclude(subject, result) {
				await check.conclude(subject, result);
				send({ concluded: subject.head });
			}
		}, context.eventName, context.payload) } });
	} catch (error) {
		send({ answer: { failure: explain(error) } });
	}
}
export { failJob, runJob, serveJob };
