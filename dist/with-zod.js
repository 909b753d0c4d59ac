import { __exportAll, __toESM } from "./rolldown-runtime.js";
import { CouldNotRun, SETTINGS_PATHS, count, describeError, escapeRegExp, groupBy, once, openRepository, pathInside, plainLine, readTextFile, shorten, unique, uniqueBy } from "./start.js";
import { DIMENSIONS_PATH, FORMAT_RULES, allErrors, allFindings, distinctFindings, excerptOf, findTriggers, foundIn, inconclusive, isBuilt, isProse, isSource, keptPrivate, loadPolicy, notAsked, parseChecklist, planReceipt, planState, readPlan, renderText, require_picomatch, runRules, withSeverity } from "./review.js";
import { Conversation, FALSE_PATH, INSTALLED, MAX_LISTING_BYTES, REAL_PATH, Scratch, VERIFICATION, advisoryLead, bestRelease, canAnchor, demand, draftChanging, estimateTokens, explain, failedReport, foundPackage, goSettings, ignoredHomes, isDenied, joinParts, jsonFormat, lineOf, markedBody, material, nearestQuote, npmSettings, ownedBy, plainWords, plan_critic_gate_default, plan_critic_relay_default, plan_critic_sweep_default, plan_template_default, ratesItself, readMarker, readMemory, remarksOf as remarksOf$1, renderResolvedComment, renderSummary, sealMemory, serviceAt, serviceFrom, settingsFor, setupRows, siteAt, statusOf, surveyPlans, tryTwice, unlessGone, unreadableVersion, withNotes, withdrawal } from "./extras.js";
import { _enum, array, boolean, int, literal, looseObject, number, object, record, string, toJSONSchema, tuple, union, unknown } from "./zod.js";
import { absent, found, foundValue, pLimit, unavailable, workTreeSnapshot } from "./workspace.js";
import { FILE_HEADERS_ONLY, createTwoFilesPatch, require_semver } from "./packages.js";
import { dimensionSchema, parseDimensions, validate } from "./settings.js";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
// src/github/rounds.ts
const roundsSchema = record(string(), tuple([
	string(),
	int(),
	int()
]));
const keyOf$1 = (path) => createHash("sha256").update(path).digest("hex").slice(0, 8);
function advanceRounds(before, report, files) {
	const after = {};
	for (const { path, verdict } of report.plans) {
		const key = keyOf$1(path);
		const earlier = before[key];
		const [lastText, round, blocked] = earlier ?? [
			"",
			0,
			0
		];
		const text = files.get(path)?.oid?.slice(0, 8) ?? "gone";
		const step = text === lastText ? 0 : 1;
		if (verdict === "APPROVE") after[key] = [
			text,
			round + step,
			0
		];
		else if (verdict === "REQUEST-REVISION") after[key] = [
			text,
			round + step,
			Math.max(1, blocked + step)
		];
		else if (earlier) after[key] = earlier;
	}
	return after;
}
function progressOf(rounds, path) {
	const [, round, blockedRounds] = rounds[keyOf$1(path)] ?? [
		"",
		1,
		0
	];
	return {
		round,
		blockedRounds
	};
}
// src/github/summary.ts
const stateSchema = object({
	rounds: roundsSchema,
	reviewed: string().optional(),
	shared: string().optional()
});
async function readSummary(host, comments) {
	const summaries = await ownedBy(host, "summary", comments);
	const memory = summaries.map((summary) => readMemory(host, summary)).find(Boolean);
	return {
		...readMarker(summaries[0], stateSchema),
		memory,
		exists: summaries.length > 0
	};
}
async function postSummary(host, pull, content) {
	const conversation = new Conversation(host, pull.number);
	const find = async () => ownedBy(host, "summary", await conversation.list());
	let summaries = await find();
	const created = summaries.length === 0 ? await conversation.post(await bodyOf(host, pull, content, [])) : void 0;
	if (created) summaries = await find();
	const [kept = created, ...extra] = summaries;
	const body = await bodyOf(host, pull, content, [kept, ...extra]);
	const { issues } = host.api.rest;
	if (kept.body !== body) await issues.updateComment({
		...host.repo,
		comment_id: kept.id,
		body
	});
	for (const { id } of extra) await issues.deleteComment({
		...host.repo,
		comment_id: id
	}).catch(unlessGone);
	return {
		url: kept.html_url,
		memory: readMemory(host, { body })
	};
}
async function bodyOf(host, pull, content, summaries) {
	const { report, files } = content;
	const before = await readSummary(host, summaries);
	const rounds = files ? advanceRounds(before.rounds ?? {}, report, files) : before.rounds ?? {};
	const data = {
		rounds,
		reviewed: files && pull.head,
		shared: (content.state ?? before).shared
	};
	const memory = sealMemory(host, content.memory ?? before.memory);
	return markedBody({
		kind: "summary",
		data,
		memory
	}, (limit, notes) => renderSummary(withNotes(report, notes), {
		site: siteAt(host, pull.head),
		draft: pull.draft,
		lead: advisoryLead(content),
		progressOf: (path) => progressOf(rounds, path),
		limit
	}));
}
// src/github/threads.ts
const MOST_OPEN_THREADS = 30;
const MOST_MINOR_THREADS = 5;
const LONGEST_SUBJECT = 200;
const RESOLVED = "resolved";
const NO_SUCH_LINE = /could not be resolved|part of the diff|too large/i;
const threadSchema = object({
	id: string(),
	state: string(),
	subject: string(),
	by: string().optional()
});
const keyOf = ({ path, id }) => `${id} ${path}`;
function threadBody({ id, state, subject, by, render }, onFile) {
	const data = {
		id,
		state,
		subject: shorten(subject, LONGEST_SUBJECT),
		by
	};
	return markedBody({
		kind: "thread",
		data
	}, (limit) => shorten(render(onFile), limit));
}
async function postThreads(host, pull, assessment) {
	const { api, repo } = host;
	const { report, settings } = assessment;
	const site = siteAt(host, pull.head);
	const remarks = uniqueBy(remarksOf$1(report, settings, site), keyOf);
	const byKey = new Map(remarks.map((remark) => [keyOf(remark), remark]));
	let threads = await listThreads(host, pull);
	const fresh = pull.draft ? [] : chooseFresh(remarks, new Set(threads.map(keyOf)), assessment);
	const failure = await openThreads(host, pull, fresh, assessment).catch((error) => ({ error }));
	if (fresh.length > 0) threads = await listThreads(host, pull);
	const oldest = uniqueBy(threads, keyOf);
	for (const thread of threads) {
		const comment = {
			...repo,
			comment_id: thread.commentId
		};
		if (!oldest.includes(thread) && !thread.answered) {
			await api.rest.pulls.deleteReviewComment(comment).catch(unlessGone);
			continue;
		}
		const resolved = {
			...thread,
			state: RESOLVED,
			render: () => renderResolvedComment(thread.subject, site)
		};
		const next = byKey.get(keyOf(thread)) ?? (isGone(thread, report) ? resolved : void 0);
		if (next && next.state !== thread.state) await api.rest.pulls.updateReviewComment({
			...comment,
			body: threadBody(next, thread.onFile)
		});
	}
	if (failure) throw failure.error;
}
function isGone({ path, subject, by }, { plans }) {
	const plan = plans.find((candidate) => candidate.path === path);
	if (plan?.errors.length || by === "model" && plan?.activity?.uncovered.length) return false;
	return plan !== void 0 || !plans.some(({ findings }) => findings.some((finding) => finding.subject === subject));
}
const hasModelBlocker = async (host, pull) => (await listThreads(host, pull)).some(({ by, state }) => by === "model" && state.endsWith("blocking"));
async function listThreads(host, pull) {
	const query = {
		...host.repo,
		pull_number: pull.number,
		per_page: 100
	};
	const comments = await host.api.paginate(host.api.rest.pulls.listReviewComments, query);
	return (await ownedBy(host, "thread", comments)).flatMap((comment) => {
		const data = readMarker(comment, threadSchema);
		const answered = comments.some(({ in_reply_to_id }) => in_reply_to_id === comment.id);
		return data ? {
			...data,
			path: comment.path,
			commentId: comment.id,
			onFile: comment.subject_type === "file",
			answered
		} : [];
	});
}
function chooseFresh(remarks, posted, { settings, anchors }) {
	const wanted = remarks.filter(({ opensThread }) => opensThread);
	const open = wanted.filter((remark) => posted.has(keyOf(remark)));
	const mostMinor = settings.inline.includes("CONFIRMED") ? MOST_OPEN_THREADS : MOST_MINOR_THREADS;
	const fresh = [];
	for (const remark of wanted.filter((candidate) => !posted.has(keyOf(candidate)))) {
		const shown = [...open, ...fresh];
		if (shown.length >= MOST_OPEN_THREADS) break;
		if (!remark.blocking && shown.filter(({ blocking }) => !blocking).length >= mostMinor) break;
		if (canAnchor(anchors, remark)) fresh.push(remark);
	}
	return fresh;
}
async function openThreads({ api, repo }, pull, fresh, { anchors }) {
	const place = {
		...repo,
		pull_number: pull.number,
		commit_id: pull.head
	};
	let onLines = fresh.filter(({ path }) => anchors.get(path) !== "file");
	try {
		if (onLines.length > 0) await api.rest.pulls.createReview({
			...place,
			event: "COMMENT",
			body: `plan-critic has ${count(onLines.length, "new comment")}. Its summary holds the whole review.`,
			comments: onLines.map((remark) => ({
				path: remark.path,
				line: remark.line,
				side: "RIGHT",
				body: threadBody(remark, false)
			}))
		});
	} catch (error) {
		if (statusOf(error) !== 422 || !NO_SUCH_LINE.test(describeError(error))) throw error;
		onLines = [];
	}
	for (const remark of fresh.filter((each) => !onLines.includes(each))) await api.rest.pulls.createReviewComment({
		...place,
		path: remark.path,
		subject_type: "file",
		body: threadBody(remark, true)
	});
}
// src/github/deliver.ts
function tryToPost(host, what, step) {
	return tryTwice(step).catch((error) => {
		const remedy = isDenied(error) ? " It needs `pull-requests: write`." : "";
		host.warn(`${what} could not be posted. ${explain(error)}${remedy}`);
	});
}
const hasSummary = async (host, { number }) => (await readSummary(host, await new Conversation(host, number).list())).exists;
async function deliverReview(host, pull, assessment, state, caveat) {
	const report = withNotes(assessment.report, caveat ? [caveat] : []);
	if (report.plans.length === 0 && report.verdict === "APPROVE" && !caveat && !await tryToPost(host, "The summary", () => hasSummary(host, pull))) return void 0;
	const summary = await tryToPost(host, "The summary", () => postSummary(host, pull, {
		...assessment,
		report,
		state
	}));
	await tryToPost(host, "The inline comments", () => postThreads(host, pull, assessment));
	return summary;
}
function deliverFailure(host, pull, error, state) {
	return tryToPost(host, "The summary", async () => {
		return error instanceof CouldNotRun || await hasSummary(host, pull) ? postSummary(host, pull, {
			report: failedReport(error),
			state
		}) : void 0;
	});
}
// src/core/activity.ts
const amount = int().min(0);
const activitySchema = object({
	model: string(),
	mode: _enum([
		"light",
		"full",
		"stabilization"
	]),
	why: string(),
	jobs: array(object({
		name: string(),
		rounds: amount,
		lookups: amount,
		tokens: amount
	})),
	requests: amount,
	lookups: amount.describe("What the model asked for, whether or not it was given."),
	sources: array(string()).describe("The locators of the receipts that it was shown."),
	asides: array(object({
		line: int().min(1),
		quote: string(),
		note: string()
	})).describe("Predictions and preferences, which no receipt can settle."),
	disagreements: array(string()),
	discarded: array(object({
		job: string(),
		why: string()
	})),
	tokens: object({
		input: amount,
		output: amount,
		budget: amount.describe("For the whole review.")
	}),
	uncovered: array(string()).describe("What the model did not review, and why."),
	next: string().describe("The next step.")
});
// src/core/schema.ts
const line = int().min(1);
const receiptSchema = object({
	locator: string().describe("A path and lines at a commit, an address, or a search with its scope."),
	excerpt: string().optional().describe("What was found there."),
	path: string().optional(),
	commit: string().optional().describe("Absent for the work tree."),
	startLine: line.optional(),
	endLine: line.optional(),
	url: string().optional(),
	status: int().optional().describe("The HTTP status."),
	fetchedAt: string().optional()
});
const claimSchema = object({
	kind: _enum([
		"path",
		"line",
		"symbol",
		"import",
		"call",
		"signature",
		"usage",
		"quote",
		"command",
		"dependency",
		"package",
		"url",
		"citation",
		"reference",
		"statement"
	]),
	subject: string().describe("The text as the plan wrote it."),
	line,
	lines: array(line).describe("Every line that makes the claim."),
	status: _enum([
		"CONFIRMED",
		"REFUTED",
		"UNVERIFIED"
	]),
	by: _enum(["code", "model"]),
	note: string(),
	receipts: array(receiptSchema)
});
const checklistResultSchema = object({
	section: string(),
	title: string(),
	status: _enum([
		"SATISFIED",
		"N-A",
		"MISSED"
	]),
	note: string(),
	line: line.optional()
});
const findingSchema = object({
	id: string().describe("From plan, rule and subject, so it survives edits."),
	rule: string(),
	subject: string(),
	line,
	severity: _enum([
		"minor",
		"major",
		"critical"
	]),
	blocking: boolean(),
	class: _enum([
		"name",
		"type",
		"assertion",
		"logic",
		"other"
	]),
	status: _enum([
		"REFUTED",
		"UNVERIFIED",
		"MISSED"
	]).optional(),
	by: _enum(["code", "model"]),
	message: string(),
	receipts: array(receiptSchema),
	witness: _enum([
		"order",
		"closed-set",
		"history",
		"near-name",
		"counter-example",
		"earlier-step",
		"authority",
		"promise"
	]).optional().describe("What shows the plan to be wrong. A claim blocks only with one."),
	why: string().optional().describe("Why the plan was read as it was, as a clause: it follows \"Modify\"."),
	record: boolean().optional().describe("It stands in a record of work, which may have gone another way."),
	suggestion: string().optional().describe("The whole corrected line, where the fix is certain."),
	replacement: object({
		text: string(),
		lines: array(line)
	}).optional().describe("What to write in place of the subject, and on which lines, where that is the whole fix."),
	inherited: boolean().optional().describe("The base's copy of the plan has this finding too."),
	heldBack: boolean().optional().describe("Shown, but not blocking while a more damaging class fails."),
	silenced: object({
		reason: string(),
		line
	}).optional(),
	waived: object({
		by: string(),
		reason: string(),
		url: string().optional()
	}).optional()
});
const dimensionResultSchema = object({
	id: string(),
	category: string(),
	applies: boolean(),
	trigger: string().optional().describe("What made a domain dimension apply."),
	checkedBy: array(_enum(["code", "model"])).describe("Empty when nothing checked it.")
});
const verdictSchema = _enum([
	"APPROVE",
	"REQUEST-REVISION",
	"COULD-NOT-RUN"
]);
const planReportSchema = object({
	path: string(),
	kind: _enum([
		"plan",
		"document",
		"settings"
	]),
	state: _enum([
		"open",
		"implemented",
		"superseded"
	]),
	verdict: verdictSchema,
	claims: array(claimSchema),
	checklist: array(checklistResultSchema),
	findings: array(findingSchema),
	notes: array(string()),
	errors: array(string()).describe("Why a part of the review could not run."),
	dimensions: array(dimensionResultSchema).optional(),
	activity: activitySchema.optional()
});
const reportSchema = object({
	schemaVersion: literal(1),
	verdict: verdictSchema,
	plans: array(planReportSchema),
	notes: array(string()),
	dimensionsPatch: string().optional().describe("A unified diff that adds the dimensions that a sweep found.")
});
// src/commands/doctor/product-rows.ts
const PLAN = "docs/plans/greeting.md";
const FLAWED = draftChanging(FALSE_PATH) + VERIFICATION;
function productRows(installed, scratch) {
	const ready = once(() => scratch.init());
	const review = async (text) => {
		await ready();
		const file = scratch.write(PLAN, text);
		const report = await installed.review(scratch.dir, file);
		return {
			report,
			findings: allFindings(report),
			plan: report.plans[0],
			after: readFileSync(file, "utf8")
		};
	};
	const flawed = once(() => review(FLAWED));
	const checklist = once(() => parseChecklist(installed.markdown["pre-planning.md"], "checklists/pre-planning.md"));
	return [
		{
			title: "the reviewer's instructions load",
			check() {
				const names = ["verifier.md", "completeness.md"];
				for (const name of names) demand(/receipt/i.test(installed.markdown[name]), `checklists/${name} does not ask for receipts.`);
				return names.join(", ");
			}
		},
		{
			title: "the checklist loads with its sub-sections",
			async check() {
				const sections = await checklist();
				const subs = sections.filter(({ number }) => number.includes(".")).length;
				demand(subs > 0, "checklists/pre-planning.md has no sub-sections.");
				return `${count(sections.length - subs, "section")}, ${count(subs, "sub-section")}`;
			}
		},
		{
			title: "the dimensions parse",
			check: () => count(parseDimensions(installed.dimensions, DIMENSIONS_PATH).dimensions.length, "dimension")
		},
		{
			title: "a review returns a verdict",
			async check() {
				const { report } = await flawed();
				demand(reportSchema.safeParse(report).success, "The report does not follow its schema.");
				demand(report.verdict !== "COULD-NOT-RUN", `The review could not run. ${allErrors(report).join(" ")}`);
				return report.verdict;
			}
		},
		{
			title: "every section is reported",
			async check() {
				const reported = new Set((await flawed()).plan?.checklist.map(({ section }) => section));
				const sections = await checklist();
				const left = sections.find(({ number }) => !reported.has(number));
				demand(!left, `The report leaves out section ${left?.number}.`);
				return `${reported.size} of ${sections.length}`;
			}
		},
		{
			title: "every finding has a receipt",
			async check() {
				const { findings } = await flawed();
				const bare = findings.find(({ receipts }) => receipts.length === 0);
				demand(findings.length > 0, "A flawed plan got no finding.");
				demand(!bare, `The finding ${bare?.rule} has no receipt.`);
				return count(findings.length, "finding");
			}
		},
		{
			title: "a planted false path is REFUTED",
			async check() {
				const finding = (await flawed()).findings.find(({ subject }) => subject === FALSE_PATH);
				demand(finding?.status === "REFUTED" && finding.blocking, `${FALSE_PATH} is not there, and did not block.`);
				return FALSE_PATH;
			}
		},
		{
			title: "no self-scoring appears",
			async check() {
				const { report, plan } = await flawed();
				const notes = [...plan?.claims ?? [], ...plan?.checklist ?? []].map(({ note }) => note);
				const lines = [...renderText(report, { color: false }).split("\n"), ...notes].filter(Boolean);
				const scored = lines.find((line) => ratesItself(line) || /\bverified\b/.test(line));
				demand(scored === void 0, `The report rates itself: "${scored?.trim()}"`);
				return `${count(lines.length, "line")} read`;
			}
		},
		{
			title: "the draft is unchanged",
			async check() {
				demand((await flawed()).after === FLAWED, "The review edited the plan.");
				return PLAN;
			}
		},
		{
			title: "the round cap holds",
			async check() {
				let retries = 0;
				const { verdict } = await installed.revise({
					review: async () => (await review(`${draftChanging(FALSE_PATH)}\nAttempt ${retries}.\n`)).report,
					edit: async () => ++retries <= 3
				});
				demand(retries <= 3, `A plan was sent back more than 3 times.`);
				demand(verdict === "REQUEST-REVISION", `A plan that was never mended ended as ${verdict}.`);
				return `stopped after ${count(retries, "retry", "retries")}`;
			}
		},
		{
			title: "a missing section blocks until it is added",
			async check() {
				const missed = (await review(draftChanging(REAL_PATH))).findings.find(({ status, blocking }) => status === "MISSED" && blocking);
				demand(missed, "A plan with no way to verify its result was not blocked.");
				const { verdict } = (await review(draftChanging(REAL_PATH) + VERIFICATION)).report;
				demand(verdict === "APPROVE", `With the section added, the verdict was ${verdict}.`);
				return `${missed.rule}, then APPROVE`;
			}
		},
		{
			title: "the shipped Markdown passes the strict format rules",
			async check() {
				const policy = await loadPolicy(void 0, { profile: "strict" });
				const files = Object.entries(installed.markdown);
				for (const [name, text] of files) {
					const [problem] = await runRules(FORMAT_RULES, {
						plan: readPlan(name, text),
						siblings: [],
						policy
					});
					demand(!problem, `checklists/${name}:${problem?.line}: ${problem?.message}`);
				}
				return count(files.length, "file");
			}
		}
	];
}
// src/commands/doctor.ts
var doctor_exports = __exportAll({ doctor: () => doctor });
const REINSTALL = "Mend any row above that failed. If none did, install plan-critic again, or in its own checkout undo your edit and run \"npm run bundle\".";
async function doctor(repo, operator, progress, installed = INSTALLED) {
	const lines = [];
	let failed = 0;
	const run = async (rows, remedy) => {
		for (const { title, check } of rows) {
			progress(`Checking that ${title}`);
			try {
				const warnings = [];
				const seen = await check((message) => warnings.push(`warn  ${plainLine(message)}`));
				lines.push(`ok    ${title} (${plainLine(seen)})`, ...warnings);
			} catch (error) {
				failed++;
				const advice = [describeError(error), ...remedy ? [remedy] : []];
				lines.push(`FAIL  ${title}`, ...advice.map((line) => `      ${plainLine(line)}`));
			}
		}
	};
	await run(setupRows(repo, operator));
	const scratch = new Scratch();
	await run(productRows(installed, scratch), REINSTALL).finally(() => scratch.remove());
	const outcome = failed === 0 ? "Every check passed." : `${count(failed, "check")} failed.`;
	return {
		text: [
			...lines,
			"",
			outcome
		].join("\n"),
		healthy: failed === 0
	};
}
// src/commands/init/hooks.ts
const around = (before, after, tools, stop) => [
	[before, tools],
	[after, tools],
	[stop]
];
const nested = (command, matcher) => ({
	matcher,
	hooks: [{
		type: "command",
		command
	}]
});
const TOP = "$(git rev-parse --show-toplevel)";
const SETUPS = {
	claude: {
		path: ".claude/settings.json",
		gates: [["PreToolUse", "ExitPlanMode"], ...around("PreToolUse", "PostToolUse", "Edit|MultiEdit|Write|NotebookEdit|Bash|PowerShell", "Stop")],
		entry: nested,
		top: "$CLAUDE_PROJECT_DIR"
	},
	codex: {
		path: ".codex/hooks.json",
		gates: around("PreToolUse", "PostToolUse", "apply_patch|Bash", "Stop"),
		entry: nested,
		top: TOP
	},
	gemini: {
		path: ".gemini/settings.json",
		gates: [["BeforeTool", "exit_plan_mode"], ...around("BeforeTool", "AfterTool", "write_file|replace|run_shell_command", "AfterAgent")],
		entry: nested,
		top: TOP
	},
	cursor: {
		path: ".cursor/hooks.json",
		gates: around("preToolUse", "postToolUse", "Write|Delete|Shell", "stop"),
		start: { version: 1 },
		entry: (command, matcher) => ({
			matcher,
			command
		}),
		top: TOP
	},
	copilot: {
		path: ".github/hooks/plan-critic.json",
		gates: around("preToolUse", "postToolUse", "create|edit|apply_patch|bash|powershell", "agentStop"),
		start: { version: 1 },
		entry: (command, matcher) => ({
			type: "command",
			matcher,
			command: `${command}; exit 0`
		}),
		top: TOP
	}
};
const handlerSchema = looseObject({ command: string().optional() });
const entrySchema$1 = handlerSchema.extend({
	matcher: string().optional(),
	hooks: array(handlerSchema).optional()
});
const settingsSchema = looseObject({ hooks: record(string(), array(entrySchema$1)).optional() });
function hookCommand({ top }, dir, script = process.argv[1] ?? "") {
	const inside = pathInside(dir, script);
	if (inside !== void 0) return `node "${top}/${inside}" hook`;
	return basename(script) === "plan-critic" ? "plan-critic hook" : `node "${realpathSync(script)}" hook`;
}
function withHooks({ path, gates, start, entry }, existing, command) {
	let settings;
	try {
		settings = JSON.parse(existing?.trim() || "{}");
	} catch (error) {
		throw new CouldNotRun(`${path} is not valid JSON (${describeError(error)}). Mend it, or name the other agents after --hooks. Nothing was written.`);
	}
	validate(settingsSchema, settings, path);
	const hooks = settings.hooks ?? {};
	const isOurs = ({ command: other = "" }) => other.startsWith(command) || /plan-critic.* hook\b/.test(other);
	const overlap = (a = "", b = "") => a === b || a.split("|").some((tool) => b.split("|").includes(tool));
	const missing = gates.filter(([event, matcher]) => !hooks[event]?.some((one) => overlap(one.matcher, matcher) && (one.hooks ?? [one]).some(isOurs)));
	if (existing !== void 0 && missing.length === 0) return existing;
	for (const [event, matcher] of missing) hooks[event] = [...hooks[event] ?? [], { ...entry(command, matcher) }];
	return `${JSON.stringify({
		...start,
		...settings,
		hooks
	}, null, /^[ \t]+/m.exec(existing ?? "")?.[0] ?? 2)}\n`;
}
// src/commands/init.ts
var init_exports = __exportAll({ init: () => init });
const ACTION_PLACEHOLDER = "OWNER/plan-critic@REF";
const WORKFLOWS = {
	relay: plan_critic_relay_default,
	gate: plan_critic_gate_default,
	sweep: plan_critic_sweep_default
};
const planTemplate = (now) => plan_template_default.replace("YYYY-MM-DD", now.toISOString().slice(0, 10));
async function init(options) {
	const { action = ACTION_PLACEHOLDER } = options;
	if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) throw new CouldNotRun(`"${action}" does not name an action. Write --action OWNER/REPO@REF.`);
	const { git, bare } = await openRepository(options.repo);
	if (bare) throw new CouldNotRun(`${git.dir} has no work tree to write to. Run this in a checkout.`);
	const onDisk = (path) => existsSync(join(git.dir, path)) ? readTextFile(join(git.dir, path), path) : void 0;
	const survey = await surveyPlans(workTreeSnapshot(git));
	const files = new Map(Object.entries(WORKFLOWS).map(([name, text]) => [`.github/workflows/plan-critic-${name}.yml`, text.replaceAll(ACTION_PLACEHOLDER, action)]));
	files.set(SETTINGS_PATHS.find((path) => onDisk(path) !== void 0) ?? ".github/plan-critic.yml", settingsFor(survey, options.advisory));
	if (options.template) files.set(`${survey.home}/TEMPLATE.md`, planTemplate(new Date()));
	const agents = options.hooks === true ? Object.values(SETUPS) : (options.hooks || []).map((name) => SETUPS[name]);
	for (const agent of agents) files.set(agent.path, withHooks(agent, onDisk(agent.path), hookCommand(agent, git.dir)));
	const rows = [...files].map(([path, text]) => {
		const old = onDisk(path);
		if (old === text) return `  unchanged  ${path}`;
		if (old !== void 0 && !options.force && !agents.some((agent) => agent.path === path)) return `  kept       ${path} (it is there already; --force replaces it)`;
		mkdirSync(dirname(join(git.dir, path)), { recursive: true });
		writeFileSync(join(git.dir, path), text);
		return `  ${old === void 0 ? "wrote  " : "updated"}    ${path}`;
	});
	const unnamed = [...files.keys()].some((path) => onDisk(path)?.includes(ACTION_PLACEHOLDER));
	const inTrial = SETTINGS_PATHS.some((path) => /^mode: *["']?advisory/m.test(onDisk(path) ?? ""));
	const steps = [
		"Run \"plan-critic replay\" to see what the gate would have said of your past changes to plans.",
		...unnamed ? [`In the workflows, replace ${ACTION_PLACEHOLDER} with your copy of the Action.`] : [],
		...inTrial ? [] : ["For a trial in which the check stays green, set \"mode: advisory\" in the settings."],
		...agents.includes(SETUPS.codex) ? ["Codex runs hooks once you trust them: open /hooks in it."] : [],
		"Commit these files and merge them into the default branch. Workflows and settings are read from there.",
		...inTrial ? ["The check stays green during the trial. When you trust it, set \"mode: enforce\"."] : [],
		"Make the check required: in Settings > Rules > Rulesets, turn on \"Require status checks to pass\" for the default branch, and add \"plan-critic\"."
	];
	return [
		survey.plans.length > 0 ? `Found ${count(survey.plans.length, "plan")}.` : `Found no plan yet. Write one in ${survey.home}/.`,
		...(await ignoredHomes(git, survey.home)).map(({ folder, rule }) => `Warning: git ignores plans in ${folder}/ (${rule}), so they never reach a pull request. Remove that rule to have them reviewed there.`),
		"",
		...rows,
		"",
		"Next:",
		...steps.map((step, index) => `  ${index + 1}. ${step}`)
	].join("\n");
}
// src/model/client/schema.ts
const BOUNDS = new Set([
	"minimum",
	"maximum",
	"minLength",
	"maxLength",
	"minItems",
	"maxItems",
	"pattern"
]);
const shortText = string().meta({ maxLength: 300 });
const sentences = string().meta({ maxLength: 450 });
const planQuote = shortText.describe("words copied from the plan");
const fewOf = (most, item) => array(item).meta({ maxItems: most });
function jsonSchema(schema, { bounded }) {
	const drops = (key, value) => key === "$schema" || !bounded && BOUNDS.has(key) && typeof value !== "object";
	return JSON.parse(JSON.stringify(toJSONSchema(schema), (key, value) => drops(key, value) ? void 0 : value));
}
function answerFormat(schema) {
	return `Answer with one line of JSON, with every field of this shape:\n${shapeOf(toJSONSchema(schema))}`;
}
function shapeOf(schema) {
	if (typeof schema !== "object" || Array.isArray(schema)) return "any";
	const { anyOf = schema.oneOf, properties, items, type, description } = schema;
	const values = schema.const === void 0 ? schema.enum : [schema.const];
	const fields = properties && Object.entries(properties).map(([key, value]) => `"${key}": ${shapeOf(value)}`);
	const shape = (values?.map((value) => JSON.stringify(value)) ?? anyOf?.map(shapeOf))?.join(" | ") ?? (fields ? `{${fields.join(", ")}}` : items ? `[${shapeOf(items)}]` : [type].flat().join(" | "));
	return description ? `${shape} (${description})` : shape;
}
// src/model/evidence/request.ts
const requestSchema = object({
	kind: _enum([
		"definition",
		"users",
		"members",
		"read",
		"search",
		"page",
		"package"
	]),
	target: shortText
});
const REQUEST_GUIDE = `- definition, users, members: a name, such as "total" or "Cart.total".
- read: a file or folder. "path:120-160" gives those lines.
- search: exact text, or a few words.
- page: an address that the plan or the task gives. Add a space and some words to jump to them.
- package: one that the plan names, as "npm:name", "pypi:name@version", "crates:name" or "go:name".`;
const nothing = (remark) => ({
	excerpts: [],
	remark
});
function excerpt(source, from, to) {
	const first = Math.max(1, from);
	return {
		source,
		lines: Array.from({ length: Math.min(to, source.lines.length) - first + 1 }, (_, at) => first + at)
	};
}
const textOf = ({ source, lines }) => lines.map((line) => source.lines[line - 1]).join("\n");
const LINES_WATCHED = 3;
const citationsSchema = fewOf(8, object({
	receipt: string().meta({
		pattern: "^R[0-9]{1,4}$",
		description: "its id"
	}),
	line: number(),
	quote: shortText.describe("copied from that line")
}));
const bookmarkSchema = object({
	source: requestSchema,
	quote: string(),
	line: number(),
	digest: string().describe("Of the lines next to the quote.")
});
const digestOf = (...texts) => createHash("sha256").update(texts.join("\0").trim().replace(/\s+/g, " ")).digest("base64url").slice(0, 12);
const widened = ({ source, lines: [first = 1, ...rest] }, by) => excerpt(source, first - by, (rest.at(-1) ?? first) + by);
function proofIn(versions, expected, quote, near) {
	const found = versions.flatMap((source) => {
		const range = nearestQuote(source.lines.join("\n"), quote, near);
		return range ? [{
			range,
			...excerpt(source, range.startLine, range.endLine)
		}] : [];
	});
	if (!found[0]) return void 0;
	const { source, range } = found[0];
	const watched = (place) => textOf(widened(place, LINES_WATCHED));
	const digest = source.request.kind === "read" ? digestOf(...unique(found.map(watched))) : "";
	return {
		receipt: {
			...source.receipt(range),
			excerpt: excerptOf(quote)
		},
		bookmark: {
			source: source.request,
			quote,
			line: range.startLine,
			digest
		},
		places: uniqueBy(found, watched),
		steady: found.length === expected
	};
}
// src/model/units.ts
const MARKUP = /[\s*_`>]/g;
const SHORTEST_QUOTE = 6;
const LONGEST_QUOTE = 600;
function unitsOf({ lines, sections, steps }, room) {
	const headings = new Map(sections.flatMap((one) => one.kind === "heading" ? [[one.line, one]] : []));
	const starts = new Map(steps.map((step) => [step.line, step]));
	const units = [];
	let open = [];
	let step;
	for (const [index, text] of lines.entries()) {
		const line = index + 1;
		const heading = headings.get(line);
		if (heading) open = [...open.filter(({ depth }) => depth < heading.depth), heading];
		const within = starts.get(line) ?? (step && line <= step.endLine ? step : void 0);
		const tokens = estimateTokens(`${line}|${text}\n`);
		const last = units.at(-1);
		if (last && within === step && (step || !heading) && last.tokens + tokens <= room) Object.assign(last, {
			endLine: line,
			tokens: last.tokens + tokens
		}).words.push(text);
		else {
			const titles = open.map(({ title }) => title);
			const title = within?.title ?? titles.at(-1) ?? "the opening";
			units.push({
				line,
				endLine: line,
				title,
				isStep: within !== void 0,
				tokens,
				words: [...titles, text]
			});
		}
		step = within;
	}
	return units.filter(({ line, endLine }) => lines.slice(line - 1, endLine).some((text) => text.trim() !== "")).map(({ words, ...unit }) => ({
		...unit,
		digest: digestOf(words.join("\n").replace(/\[[xX]\]/g, "[ ]"))
	}));
}
function packed(items, room, sizeOf) {
	const groups = [];
	let size = Number.POSITIVE_INFINITY;
	for (const item of items) {
		if (size + sizeOf(item) > room) {
			groups.push([]);
			size = 0;
		}
		groups.at(-1)?.push(item);
		size += sizeOf(item);
	}
	return groups;
}
function locate(lines, quote, near = 1, within) {
	const letters = [...quote.replace(/^\d+\|/gm, "").replace(MARKUP, "").replace(/^-(?:\[[xX]?\])?|\.$/g, "")];
	if (letters.length < SHORTEST_QUOTE || letters.length > LONGEST_QUOTE) return void 0;
	const words = letters.map(escapeRegExp).join(`${MARKUP.source}*`);
	const [before, after] = [letters[0], letters.at(-1)].map((letter) => /\w/.test(letter ?? ""));
	const pattern = `[*_\`]{0,3}${before ? "(?<![A-Za-z0-9])" : ""}${words}${after ? "(?![A-Za-z0-9])" : ""}[*_\`]{0,3}`;
	const text = lines.join("\n");
	return [...text.matchAll(new RegExp(pattern, "g"))].slice(0, 100).map(({ 0: match, index }) => ({
		line: lineOf(text, index),
		endLine: lineOf(text, index + match.length),
		quote: match.replace(/\s+/g, " ")
	})).filter(({ line }) => within?.some((span) => holds(span, line)) ?? true).sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near))[0];
}
const holds = (span, line) => span.line <= line && line <= span.endLine;
function rangesOf(spans) {
	return spans.map(({ line, endLine }, index) => {
		return `${spans[index - 1]?.endLine === line - 1 ? "" : `, ${line}-`}${spans[index + 1]?.line === endLine + 1 ? "" : endLine}`;
	}).join("").slice(2);
}
const nameOf = ({ title, line, endLine }) => `"${shorten(title, 60)}" (lines ${line}-${endLine})`;
const numbered = (lines, spans) => spans.flatMap(({ line, endLine }) => lines.slice(line - 1, endLine).flatMap((text, offset) => text.trim() ? [`${line + offset}|${text}`] : [])).join("\n");
// src/model/account.ts
const MOST_NAMED = 5;
function accountFor(pass, jobs, result, progress) {
	const { standing, settled, stopped } = progress;
	const { work } = pass.runner;
	const triggers = [...progress.triggers];
	const readable = pass.parts.flat();
	const oversized = pass.units.filter((unit) => !readable.includes(unit));
	const uncovered = [
		...jobs.flatMap((job) => {
			const unread = pass.unread(job).filter((unit) => !oversized.includes(unit));
			return unread.length === job.units.length ? job.label : listed(`${job.label} in`, unread);
		}),
		...listed("a line too long for the model's context in", oversized),
		...pass.taskCut ? ["the end of the task, which is too long for the model's context"] : []
	];
	const named = triggers.map(([id, { word, line }]) => `${id} ("${word}", line ${line})`).join(", ");
	const places = triggers.map(([id, { line }]) => `${id} (from line ${line})`).join(", ");
	const referral = places && `A qualified person should also look at ${places}.`;
	const depth = `The plan triggers ${named || "no domain dimension"}.`;
	const stability = `${standing} of ${count(pass.units.length, "step or section", "steps and sections")} had not changed since the last review. Those results stand until their words change, or a receipt no longer holds.`;
	const statements = result.claims.filter(({ by }) => by === "model");
	const unsettled = statements.filter(({ status }) => status !== "CONFIRMED").length;
	const activity = {
		...work,
		mode: settled ? "stabilization" : named ? "full" : "light",
		why: settled ? stability : standing > 0 ? `${depth} ${stability}` : depth,
		asides: pass.record.opinions.flatMap(({ rule, line, quote = "", message }) => rule ? [] : {
			line,
			quote,
			note: message
		}),
		uncovered,
		next: stopped ?? (result.findings.some(({ blocking }) => blocking) ? "Revise the plan where a finding blocks, and review it again." : unsettled > 0 ? `Cite a source or name a test for the ${count(unsettled, "statement")} not CONFIRMED.` : referral || "The model's pass asks for nothing more.")
	};
	const figures = [
		count(statements.length, "statement"),
		count(work.requests, "request"),
		count(work.lookups, "look-up"),
		work.disagreements.length > 0 && count(work.disagreements.length, "disagreement"),
		work.discarded.length > 0 && count(work.discarded.length, "discarded report"),
		count(work.tokens.input + work.tokens.output, "token")
	];
	return {
		activity,
		notes: [
			`Model ${work.model} (${activity.mode}): ${figures.filter(Boolean).join(", ")}.`,
			uncovered.length > 0 ? `The model did not cover ${uncovered.join("; ")}.` : "",
			referral
		].filter(Boolean)
	};
}
function listed(what, units) {
	const more = units.length > MOST_NAMED ? [`${units.length - MOST_NAMED} more`] : [];
	return units.length > 0 ? [`${what} ${[...units.slice(0, MOST_NAMED).map(nameOf), ...more].join(", ")}`] : [];
}
// src/model/diagnostics.ts
const STATEMENT = "claim/statement";
const SAME_LINES = 3;
const PENDING = "The plan or the code has changed since, and this stands until a model has read the change.";
const UNFETCHED = "Its receipt could not be fetched in this run. The earlier result returns when it can be.";
function diagnosticOf(pass, jobs, opinion) {
	const { rule, line, status, upheld, bookmarks, proofs = [], tried, quote } = opinion;
	const job = jobs.find(({ name }) => name === opinion.job);
	if (!rule || !job) return [];
	const { plan } = pass.subject;
	const subject = opinion.subject ?? quote ?? excerptOf(plan.lines[line - 1] ?? "");
	const said = {
		rule,
		kind: rule === STATEMENT ? "statement" : void 0,
		subject,
		line,
		by: "model",
		class: status === "REFUTED" ? "assertion" : "other"
	};
	if (bookmarks.length > 0 && proofs.length === 0) {
		const receipts = bookmarks.map(({ source }) => ({ locator: source.target }));
		return [{
			...said,
			class: "other",
			status: "UNVERIFIED",
			message: UNFETCHED,
			receipts
		}];
	}
	const standing = upheld ? ["A spot check agreed.", ...pass.isPending(job, opinion) ? [PENDING] : []] : [];
	return [{
		...said,
		status,
		message: [opinion.message, ...standing].join(" "),
		receipts: proofs.length > 0 ? proofs.map(({ receipt }) => receipt) : [tried ?? planReceipt(plan, line)],
		witness: upheld && proofs.length > 0 ? "counter-example" : void 0,
		requiredBy: upheld && status === "MISSED" ? "strict" : void 0
	}];
}
function withDiagnostics(pass, byCode, diagnostics, judge, previous) {
	const inOrder = diagnostics.toSorted((a, b) => a.line - b.line);
	const { claims, findings } = judge([...groupBy(inOrder, ({ rule, subject, status }) => `${rule} ${status} ${subject}`).values()].map((same) => ({
		...same[0],
		lines: same.map(({ line }) => line)
	})));
	const before = previous && planState(previous) !== "superseded" ? previous.lines : [];
	const adjusted = findings.map((finding) => {
		const { rule, subject, line } = finding;
		const quote = pass.record.opinions.find((one) => one.rule === rule && one.line === line && one.subject)?.quote;
		if (locate(before, quote ?? subject)) return {
			...withSeverity(finding, "minor"),
			inherited: true
		};
		return pass.subject.policy.settings.model.findings === "advisory" ? withSeverity(finding, "minor") : finding;
	});
	return {
		...byCode,
		claims: [...byCode.claims, ...claims].sort((a, b) => a.line - b.line),
		findings: distinctFindings([...byCode.findings, ...withoutRepeats(adjusted)])
	};
}
function withoutRepeats(findings) {
	const statements = findings.filter(({ rule }) => rule === STATEMENT);
	const cited = ({ receipts }) => unique(receipts.map(({ locator }) => locator)).sort();
	const repeats = (one, first) => one.rule === STATEMENT ? first.blocking && first.line < one.line && cited(one).length >= SAME_LINES && `${cited(one)}` === `${cited(first)}` : one.rule !== "dimension/panel" && first.line === one.line && first.subject === one.subject;
	return findings.filter((one) => !statements.some((first) => repeats(one, first)));
}
// src/model/jobs/remarks.ts
const remarkSchema = object({
	line: number(),
	quote: planQuote,
	citations: citationsSchema,
	reason: sentences
});
const remarksOf = (most, shape) => fewOf(most, remarkSchema.extend(shape));
async function askForRemarks(pass, job, units, question) {
	const { prove, ...answered } = await pass.runner.run({
		checks: ({ findings }) => findings.map(({ citations }) => citations).filter(({ length }) => length > 0),
		quotes: ({ findings }) => findings.map(({ quote }) => locate(pass.lines, quote) !== void 0),
		...question,
		prompt: joinParts(question.prompt, material("files", await pass.runner.evidence.files.list("")))
	});
	const remarks = [];
	for (const said of answered.answer.findings) {
		const at = locate(pass.lines, said.quote, said.line, units);
		if (!at) continue;
		const proofs = await prove(said.citations);
		const basis = units.find((unit) => holds(unit, at.line))?.digest;
		const cited = {
			proofs,
			bookmarks: proofs.map(({ bookmark }) => bookmark)
		};
		remarks.push([said, {
			job: job.name,
			quote: at.quote,
			line: at.line,
			basis,
			message: plainWords(said.reason),
			...cited
		}]);
	}
	return {
		...answered,
		remarks
	};
}
const isSound = ([said, { message, bookmarks }]) => message !== "" && (bookmarks.length > 0 || said.citations.length === 0);
// src/model/jobs/audit.ts
const MOST_CONCERNS = 3;
const RULES$1 = {
	source: "dimension/citation-quality",
	explanation: "dimension/correctness"
};
const auditJob = (pass) => ({
	name: "audit",
	label: "the audit of sources and explanations",
	units: pass.units,
	batches: (unread) => pass.inParts(unread),
	run(open) {
		return raiseConcerns(pass, this, open, {
			name: "audit",
			rules: RULES$1
		});
	}
});
async function raiseConcerns(pass, job, open, { name, rules, lens = "" }) {
	const focus = open.length < pass.units.length && `Raise concerns only about lines ${rangesOf(open)}.`;
	const { remarks } = await askForRemarks(pass, job, open, {
		...pass.briefing(name, open, lens, focus),
		answer: object({ findings: remarksOf(MOST_CONCERNS, { kind: _enum(Object.keys(rules)) }) }),
		lookupTokens: 3500
	});
	return remarks.slice(0, MOST_CONCERNS).filter(isSound).map(([{ kind }, opinion]) => {
		const bare = opinion.bookmarks.length === 0 ? " This is the model's argument, with no receipt." : "";
		return {
			...opinion,
			rule: rules[kind],
			message: opinion.message + bare
		};
	});
}
// src/model/jobs/task.ts
const answerSchema = object({ gaps: fewOf(8, object({
	quote: shortText.describe("words copied from the task"),
	reason: shortText
})) });
const taskJob = (pass, task) => ({
	name: "task",
	label: "the comparison with the task",
	units: [pass.whole(digestOf(pass.digest, task))],
	async run([whole]) {
		const gap = {
			job: "task",
			rule: "checklist/task",
			status: "MISSED",
			line: 1,
			basis: whole?.digest
		};
		const missing = `The task asks for this, and the model finds it nowhere in ${pass.subject.plan.path}.`;
		let gaps;
		for (const part of pass.parts) {
			if (gaps?.length === 0) break;
			const text = gaps?.map(({ subject }) => subject).join("\n") ?? task;
			const { answer } = await pass.runner.run({
				...pass.briefing("task", part, gaps !== void 0 && `Consider only these:\n${material("open", text)}`),
				answer: answerSchema,
				quotes: (listed) => listed.gaps.map(({ quote }) => locate([text], quote) !== void 0)
			});
			gaps = answer.gaps.flatMap(({ quote, reason }) => {
				const [subject, message] = [locate([text], quote)?.quote, `${missing} ${plainWords(reason)}`.trim()];
				return subject ? {
					...gap,
					subject,
					message,
					bookmarks: [],
					tried: {
						locator: "the task",
						excerpt: subject
					}
				} : [];
			});
		}
		return gaps ?? [];
	}
});
// src/model/migrate.ts
const RULES = {
	audit: "dimension/citation-quality",
	explanations: "dimension/correctness",
	panel: "dimension/panel"
};
function migrate(plans, checklist) {
	if (Array.isArray(plans)) return plans.map((plan) => ({
		path: plan.path,
		read: {},
		opinions: opinionsOf(plan, checklist)
	}));
	return Object.entries(plans).map(([basis, { opinions, ...rounds }]) => ({
		path: "",
		read: { completeness: [basis] },
		opinions: opinions.map((one) => ({
			...one,
			job: "completeness",
			basis,
			upheld: one.status === "REFUTED"
		})),
		rounds
	}));
}
function opinionsOf(plan, checklist) {
	const opinion = ({ reason, tried, ...said }, job, rule, upheld) => {
		const receipt = tried === void 0 ? void 0 : {
			locator: "the model's look-ups",
			excerpt: tried
		};
		const message = reason.replace(/ ?A spot check agreed\.$/, "");
		return {
			bookmarks: [],
			...said,
			job,
			rule,
			line: 1,
			message,
			upheld,
			tried: receipt,
			basis: void 0
		};
	};
	const inChapters = Object.values(plan.chapters).flatMap((chapter) => [...(chapter.statements ?? []).flatMap(({ quote, test, ruling }) => {
		if (ruling) return opinion({
			quote,
			...ruling
		}, "steps", "claim/statement", ruling.status === "REFUTED");
		return test === void 0 ? [] : opinion({
			quote,
			reason: test
		}, "steps");
	}), ...Object.entries(RULES).flatMap(([job, rule]) => (chapter[job] ?? []).map((one) => opinion({
		...one,
		reason: one.problem
	}, job === "panel" ? job : "audit", rule, one.critical)))]);
	const missed = checklist.flatMap(({ number, title, guidance }) => {
		const said = plan.checklist[digestOf(number, title, guidance)];
		if (said?.status !== "MISSED") return [];
		return {
			...opinion(said, "checklist", `checklist/${number}`, said.seconded),
			subject: title
		};
	});
	return [...inChapters, ...missed];
}
// src/model/memory.ts
const VERSION = 2;
const LONGEST = 32e3;
const LONGEST_INFLATED = 8388608;
const opinionSchema = object({
	job: string(),
	rule: string().optional(),
	quote: string().optional(),
	subject: string().optional(),
	line: int().min(1),
	status: _enum([
		"CONFIRMED",
		"REFUTED",
		"UNVERIFIED",
		"MISSED"
	]).optional(),
	message: string(),
	bookmarks: array(bookmarkSchema),
	upheld: boolean().optional(),
	basis: string().optional(),
	tried: object({
		locator: string(),
		excerpt: string()
	}).optional(),
	postponed: array(requestSchema).optional()
});
const recordSchema = object({
	path: string(),
	read: record(string(), array(string())),
	opinions: array(opinionSchema),
	rounds: object({
		outcome: _enum([
			"converged",
			"stagnated",
			"capped"
		]),
		rounds: int(),
		asked: array(string()),
		dimensions: array(dimensionSchema)
	}).optional()
});
const memorySchema = object({
	version: literal(VERSION),
	model: string().optional(),
	plans: array(recordSchema)
});
const blockersOf = ({ path, opinions }) => ({
	path,
	read: {},
	opinions: opinions.filter(({ upheld }) => upheld)
});
var Memory = class {
	model;
	records = [];
	constructor(text, model, checklist) {
		this.model = model;
		try {
			const json = inflateRawSync(Buffer.from(text ?? "", "base64url"), { maxOutputLength: LONGEST_INFLATED });
			const data = JSON.parse(json.toString());
			const stored = memorySchema.parse(data.version === 1 ? {
				version: VERSION,
				model: data.model,
				plans: migrate(data.plans, checklist)
			} : data);
			this.records = (stored.model ?? model) === model ? stored.plans : stored.plans.map(blockersOf);
		} catch {}
	}
	keep(record, replaced) {
		this.records = [record, ...this.records.filter((other) => other !== replaced && other.path !== record.path)];
	}
	pack() {
		const { records, model } = this;
		const encode = (plans) => deflateRawSync(JSON.stringify(memorySchema.parse({
			version: VERSION,
			model,
			plans
		}))).toString("base64url");
		for (let kept = records.length * 2; kept > 0; kept = Math.floor(kept * .9)) {
			const whole = Math.max(0, kept - records.length);
			const rest = records.slice(whole, kept).map(blockersOf);
			const text = encode([...records.slice(0, whole), ...rest.filter(({ opinions }) => opinions.length > 0)]);
			if (text.length <= LONGEST) return {
				text,
				cut: records.slice(whole).map(({ path }) => path)
			};
		}
		return { cut: records.map(({ path }) => path) };
	}
};
// src/model/evidence/code.ts
const LONGEST_DEFINITION = 80;
const MOST_NAMESAKES = 3;
const MOST_HITS = 40;
const MOST_WORDS$1 = 6;
const LINES_FOR_HITS = 36;
const GENERATED = [
	".lock",
	"-lock.json",
	"-lock.yaml",
	".sum",
	".min.js",
	".map",
	".svg"
];
const NOT_FOUND = "Nothing was found. That proves nothing: the code may use other words.";
function partsOf(target) {
	const [name = "", qualifier] = (target.replace(/\([^(]*\)$/, "").match(/[\p{L}\p{N}_$]+/gu) ?? []).reverse();
	return {
		name,
		qualifier
	};
}
var CodeLookups = class {
	world;
	files;
	near;
	constructor(world, files, near) {
		this.world = world;
		this.files = files;
		this.near = near;
	}
	async resolve(target) {
		const { name, qualifier } = partsOf(target);
		if (name === "") return [];
		const { code } = this.world;
		const all = foundValue(await code.definitions(name)) ?? [await code.definition(name, this.near) ?? []].flat();
		const nearness = ({ owner, path, kind }) => 4 * Number(qualifier !== void 0 && [owner, ...path.split(/[/.]/)].includes(qualifier)) + 2 * Number(kind !== "field") + Number(this.near.includes(path));
		const visible = all.filter(({ local, path }) => !local && !this.files.hides(path));
		const best = Math.max(...visible.map(nearness));
		return visible.filter((one) => nearness(one) === best);
	}
	async definition(target) {
		const found = await this.resolve(target);
		if (found.length === 0) return this.users(target, "No definition was found. ");
		const places = found.slice(0, MOST_NAMESAKES).map((one) => ({
			...one,
			endLine: Math.min(one.endLine, one.line + LONGEST_DEFINITION)
		}));
		const spans = found.slice(0, 10).map(({ path, line, endLine }) => `${path}:${line}-${endLine}`);
		return {
			excerpts: await this.show(places),
			remark: `It is at ${unique(spans).join(", ")}.`
		};
	}
	async members(target) {
		const type = (await this.resolve(target)).find(({ kind }) => kind === "type");
		if (!type) return this.users(target, "No such type was found. ");
		const { members, open } = await this.world.code.members(type);
		return {
			excerpts: await this.show([type, ...members].map((one) => ({
				...one,
				endLine: one.line
			}))),
			remark: open ? `It may have more: ${open}.` : "It has no others."
		};
	}
	async users(target, preface = "") {
		const { name } = partsOf(target);
		const [definition] = await this.resolve(target);
		const known = new Set(definition && (await this.world.code.users(definition)).map(({ path }) => path));
		const hits = name === "" ? [] : (await this.hits({ terms: [name] })).filter(({ path }) => !isProse(path));
		hits.sort((a, b) => Number(known.has(b.path)) - Number(known.has(a.path)));
		const { excerpts, remark } = await this.listed(await this.unmasked(hits), 0);
		return {
			excerpts,
			remark: preface + remark
		};
	}
	async search(query) {
		if (query.length < 3) return nothing("Search for at least three characters.");
		const exact = await this.unmasked(await this.hits({
			terms: [query],
			mode: "substring"
		}));
		if (exact.length > 0) return this.listed(exact, Math.min(6, Math.floor(LINES_FOR_HITS / exact.length / 2)));
		const terms = spellingsOf(query);
		const loose = terms.length > 0 ? await this.hits({
			terms,
			mode: "substring"
		}) : [];
		const words = [...groupBy(loose, ({ match }) => match.toLowerCase()).values()].sort((a, b) => a.length - b.length);
		const rarest = await this.unmasked(words.flatMap((hits) => hits.slice(0, 2)).slice(0, 4));
		const excerpts = await this.show(rarest, 4);
		return {
			excerpts,
			remark: excerpts.length > 0 ? "No exact match; the nearest:" : NOT_FOUND
		};
	}
	async outline(path) {
		const [first] = await this.world.code.outlines(path);
		const heads = first?.outline.definitions.filter(({ local, kind }) => !local && kind !== "field") ?? [];
		const lines = [...first?.outline.imports ?? [], ...heads].map(({ line }) => line);
		return { excerpts: first ? await this.show(lines.map((line) => ({
			...first,
			line
		}))) : [] };
	}
	async hits(search) {
		const { hits } = await this.world.repository.search({
			...search,
			skipEndings: GENERATED,
			bounded: true
		});
		const rank = (path) => isSource(path) ? 0 : isProse(path) || isBuilt(path) ? 2 : 1;
		return hits.filter(({ path }) => !this.files.hides(path)).sort((a, b) => rank(a.path) - rank(b.path));
	}
	async unmasked(hits) {
		const checked = [...groupBy(hits, ({ path }) => path).values()].slice(0, MOST_HITS).map(async (found) => {
			const versions = await this.files.versions(found[0].path);
			return found.filter(({ snapshot, line, match }) => versions.get(snapshot)?.lines[line - 1]?.includes(match));
		});
		return (await Promise.all(checked)).flat();
	}
	async listed(all, around) {
		const files = [...groupBy(all, ({ path }) => path).values()].map((hits) => uniqueBy(hits, ({ line }) => line).filter(({ snapshot }) => snapshot === hits[0].snapshot));
		if (files.length === 0) return nothing(NOT_FOUND);
		const share = Math.ceil(MOST_HITS / files.length);
		const counts = files.map((hits) => `${hits.length} in ${hits[0]?.path}`).join(", ");
		return {
			excerpts: await this.show(files.flatMap((hits) => hits.slice(0, share)), around),
			remark: `Lines that hold it: ${counts}${files.length === MOST_HITS ? ", and perhaps more files" : ""}.${files.some(({ length }) => length > share) ? ` Only ${count(share, "line")} of each file follow.` : ""}`
		};
	}
	async show(places, around = 0) {
		const excerpts = places.map(async ({ snapshot, path, line, endLine = line }) => {
			const source = (await this.files.versions(path)).get(snapshot);
			return source ? [excerpt(source, line - around, endLine + around)] : [];
		});
		return (await Promise.all(excerpts)).flat();
	}
};
function spellingsOf(query) {
	const stems = unique(query.match(/[\p{L}\p{N}_]{4,}/gu) ?? []).sort((a, b) => b.length - a.length).slice(0, MOST_WORDS$1).map((word) => word.replace(/(?<=.{4})(?:ing|ed|es|s)$/, ""));
	return unique(stems.flatMap((stem) => [
		stem,
		stem.toLowerCase(),
		stem.toUpperCase(),
		stem.replace(/./, (c) => c.toUpperCase())
	]));
}
var GrowingRegistry = class {
	policy;
	dimensions;
	added = [];
	turnedAway = new Set();
	constructor(policy) {
		this.policy = policy;
		this.dimensions = policy.registry.dimensions;
	}
	offer({ id, question, words }, plan) {
		if (!this.dimensions.some(({ category }) => category === "meta") || this.dimensions.some((known) => known.id === id) || this.turnedAway.has(id)) return "known";
		const candidate = {
			id,
			category: "domain",
			trigger: words.slice(0, 12),
			question: plainWords(question)
		};
		const { data } = dimensionSchema.safeParse(candidate);
		if (!data || findTriggers(plan, [data]).size === 0) return "rejected";
		if (this.added.length >= this.policy.registry.convergence.dimension_inflation_threshold) {
			this.turnedAway.add(id);
			return "rejected";
		}
		this.added.push(data);
		this.dimensions = [...this.dimensions, data];
		return "added";
	}
	notes() {
		const [added, turnedAway] = [this.added.map(({ id }) => id), [...this.turnedAway]].map((ids) => ids.join(", "));
		const setting = this.policy.registryFile ? "" : ", and set \"dimensions: dimensions.json\" in the settings";
		return [added && `The meta question added ${added} to this run's dimensions. To keep that, apply the report's patch${setting}.`, turnedAway && `Past the inflation threshold, and so not asked: ${turnedAway}.`].flatMap((note) => note || []);
	}
	patch() {
		if (this.added.length === 0) return void 0;
		const { registry, registryFile } = this.policy;
		if (!registryFile) return unifiedDiff(DIMENSIONS_PATH, void 0, format$1({
			...registry,
			dimensions: this.dimensions
		}));
		const { path, text } = registryFile;
		const end = text.slice(0, text.lastIndexOf("]")).trimEnd().length;
		const entries = this.added.map((dimension) => `,\n${format$1(dimension).trimEnd().replace(/^/gm, "    ")}`);
		return unifiedDiff(path, text, text.slice(0, end) + entries.join("") + text.slice(end));
	}
};
const format$1 = (value) => `${JSON.stringify(value, null, 2)}\n`;
function unifiedDiff(path, before, after) {
	const from = before === void 0 ? "/dev/null" : `a/${path}`;
	const options = {
		context: 3,
		headerOptions: FILE_HEADERS_ONLY
	};
	return createTwoFilesPatch(from, `b/${path}`, before ?? "", after, void 0, void 0, options);
}
// src/outside/github-reads.ts
const REPOSITORY_NAME = /^[\w-]+\/(?!\.+$)[\w.-]+$/;
const MAX_REVISION_PARTS = 4;
const format = (schema, isAbsent = (status) => status === 404) => jsonFormat(schema, {
	accept: "application/vnd.github+json",
	isAbsent
});
const REPOSITORY = format(object({
	private: boolean(),
	url: string().optional(),
	has_discussions: boolean().optional()
}));
const ISSUE = format(object({
	title: string(),
	state: _enum(["open", "closed"]),
	repository_url: string().optional(),
	pull_request: object({ merged_at: string().nullish() }).optional()
}), (status, text) => status === 404 || status === 410 && /deleted/i.test(text));
const COMMIT = format(object({
	sha: string(),
	commit: object({ message: string() }).optional()
}), (status, text) => status === 404 || status === 422 && /no commit found/i.test(text));
const CONTENTS = format(union([array(unknown()), object({
	type: string(),
	content: string().optional()
})]));
async function readGitHub(http, { apiUrl, token, repository: own, published }, target) {
	const name = target.repository;
	if (!REPOSITORY_NAME.test(name)) return notAsked(name, "GitHub allows no such repository name");
	const api = {
		...serviceAt(apiUrl, "GITHUB_API_URL"),
		authorization: token && `Bearer ${token}`
	};
	const ask = (path, format) => http.ask(api, `repos/${name}${path}`, format);
	const repository = await ask("", REPOSITORY);
	if (repository.outcome === "unavailable") return repository;
	const isOwn = name.toLowerCase() === own?.toLowerCase();
	if (repository.outcome === "absent" || published && repository.value.private && !isOwn) {
		const reason = `${name} is private or does not exist`;
		return {
			outcome: "unavailable",
			reason,
			receipt: {
				...repository.receipt,
				status: void 0,
				excerpt: reason
			}
		};
	}
	switch (target.type) {
		case "repository": return foundIn(repository, {}, `${name} exists`);
		case "issue": return readIssue(ask, target, repository.value, published);
		case "revision": return readRevision(ask, target.revision);
		case "file": return readFile(ask, target.location);
	}
}
async function readIssue(ask, { number, orDiscussion }, repository, published) {
	const issue = await ask(`/issues/${number}`, ISSUE);
	if (issue.outcome === "absent" && orDiscussion && repository.has_discussions) return inconclusive(issue, "no issue or pull request has that number, but a discussion may");
	if (issue.outcome !== "found") return issue;
	const { title, repository_url: home, pull_request: pull } = issue.value;
	if (published && home && repository.url && home !== repository.url) return inconclusive(issue, "it was moved to another repository, which may be private");
	const state = pull?.merged_at ? "merged" : issue.value.state;
	return foundIn(issue, {
		state,
		pullRequest: pull !== void 0
	}, `${title} (${state})`);
}
async function readRevision(ask, revision) {
	if (hasDots(revision)) return notAsked(revision, "git allows no such name");
	const commit = await ask(`/commits/${escapePath(revision)}?per_page=1`, COMMIT);
	if (commit.outcome !== "found") return commit;
	const [subject] = commit.value.commit?.message.split("\n") ?? [];
	return foundIn(commit, {}, `${commit.value.sha.slice(0, 7)} ${subject ?? ""}`);
}
async function readFile(ask, location) {
	if (hasDots(location)) return notAsked(location, "its path leaves the repository");
	const parts = location.split("/");
	const contentsAt = (split) => {
		const revision = encodeURIComponent(parts.slice(0, split).join("/"));
		return ask(`/contents/${escapePath(parts.slice(split).join("/"))}?ref=${revision}`, CONTENTS);
	};
	let contents = await contentsAt(1);
	for (let split = 2; contents.outcome === "absent" && split <= Math.min(parts.length, MAX_REVISION_PARTS); split++) {
		const other = await contentsAt(split);
		if (other.outcome !== "absent") contents = other;
	}
	if (contents.outcome !== "found") return contents;
	if (Array.isArray(contents.value)) return foundIn(contents, {}, `${location} is a folder`);
	const text = Buffer.from(contents.value.content ?? "", "base64").toString();
	const lineCount = text === "" ? void 0 : text.replace(/\n$/, "").split("\n").length;
	return foundIn(contents, { lineCount }, `${location} exists`);
}
const hasDots = (path) => path.split("/").some((part) => /^\.{1,2}$/.test(part));
const escapePath = (path) => path.split("/").map(encodeURIComponent).join("/");
// src/outside/papers/doi.ts
var doi_exports = __exportAll({ connect: () => connect$3 });
const HANDLE = jsonFormat(object({ responseCode: literal([1, 200]) }), { isAbsent: (status, text) => status === 404 && /"responseCode"\s*:\s*100\b/.test(text) });
const titles = array(string()).default([]);
const WORK = jsonFormat(object({ message: object({
	title: titles,
	subtitle: titles
}) }));
const connect$3 = (http, env) => {
	const resolver = serviceFrom(env, "PLAN_CRITIC_DOI_URL", "https://doi.org");
	const crossref = serviceFrom(env, "PLAN_CRITIC_CROSSREF_URL", "https://api.crossref.org");
	const inTurn = pLimit(1);
	return async (id) => {
		const path = encodeURIComponent(id).replace("%2F", "/");
		const handle = await http.ask(resolver, `api/handles/${path}`, HANDLE);
		if (handle.outcome !== "found") return handle;
		const work = await inTurn(() => http.ask(crossref, `works/${path}`, WORK));
		const { title: [main] = [], subtitle = [] } = foundValue(work)?.message ?? {};
		if (!main) return foundIn(handle, {}, `${id} is registered`);
		const title = [main, ...subtitle.slice(0, 1)].join(": ").replace(/<\/?[a-z][^<>]*>/gi, "");
		return foundIn(work, { title }, title);
	};
};
// src/outside/registries/crates.ts
var crates_exports = __exportAll({ connect: () => connect$2 });
var import_semver = __toESM(require_semver(), 1);
const entrySchema = object({
	vers: string(),
	yanked: boolean().optional()
});
const INDEX_FILE = {
	accept: "text/plain, */*",
	maxBytes: MAX_LISTING_BYTES,
	isAbsent: (status) => [
		404,
		410,
		451
	].includes(status),
	parse: (text) => text.trim().split("\n").map((line) => entrySchema.parse(JSON.parse(line))).map(({ vers, yanked }) => ({
		version: vers,
		withdrawn: yanked ? "yanked" : void 0
	}))
};
const connect$2 = (http, env) => {
	const index = serviceFrom(env, "PLAN_CRITIC_CRATES_URL", "https://index.crates.io");
	return async (written, wanted, isPrivate) => {
		if (isPrivate) return keptPrivate(written);
		if (!/^[a-z][\w-]*$/i.test(written)) return notAsked(written, "crates.io allows no such name");
		let name = written.toLowerCase();
		let lookup = await http.ask(index, indexPath(name), INDEX_FILE);
		for (const spelling of unique([name.replaceAll("_", "-"), name.replaceAll("-", "_")])) {
			if (lookup.outcome !== "absent") break;
			const other = await http.ask(index, indexPath(spelling), INDEX_FILE);
			if (other.outcome !== "absent") [name, lookup] = [spelling, other];
		}
		if (lookup.outcome !== "found") return lookup;
		const latest = foundValue(resolve$2(lookup.value))?.version;
		return foundPackage(lookup, {
			name,
			latest,
			release: resolve$2(lookup.value, wanted)
		});
	};
};
function indexPath(name) {
	if (name.length <= 2) return `${name.length}/${name}`;
	return name.length === 3 ? `3/${name[0]}/${name}` : `${name.slice(0, 2)}/${name.slice(2, 4)}/${name}`;
}
function resolve$2(releases, wanted = "*") {
	const parts = wanted.split(",").map((part) => part.trim().replace(/^(?=\d[^*]*$)/, "^"));
	const range = import_semver.default.validRange(parts.join(" "));
	if (!range) return unreadableVersion(wanted);
	const fitting = releases.filter(({ version }) => import_semver.default.satisfies(version, range));
	const onlyPreReleases = wanted === "*" && fitting.length === 0;
	return bestRelease(onlyPreReleases ? releases.filter(({ version }) => import_semver.default.valid(version)) : fitting, import_semver.default.compare);
}
// src/outside/registries/go.ts
var go_exports = __exportAll({ connect: () => connect$1 });
var import_picomatch = __toESM(require_picomatch(), 1);
const PATH = /^[a-z\d][a-z\d.-]*(?:\/[\w~-][\w.~-]*)*$/i;
const isAbsent = (status, text) => (status === 404 || status === 410) && !/timed out|timeout|deadline exceeded|temporarily/i.test(text);
const LIST = {
	accept: "text/plain",
	isAbsent,
	parse(text) {
		const versions = text.split("\n").flatMap((line) => line.trim().split(" ")[0] || []);
		if (!versions.every((version) => import_semver.default.valid(version))) throw new Error("not a list of versions");
		return versions;
	}
};
const INFO = jsonFormat(object({ Version: string().refine((version) => import_semver.default.valid(version)) }), { isAbsent });
const GO_MOD = {
	accept: "text/plain",
	parse: (text) => text
};
const connect$1 = async (http, env) => {
	const setting = await goSettings(env);
	const addresses = (setting("GOPROXY") || "https://proxy.golang.org").split(/[,|]/).map((proxy) => proxy.trim()).filter((proxy) => /^https?:/.test(proxy));
	const globs = `${setting("GOPRIVATE")},${setting("GONOPROXY")}`.split(",").flatMap((glob) => glob.trim() || []);
	const isKept = (0, import_picomatch.default)(globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`]));
	return async (path, wanted, isPrivate) => {
		if (!PATH.test(path)) return notAsked(path, "Go allows no such module path");
		if (isPrivate) return keptPrivate(path);
		if (isKept(path)) return keptPrivate(path, "GOPRIVATE or GONOPROXY");
		const refusals = [];
		for (const address of addresses) for (const name of modulesThatMayHold(path)) {
			const ask = (file, format) => http.ask(serviceAt(address, "GOPROXY"), escapeCapitals(`${name}/${file}`), format);
			const list = await ask("@v/list", LIST);
			if (list.outcome === "unavailable") return list;
			if (list.outcome === "absent") refusals.push(list);
			else if (/^\/v\d+$/.test(path.slice(name.length))) refusals.push(inconclusive(list, `${name} exists, but the proxy knows no such major version of it`));
			else {
				const latest = newest(list.value) ?? foundValue(await ask("@latest", INFO))?.Version;
				const release = await resolve$1(ask, list.value, latest, wanted);
				if (release.outcome !== "absent") return foundPackage(list, {
					name,
					latest,
					release
				});
				refusals.push(foundPackage(list, {
					name,
					latest,
					release
				}));
			}
		}
		return refusals.find(({ outcome }) => outcome !== "absent") ?? refusals[0] ?? notAsked(path, "GOPROXY names no proxy");
	};
};
const escapeCapitals = (text) => text.replace(/[A-Z]/g, (capital) => `!${capital.toLowerCase()}`);
function modulesThatMayHold(path) {
	const parts = path.split("/");
	const shortest = /^(?:github\.com|bitbucket\.org|golang\.org)\//.test(path) ? 3 : 1;
	return parts.map((_, index) => parts.length - index).filter((length) => length >= Math.min(shortest, parts.length)).map((n) => parts.slice(0, n).join("/"));
}
function newest(versions) {
	const newestFirst = versions.toSorted(import_semver.default.rcompare);
	return newestFirst.find((version) => !import_semver.default.prerelease(version)) ?? newestFirst[0];
}
function nearest(versions, query) {
	const [, operator = "", bound = ""] = /^([<>]=?)(.*)/.exec(query) ?? [];
	const target = import_semver.default.valid(bound) ?? import_semver.default.coerce(bound);
	if (!target) return unreadableVersion(query);
	const fitting = versions.filter((version) => import_semver.default.cmp(version, operator, target)).sort(operator.startsWith(">") ? import_semver.default.compare : import_semver.default.rcompare);
	const best = fitting.find((version) => !import_semver.default.prerelease(version)) ?? fitting[0];
	return best ? found(best) : absent;
}
async function resolve$1(ask, versions, latest, wanted = "latest") {
	const version = await versionFor(ask, versions, latest, wanted.replace(/^(?=\d+\.)/, "v"));
	if (version.outcome !== "found") return version;
	const goMod = latest && foundValue(await ask(`@v/${latest}.mod`, GO_MOD)) || "";
	return found({
		version: version.value,
		withdrawn: withdrawnBy(goMod, version.value)
	});
}
async function versionFor(ask, versions, latest, wanted) {
	if (/^(?:latest|upgrade|patch)$/.test(wanted)) return latest ? found(latest) : unavailable("it lists no version");
	if (/^v\d+(?:\.\d+)?$/.test(wanted)) {
		const best = newest(versions.filter((version) => version.startsWith(`${wanted}.`)));
		return best ? found(best) : absent;
	}
	if (/^[<>]/.test(wanted)) return nearest(versions, wanted);
	const listed = versions.find((version) => version.replace("+incompatible", "") === wanted);
	if (listed) return found(listed);
	const info = await ask(`@v/${encodeURIComponent(wanted).replace("%2B", "+")}.info`, INFO);
	return info.outcome === "found" ? found(info.value.Version) : info;
}
function withdrawnBy(goMod, version) {
	const code = goMod.replace(/\/\/.*/g, "");
	for (const [, block, line] of code.matchAll(/^retract\s*(?:\(([^)]*)\)|(.*))/gm)) for (const [, low = "", high = low] of (block ?? line ?? "").matchAll(/(v[\w.+-]+)(?:\s*,\s*(v[\w.+-]+))?/g)) if (import_semver.default.satisfies(version, `>=${low} <=${high}`, { includePrerelease: true })) return "retracted";
	const header = /^[\s\S]*?^module\b.*/m.exec(goMod)?.[0] ?? "";
	const notice = /\/\/\s*Deprecated:(.*)/.exec(header);
	return notice ? withdrawal("deprecated", notice[1]) : void 0;
}
// src/outside/registries/npm.ts
var npm_exports = __exportAll({ connect: () => connect });
const NAME = /^(?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;
const published = object({
	"dist-tags": record(string(), string()).default({}),
	versions: record(string(), object({ deprecated: unknown().optional() }))
});
const unpublished = object({ time: object({ unpublished: object({}) }) });
const PACKUMENT = jsonFormat(union([published, unpublished]), {
	accept: "application/vnd.npm.install-v1+json, application/json;q=0.8",
	maxBytes: MAX_LISTING_BYTES
});
const connect = async (http, env) => {
	const setting = await npmSettings(env);
	return async (name, wanted, isPrivate) => {
		if (!NAME.test(name)) return notAsked(name, "npm allows no such name");
		const scope = /^@[^/]+/.exec(name)?.[0];
		const ofScope = scope && await setting(`${scope}:registry`);
		if (isPrivate && !ofScope) return keptPrivate(name);
		const address = ofScope || await setting("registry");
		if (!address) return notAsked(name, "npm did not say which registry it uses; install npm or set npm_config_registry");
		const lookup = await http.ask(serviceAt(address, "npm's registry"), name.replace("/", "%2F"), PACKUMENT);
		if (lookup.outcome === "absent" && ofScope) return inconclusive(lookup, `the registry for ${scope} may show it only to those who log in`);
		if (lookup.outcome !== "found") return lookup;
		if ("time" in lookup.value) return {
			...absent,
			receipt: {
				...lookup.receipt,
				excerpt: `${name} was unpublished`
			}
		};
		const { latest } = lookup.value["dist-tags"];
		return foundPackage(lookup, {
			name,
			latest,
			release: resolve(lookup.value, wanted)
		});
	};
};
function resolve(packument, wanted = "*") {
	const tags = new Map(Object.entries(packument["dist-tags"]));
	const releases = Object.entries(packument.versions).map(([version, { deprecated }]) => ({
		version,
		withdrawn: deprecated ? withdrawal("deprecated", deprecated) : void 0
	}));
	const tagged = releases.find(({ version }) => version === tags.get(wanted === "*" ? "latest" : wanted));
	if (tagged) return found(tagged);
	if (!import_semver.default.validRange(wanted, true)) return unreadableVersion(wanted);
	const range = new import_semver.default.Range(wanted, {
		loose: true,
		includePrerelease: wanted === "*"
	});
	const fitting = releases.filter(({ version }) => range.test(version));
	const latest = fitting.find(({ version }) => version === tags.get("latest"));
	return latest ? found(latest) : bestRelease(fitting, import_semver.default.compareLoose);
}
export { CodeLookups, GrowingRegistry, Memory, REQUEST_GUIDE, accountFor, answerFormat, askForRemarks, auditJob, crates_exports, deliverFailure, deliverReview, diagnosticOf, digestOf, doctor_exports, doi_exports, excerpt, fewOf, go_exports, hasModelBlocker, holds, init_exports, isSound, jsonSchema, locate, nothing, npm_exports, numbered, packed, planQuote, proofIn, raiseConcerns, rangesOf, readGitHub, readSummary, remarksOf, requestSchema, sentences, shortText, taskJob, textOf, tryToPost, unitsOf, widened, withDiagnostics };
