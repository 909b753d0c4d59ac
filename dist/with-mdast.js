import { CouldNotRun, EXIT_CODES, SETTINGS_PATHS, chunks, concludeReport, groupBy, memoize, memoizeWeakly, unique, uniqueBy } from "./start.js";
import { classifier, loadPolicy, parseWithin, policyPaths, reviewChange, withServices } from "./review.js";
import { CheckRun, Conversation, ID_MEMORY_SECONDS, SWEEP_TITLE, attempt, beginCheck, compare, concludeCheck, explain, failedReport, findAnchors, fullName, getPull, isDenied, isMarked, isOutage, listOpenPulls, listRefs, markedBody, newItems, ownedBy, paragraphs, prose, readContents, readMarker, readMemory, renderHelp, renderSweepIssue, renderSweepNews, sealMemory, sharedOnGitHub, shownVerdict, siteAt, statusOf, sweepList, sweepRepository, taskOf, tryTwice, withClone, withNotes, workOfRun, writeMarker } from "./extras.js";
import { _enum, array, boolean, discriminatedUnion, int, literal, object, string, union } from "./zod.js";
import { fromMarkdown, gfm, gfmFromMarkdown } from "./mdast.js";
import { deliverFailure, deliverReview, hasModelBlocker, readSummary, tryToPost } from "./with-zod.js";
import { absent, found } from "./workspace.js";
import { createHash } from "node:crypto";
// src/github/command-syntax.ts
const COMMAND = /^\s*\/critic(?:\s+(\S+)(?:\s+(.*))?)?$/i;
const WAIVER = /^`?([0-9a-f]{6})`?[:,]?(?:\s+(\S.*))?$/i;
const LONGEST_COMMENT = 4e3;
const PARSE_MILLISECONDS = 5e3;
const mayHoldCommand = (body) => typeof body === "string" && /\/critic\b/i.test(body) && !isMarked(body);
const mayHoldWaiver = (body) => mayHoldCommand(body) && /\/critic\s+waive\b/i.test(body);
function parseCommands(body) {
	if (!mayHoldCommand(body)) return [];
	const text = body.replace(/\r\n?/g, "\n").trimStart().slice(0, LONGEST_COMMENT);
	const lines = text.split("\n");
	return paragraphsOf(text).flatMap(({ position, children }) => {
		const markup = children.filter(({ type }) => type !== "text" && type !== "break").flatMap((node) => node.position ?? []);
		const isOpen = (line) => !markup.some(({ start, end }) => start.line < line && line <= end.line);
		const first = position?.start.line ?? 1;
		return lines.slice(first - 1, position?.end.line).flatMap((line, index) => isOpen(first + index) && parseLine(line) || []);
	});
}
function paragraphsOf(text) {
	const root = parseWithin(PARSE_MILLISECONDS, () => fromMarkdown(text, {
		extensions: [gfm()],
		mdastExtensions: [gfmFromMarkdown()]
	}));
	return typeof root === "string" ? [] : root.children.filter((node) => node.type === "paragraph" || node.type === "heading");
}
function parseLine(line) {
	const match = COMMAND.exec(line.trimEnd());
	if (!match) return void 0;
	const [, word = "help", rest = ""] = match;
	const name = word.toLowerCase().replace(/[.,!]$/, "");
	if (name === "rerun" || name === "help") return { name };
	if (name !== "waive") return {
		name: "help",
		problem: `There is no command called \`${word}\`.`
	};
	const [, id, reason] = WAIVER.exec(rest) ?? [];
	if (!id) return {
		name: "help",
		problem: "A waiver starts with the finding's id, which has six characters."
	};
	if (!reason) return {
		name: "help",
		problem: "A waiver needs a reason, on the same line as the id."
	};
	return {
		name,
		id: id.toLowerCase(),
		reason
	};
}
// src/github/waivers.ts
const LAST_EDITS = "query($ids: [ID!]!) { nodes(ids: $ids) { ... on IssueComment { id lastEditedAt } } }";
async function readWaivers(conversation, comments) {
	const accessOf = memoize((login) => conversation.accessOf(login).catch(unknownIfDenied));
	const offers = [];
	for (const comment of comments) {
		if (comment.user?.type !== "User" || !mayHoldWaiver(comment.body)) continue;
		const access = await accessOf(comment.user.login);
		if (access !== "none") offers.push({
			...comment,
			by: comment.user.login,
			access
		});
	}
	const edited = await findEdited(conversation.host, offers);
	return offers.flatMap(({ body, by, access, html_url: url, node_id }) => parseCommands(body).filter((command) => command.name === "waive").map(({ id, reason }) => ({
		id,
		by,
		reason,
		url,
		access,
		edited: edited.has(node_id)
	})));
}
function unknownIfDenied(error) {
	if (isDenied(error)) return "unknown";
	throw error;
}
async function findEdited({ api }, comments) {
	const edited = new Set(comments.filter((c) => c.updated_at !== c.created_at).map((c) => c.node_id));
	for (const page of chunks(comments, 100)) {
		const { nodes } = await api.graphql(LAST_EDITS, { ids: page.map(({ node_id }) => node_id) }).catch((error) => {
			if (isDenied(error) || error.name === "GraphqlResponseError") return { nodes: [] };
			throw error;
		});
		for (const node of nodes ?? []) if (node?.lastEditedAt === null) edited.delete(node.id);
		else if (node) edited.add(node.id);
	}
	return edited;
}
function objection({ access, edited, by }, { waivers: rules }, author) {
	if (access === "unknown") return "this token may not look up their access";
	if (edited) return "its comment was edited; post it again as a new comment";
	if (access === "admin") return void 0;
	if (rules.who === "admin") return "the settings let only admins waive";
	return by === author && !rules.author ? "the author of a pull request may waive only as an admin" : void 0;
}
const grantWaivers = (offered, settings, author) => offered.filter((waiver) => !objection(waiver, settings, author));
function withRefusals(report, offered, settings, author) {
	const standing = new Set(report.plans.flatMap(({ findings }) => findings.filter((f) => !f.waived).map((f) => f.id)));
	const notes = offered.flatMap((waiver) => {
		const why = standing.has(waiver.id) && objection(waiver, settings, author);
		return why ? `The waiver of \`${waiver.id}\` by \`${waiver.by}\` does not count: ${why}.` : [];
	});
	return withNotes(report, unique(notes));
}
// src/github/assess.ts
async function runCritic(host, critic, change, { published, modelWithheld, waivers, conversation, author }) {
	if (host.inputError) throw host.inputError;
	let offered = waivers ?? [];
	const granted = async (settings) => {
		if (conversation) offered = await readWaivers(conversation, await conversation.list());
		return grantWaivers(offered, settings, author);
	};
	const overrides = { shared: sharedOnGitHub(host.api, host.repo.owner) };
	const operator = {
		...host.operator,
		github: {
			...host.operator.github,
			token: await host.token()
		}
	};
	const options = {
		repository: fullName(host),
		published,
		modelWithheld,
		progress: host.progress
	};
	const outcome = await withServices(operator, options, (services) => critic({
		...change,
		waivers: granted,
		overrides
	}, services));
	return {
		...outcome,
		report: withRefusals(outcome.report, offered, outcome.settings, author)
	};
}
async function assess(host, { head, base, pull, waivers, memory }, circumstances) {
	const settings = base.policy?.settings;
	const known = settings && await compare(host, base.tip, head);
	if (settings && known?.paths && !holdsPlanOrPolicy(known.paths, settings)) return {
		report: concludeReport([]),
		settings,
		memory,
		advisory: false,
		files: new Map(),
		anchors: new Map()
	};
	host.progress(`Fetching ${head.slice(0, 7)}`);
	return withClone(host, async (clone) => {
		const [tip] = await clone.fetch(base.tip, head, ...known ? [known.mergeBase] : []);
		const [mergeBase] = await clone.fetch((known ?? await compare(host, tip, head)).mergeBase);
		const change = {
			git: clone.git,
			base: clone.snapshot(mergeBase),
			head: clone.snapshot(head),
			tip: tip === mergeBase ? void 0 : clone.snapshot(tip),
			task: pull && await taskOf(host, pull),
			memory
		};
		const outcome = await runCritic(host, reviewChange, change, {
			...circumstances,
			waivers,
			author: pull?.author
		});
		const anchors = await findAnchors(change, outcome);
		return {
			...outcome,
			advisory: isAdvisory(outcome),
			files: await change.head.entries(),
			anchors
		};
	});
}
function holdsPlanOrPolicy(paths, settings) {
	const [kindOf, policy] = [classifier(settings), policyPaths(settings)];
	return paths.some((path) => kindOf(path) || policy.includes(path));
}
const isAdvisory = ({ report, settings }) => settings.mode === "advisory" && report.verdict === "REQUEST-REVISION" && !report.plans.some(({ kind, verdict }) => kind === "settings" && verdict !== "APPROVE");
// src/github/inputs.ts
async function readInputs(host, pull, tip) {
	const conversation = new Conversation(host, pull.number);
	const comments = await conversation.list();
	const waivers = await readWaivers(conversation, comments);
	const { memory, shared, exists, reviewed } = await readSummary(host, comments);
	const inputs = {
		pull,
		base: await baseAt(host, tip ?? await tipOf(host, pull)),
		waivers,
		shared,
		staleSummary: exists && reviewed !== pull.head
	};
	if (!host.operator.model) return inputs;
	const lostBlocker = pull.fork && !memory && await hasModelBlocker(host, pull);
	return {
		...inputs,
		memory,
		lostBlocker
	};
}
async function tipOf({ api, repo }, { open, baseRef, baseCommit }) {
	if (!open) return baseCommit;
	return api.rest.git.getRef({
		...repo,
		ref: `heads/${baseRef}`
	}).then(({ data }) => data.object.sha, () => `refs/heads/${baseRef}`);
}
const baseAt = (host, tip) => basesOf(host)(tip);
const basesOf = memoizeWeakly((host) => memoize(async (tip) => {
	if (tip.startsWith("refs/")) return { tip };
	const answer = async (path) => {
		const text = await readContents(host.api, fullName(host), path, tip);
		return [path, text === void 0 ? absent : found(text)];
	};
	const files = { read: async (paths) => new Map(await Promise.all(paths.map(answer))) };
	const shared = sharedOnGitHub(host.api, host.repo.owner);
	return {
		tip,
		policy: await loadPolicy(files, { shared }).catch(() => void 0)
	};
}));
function digestOf(all) {
	const parts = all.map(({ pull, base, waivers }) => [
		[
			pull.number,
			pull.baseRef,
			pull.draft,
			pull.title,
			pull.body
		],
		base.policy,
		waivers
	]);
	return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}
const storedIn = (all) => all.map(({ memory, lostBlocker, staleSummary }) => [memory ?? lostBlocker === true, staleSummary]).join();
const sameInputs = (a, b) => digestOf(a) === digestOf(b) && storedIn(a) === storedIn(b);
// src/github/settle.ts
const MOST_ROUNDS = 10;
async function settle(host, check, gate) {
	const { subject } = gate;
	const writable = await beginCheck(host, check, subject);
	try {
		if (host.inputError) throw host.inputError;
		if (writable) return await goRound(host, check, gate);
		const { report, advisory } = await gate.review(await gate.read());
		return {
			commit: subject.head,
			report,
			advisory,
			posted: false
		};
	} catch (error) {
		if (host.willRetry?.(error)) {
			await beginCheck(host, check, subject);
			throw error;
		}
		const report = failedReport(error);
		if (!writable) return {
			commit: subject.head,
			report,
			posted: false
		};
		return concludeCheck(check, subject, {
			report,
			url: await gate.explainFailure?.(error)
		});
	}
}
async function goRound(host, check, gate) {
	let inputs = await gate.read();
	async function holdStill() {
		const before = inputs;
		inputs = await gate.read();
		return sameInputs(before, inputs);
	}
	for (let round = 1; round <= MOST_ROUNDS; round++) {
		const { post, ...result } = await gate.review(inputs);
		if (!await holdStill()) continue;
		const posted = await post?.();
		inputs = posted?.inputs ?? inputs;
		if (posted?.url && shownVerdict(result) === "APPROVE" && !await holdStill()) continue;
		const subject = {
			...gate.subject,
			digest: digestOf(inputs)
		};
		const gated = await concludeCheck(check, subject, {
			...result,
			url: posted?.url
		});
		if (!gated.posted || await holdStill()) return gated;
		await beginCheck(host, check, gate.subject);
	}
	throw new Error("The pull request kept changing during the review");
}
async function isSettled(check, head, read) {
	try {
		const digest = await check.answered?.(head);
		if (digest === void 0) return false;
		const inputs = await read();
		return digest === digestOf(inputs) && !inputs.some(({ staleSummary }) => staleSummary);
	} catch {
		return false;
	}
}
// src/github/pull-gate.ts
const FORK_NOTICE = "This pull request comes from a fork, so the model waits for a maintainer's `/critic rerun`.";
const LOST_BLOCKER = new CouldNotRun("A model's finding was blocking, and its stored results are gone. A maintainer's `/critic rerun` asks it again.");
const MOVED_ON = new CouldNotRun("The pull request was pushed to or closed before this commit was reviewed.");
const withoutRetry = (host) => ({
	...host,
	willRetry: void 0
});
async function gatePull(host, check, target, requested = false) {
	return new PullGate(host, check, target, requested, []).run();
}
const isPullSettled = (host, check, target) => isSettled(check, target.head, () => readAt(host, target));
async function gateRemaining(host, check, head, outer = []) {
	const pull = (await listOpenPulls(host)).find((open) => open.head === head);
	return pull && new PullGate(host, check, pull, false, outer).run();
}
async function readAt(host, { head, number }) {
	const others = (await listOpenPulls(host)).filter((pull) => pull.number !== number);
	const pulls = [await getPull(host, number), ...others].filter((pull) => pull.open && pull.head === head);
	return readAll(host, pulls);
}
const readAll = (host, pulls) => Promise.all(pulls.toSorted((a, b) => a.number - b.number).map((pull) => readInputs(host, pull)));
var PullGate = class {
	host;
	check;
	requested;
	outer;
	subject;
	last = { report: failedReport(MOVED_ON) };
	commented = new Set();
	present = [];
	unsaved = new Map();
	constructor(host, check, { head, number }, requested, outer) {
		this.host = host;
		this.check = check;
		this.requested = requested;
		this.outer = outer;
		this.subject = {
			head,
			number
		};
	}
	async run() {
		const { host, check } = this;
		try {
			return await settle(host, check, this);
		} finally {
			for (const number of this.commented) {
				if (this.present.includes(number)) continue;
				const pull = await tryTwice(() => getPull(host, number));
				if (pull.open && pull.head !== this.subject.head) await gatePull(withoutRetry(host), check, pull);
			}
		}
	}
	async read() {
		this.present = [];
		const inputs = await readAt(this.host, this.subject);
		this.present = inputs.map(({ pull }) => pull.number);
		return inputs;
	}
	async review(inputs) {
		const all = [];
		for (const each of inputs) all.push(await this.judge(each));
		const isOwn = ({ inputs }) => Number(inputs.pull.number === this.subject.number);
		const rank = (judged) => 2 * EXIT_CODES[shownVerdict(judged)] + Number(judged.advisory === true);
		const [worst] = all.toSorted((a, b) => rank(b) - rank(a) || isOwn(b) - isOwn(a));
		if (!worst) return this.last;
		const note = `Pull request ${worst.inputs.pull.number} has the same head and does not pass, so the check that they share stays red.`;
		const caveatFor = (judged) => shownVerdict(judged) === "APPROVE" && shownVerdict(worst) !== "APPROVE" ? note : void 0;
		this.last = {
			report: withNotes(worst.report, all.some(caveatFor) ? [note] : []),
			advisory: worst.advisory
		};
		const post = async () => {
			const posted = new Map();
			for (const judged of all) posted.set(judged, await this.post(judged, all.length > 1, caveatFor(judged)));
			return {
				inputs: [...posted.values()].map((each) => each.inputs),
				url: posted.get(worst)?.url
			};
		};
		return {
			...this.last,
			post
		};
	}
	async explainFailure(error) {
		const url = await explainFailure(this.host, this.subject, error);
		if (url) this.commented.add(this.subject.number);
		this.present = [];
		return url;
	}
	async judge(inputs) {
		const { pull } = inputs;
		const withheld = pull.fork && !(this.requested && pull.number === this.subject.number);
		const unsaved = this.unsaved.get(pull.number);
		const memory = unsaved && unsaved.from === inputs.memory ? unsaved.memory : inputs.memory;
		try {
			if (withheld && inputs.lostBlocker) throw LOST_BLOCKER;
			const circumstances = {
				published: true,
				modelWithheld: withheld ? FORK_NOTICE : void 0
			};
			const assessment = await assess(this.host, {
				...inputs,
				head: pull.head,
				memory
			}, circumstances);
			this.unsaved.set(pull.number, {
				from: inputs.memory,
				memory: assessment.memory
			});
			const hasNews = !withheld && assessment.memory !== inputs.memory;
			return {
				...assessment,
				memory: hasNews ? assessment.memory : void 0,
				inputs
			};
		} catch (error) {
			if (this.host.willRetry?.(error)) throw error;
			return {
				report: failedReport(error),
				error,
				inputs
			};
		}
	}
	async post(judged, isShared, caveat) {
		const { host, check, subject } = this;
		const { inputs } = judged;
		const waiting = [...this.outer, subject.head];
		if (inputs.shared && !waiting.includes(inputs.shared)) await gateRemaining(withoutRetry(host), check, inputs.shared, waiting);
		this.commented.add(inputs.pull.number);
		const state = { shared: isShared ? subject.head : void 0 };
		const summary = await ("error" in judged ? deliverFailure(host, inputs.pull, judged.error, state) : deliverReview(host, inputs.pull, judged, state, caveat));
		if (!summary) return { inputs };
		const memory = "memory" in judged && judged.memory ? summary.memory : inputs.memory;
		return {
			url: summary.url,
			inputs: {
				...inputs,
				memory,
				staleSummary: "error" in judged
			}
		};
	}
};
async function explainFailure(host, { head, number }, error) {
	const pull = await getPull(host, number).catch(() => void 0);
	return pull?.head === head ? (await deliverFailure(host, pull, error))?.url : void 0;
}
// src/github/queue-gate.ts
const QUEUE_BRANCH = /\/pr-(\d+)-([0-9a-f]+)$/;
const CIRCUMSTANCES = {
	published: true,
	modelWithheld: "The model is not asked in a merge queue, where a new opinion could eject an approved plan."
};
const numberOf = (ref) => Number(QUEUE_BRANCH.exec(ref)?.[1]);
async function readGroup(host, { ref, base }) {
	if (!numberOf(ref)) return [];
	return [{
		...await readInputs(host, await getPull(host, numberOf(ref)), base),
		staleSummary: false
	}];
}
function gateMergeGroup(host, check, group) {
	const { head } = group;
	return settle(host, check, {
		subject: {
			head,
			group
		},
		read: () => readGroup(host, group),
		async review([inputs]) {
			const base = await baseAt(host, group.base);
			const { report, advisory } = await assess(host, {
				...inputs,
				base,
				head
			}, CIRCUMSTANCES);
			return {
				report,
				advisory
			};
		}
	});
}
const isGroupSettled = (host, check, group) => isSettled(check, group.head, () => readGroup(host, group));
async function listMergeGroups(host, number) {
	return (await listRefs(host, "refs/heads/gh-readonly-queue/*")).flatMap(({ ref, commit }) => {
		const base = QUEUE_BRANCH.exec(ref)?.[2];
		return base && (number === void 0 || numberOf(ref) === number) ? {
			kind: "group",
			head: commit,
			base,
			ref
		} : [];
	});
}
// src/github/sweep.ts
const ISSUES_OFF = 410;
const MOST_IDS = 1500;
const markerSchema = object({ listed: array(string()).nullish() });
function listedIn(issue) {
	const { listed } = readMarker(issue, markerSchema) ?? {};
	if (!issue || listed === null) return void 0;
	return new Set(listed ?? issue.body?.match(/(?<=id `)[0-9a-f]{6}(?=`)/g));
}
const hasNoIssues = (error) => statusOf(error) === ISSUES_OFF || isDenied(error);
async function sweep(host) {
	const { default_branch: branch } = (await host.api.rest.repos.get(host.repo)).data;
	const issue = await findIssue(host);
	const { commit, outcome } = await withClone(host, async (clone) => {
		const [commit] = await clone.fetch(`refs/heads/${branch}`);
		const change = {
			git: clone.git,
			head: clone.snapshot(commit),
			memory: readMemory(host, issue)
		};
		const conversation = issue && new Conversation(host, issue.number);
		return {
			commit,
			outcome: await runCritic(host, sweepRepository, change, {
				published: true,
				conversation
			})
		};
	});
	try {
		const seen = listedIn(await findIssue(host));
		const number = await tryTwice(() => postIssue(host, commit, outcome, seen), hasNoIssues);
		const fresh = newItems(sweepList(outcome.report).items, seen);
		if (number && fresh.length > 0) await new Conversation(host, number).post(writeMarker("reply", {}) + renderSweepNews(fresh, siteAt(host, commit)));
		return {
			commit,
			report: outcome.report,
			posted: true
		};
	} catch (error) {
		if (!hasNoIssues(error)) throw error;
		host.warn(`The sweep has no issue to write to: it needs issues turned on, and \`issues: write\`. ${explain(error)}`);
		return {
			commit,
			report: outcome.report,
			posted: false
		};
	}
}
async function findIssue(host) {
	const { api, repo } = host;
	const query = {
		...repo,
		creator: await host.login(),
		state: "all",
		direction: "asc",
		per_page: 100
	};
	try {
		for await (const { data } of api.paginate.iterator(api.rest.issues.listForRepo, query)) {
			const [issue] = await ownedBy(host, "sweep", data.filter((item) => !item.pull_request));
			if (issue) return issue;
		}
	} catch (error) {
		if (!hasNoIssues(error)) throw error;
	}
}
async function postIssue(host, commit, { report, memory }, seen) {
	const { api, repo } = host;
	const issue = await findIssue(host);
	const sealed = sealMemory(host, memory ?? readMemory(host, issue));
	const ids = sweepList(report).items.flatMap(({ findings }) => findings.map(({ id }) => id));
	const unfinished = report.verdict === "COULD-NOT-RUN";
	const listed = unique([...ids, ...unfinished && seen || []]);
	const data = { listed: listed.length > MOST_IDS ? null : listed };
	const body = markedBody({
		kind: "sweep",
		data,
		memory: sealed
	}, (limit, notes) => renderSweepIssue(withNotes(report, notes), siteAt(host, commit), limit, seen));
	const state = ids.length > 0 || unfinished ? "open" : "closed";
	if (!issue && state === "open") await api.rest.issues.create({
		...repo,
		title: SWEEP_TITLE,
		body
	});
	if (issue && (issue.body !== body || issue.state !== state)) await api.rest.issues.update({
		...repo,
		issue_number: issue.number,
		body,
		state
	});
	return issue?.number;
}
// src/github/commands.ts
const replySchema = object({ to: int() });
async function obey(host, work, check) {
	const all = parseCommands(work.body);
	const commands = work.withdrawn ? all.filter(({ name }) => name === "waive") : all;
	if (commands.length === 0 || !await isOurBusiness(host, work)) return void 0;
	if (work.withdrawn) return (await review$1(host, work, commands, check)).gated;
	const conversation = new Conversation(host, work.number);
	const allowed = await tryTwice(() => conversation.accessOf(work.author)) !== "none";
	await react(host, work, allowed ? "+1" : "confused");
	if (!allowed) {
		host.progress(`${work.author} has no write access, so the command is ignored`);
		return;
	}
	const { gated, notes } = await review$1(host, work, commands, check);
	const problems = commands.flatMap((command) => command.name === "help" && command.problem || []);
	const answer = paragraphs(...[...notes, ...idleWaivers(commands, gated?.report)].map(prose), commands.some(({ name }) => name === "help") && renderHelp(problems));
	if (answer) await reply(conversation, work, answer);
	return gated;
}
async function isOurBusiness(host, { issue }) {
	return !issue || (await ownedBy(host, "sweep", [{
		body: issue.opening,
		user: { login: issue.author }
	}])).length > 0;
}
async function review$1(host, work, commands, check) {
	if (commands.every(({ name }) => name === "help")) return { notes: [] };
	if (work.issue) try {
		return {
			gated: await sweep(host),
			notes: []
		};
	} catch (error) {
		if (!host.willRetry?.(error)) await replyWithFailure(host, work, error);
		throw error;
	}
	const { number } = work;
	const head = await findHead(host, number);
	if (!head) return { notes: ["This pull request is closed, so it is not reviewed."] };
	const requested = commands.some(({ name }) => name === "rerun");
	const gateOwn = async () => await isPullSettled(host, check, {
		head,
		number
	}) ? void 0 : gatePull(host, check, {
		head,
		number
	}, requested);
	const [own, queued] = await Promise.allSettled([gateOwn(), gateQueued(host, check, number)]);
	if (own.status === "rejected") throw own.reason;
	if (queued.status === "rejected") throw queued.reason;
	return {
		gated: own.value,
		notes: []
	};
}
function findHead(host, number) {
	return tryTwice(() => getPull(host, number)).then(({ open, head }) => open ? head : void 0, async (error) => (await listRefs(host, `refs/pull/${number}/head`).catch(() => []))[0]?.commit ?? Promise.reject(error));
}
async function gateQueued(host, check, number) {
	for (const group of await listMergeGroups(host, number)) if (!await isGroupSettled(host, check, group)) await gateMergeGroup(host, check, group);
}
function idleWaivers(commands, report) {
	if (!report || report.verdict === "COULD-NOT-RUN") return [];
	const findings = report.plans.flatMap((plan) => plan.findings);
	return commands.flatMap((command) => {
		if (command.name !== "waive") return [];
		const finding = findings.find(({ id }) => id === command.id);
		if (!finding) return `No finding has the id \`${command.id}\`. Each finding shows its id on its last line.`;
		return finding.waived ? [] : report.notes.filter((note) => note.includes(`\`${command.id}\``));
	});
}
async function react({ api, repo, warn }, { commentId }, content) {
	await api.rest.reactions.createForIssueComment({
		...repo,
		comment_id: commentId,
		content
	}).catch((error) => warn(`The command could not be acknowledged. ${explain(error)}`));
}
async function replyWithFailure(host, work, error) {
	const conversation = new Conversation(host, work.number);
	if (!await isOurBusiness(host, work) || await conversation.accessOf(work.author) === "none") return;
	await reply(conversation, work, prose(`The sweep could not run, so the list is as it was. ${explain(error)}`));
}
function reply(conversation, { commentId }, text) {
	return tryToPost(conversation.host, "The reply", async () => {
		if ((await ownedBy(conversation.host, "reply", await conversation.list())).some((comment) => readMarker(comment, replySchema)?.to === commentId)) return;
		await conversation.post(writeMarker("reply", { to: commentId }) + text);
	});
}
// src/github/events.ts
const commit = string().regex(/^[0-9a-f]{40,64}$/);
const account = object({
	login: string(),
	type: string()
});
const pullWork = object({
	kind: literal("pull"),
	number: int(),
	head: commit,
	before: commit.optional()
});
const groupWork = object({
	kind: literal("group"),
	head: commit,
	base: commit,
	ref: string()
});
const sweepWork = object({ kind: literal("sweep") });
const commentWork = object({
	kind: literal("comment"),
	number: int(),
	commentId: int(),
	author: string(),
	body: string(),
	withdrawn: boolean(),
	issue: object({
		author: string(),
		opening: string()
	}).optional()
});
function readPayload(schema, payload) {
	const result = schema.safeParse(payload);
	if (result.success) return result.data;
	const field = result.error.issues[0]?.path.join(".") || "payload";
	throw new CouldNotRun(`The event has no valid ${field}. Pass the event as GitHub sends it.`);
}
const pullEvent = object({
	pull_request: object({
		number: int(),
		head: object({ sha: commit })
	}),
	before: commit.optional()
});
function fromPullEvent(payload) {
	const { pull_request: pull, before } = readPayload(pullEvent, payload);
	return {
		kind: "pull",
		number: pull.number,
		head: pull.head.sha,
		before
	};
}
const groupEvent = object({ merge_group: object({
	head_sha: commit,
	base_sha: commit,
	head_ref: string()
}) });
function fromGroupEvent(payload) {
	const group = readPayload(groupEvent, payload).merge_group;
	return {
		kind: "group",
		head: group.head_sha,
		base: group.base_sha,
		ref: group.head_ref
	};
}
const commentEvent = object({
	action: string(),
	issue: object({
		number: int(),
		body: string().nullish(),
		user: account.nullable(),
		pull_request: object({}).nullish()
	}),
	comment: object({
		id: int(),
		body: string().nullable(),
		user: account.nullable()
	}),
	changes: object({ body: object({ from: string() }).optional() }).optional()
});
function fromCommentEvent(payload) {
	const { action, issue, comment, changes } = readPayload(commentEvent, payload);
	const body = action === "edited" ? changes?.body?.from : comment.body;
	if (comment.user?.type !== "User" || !mayHoldCommand(body)) return void 0;
	return {
		kind: "comment",
		number: issue.number,
		commentId: comment.id,
		author: comment.user.login,
		body,
		withdrawn: action !== "created",
		issue: issue.pull_request ? void 0 : {
			author: issue.user?.login ?? "",
			opening: issue.body?.split("\n", 1)[0] ?? ""
		}
	};
}
const relayEvent = object({ workflow_run: object({
	event: string(),
	head_sha: commit,
	head_branch: string().nullable(),
	head_repository: object({ owner: object({ login: string() }) }).nullable()
}) });
function fromRelayEvent(payload) {
	const run = readPayload(relayEvent, payload).workflow_run;
	if (run.event !== "pull_request") return void 0;
	const owner = run.head_repository?.owner.login;
	return {
		head: run.head_sha,
		branch: owner && run.head_branch ? `${owner}:${run.head_branch}` : void 0
	};
}
// src/github/action-events.ts
async function gateFound(host, check, commit, find) {
	let pulls;
	try {
		pulls = (await find()).filter(({ open }) => open);
	} catch (error) {
		return concludeCheck(check, { head: commit }, { report: failedReport(error) });
	}
	let gated;
	for (const pull of uniqueBy(pulls, ({ head }) => head)) gated = await gatePull(host, check, pull);
	const remaining = pulls.some(({ head }) => head === commit) ? void 0 : await gateRemaining(host, check, commit);
	return gated ?? remaining;
}
const onPull = (host, check, payload) => {
	const { number, head } = fromPullEvent(payload);
	return gateFound(host, check, head, async () => [await getPull(host, number)]);
};
const onRelay = async (host, check, payload) => {
	const run = fromRelayEvent(payload);
	const find = async () => (await listOpenPulls(host, run?.branch)).filter(({ head }) => run?.branch || head === run?.head);
	return run && gateFound(host, check, run.head, find);
};
const onComment = async (host, check, payload) => {
	const work = fromCommentEvent(payload);
	const gated = work && await obey(host, work, check);
	return gated && {
		...gated,
		isSweep: work?.issue !== void 0
	};
};
const onSweep = async (host) => ({
	...await sweep(host),
	isSweep: true
});
const HANDLERS = new Map([
	["pull_request", onPull],
	["pull_request_target", onPull],
	["workflow_run", onRelay],
	["issue_comment", onComment],
	["merge_group", (host, check, payload) => gateMergeGroup(host, check, fromGroupEvent(payload))],
	["schedule", onSweep],
	["workflow_dispatch", onSweep]
]);
function handleEvent(host, check, name, payload) {
	const handler = HANDLERS.get(name);
	if (handler) return handler(host, check, payload);
	throw new CouldNotRun(`plan-critic does not run on "${name}". Use one of: ${[...HANDLERS.keys()].join(", ")}.`);
}
// src/server/webhooks.ts
function listen(app, enqueue) {
	async function add({ id, payload }, work, requested = false) {
		const { installation, repository } = payload;
		if (!work || !installation || !repository?.owner) return;
		await enqueue({
			version: 1,
			installation: installation.id,
			owner: repository.owner.login,
			repo: repository.name,
			work,
			delivery: id,
			requested
		});
	}
	app.on([
		"pull_request.opened",
		"pull_request.synchronize",
		"pull_request.reopened",
		"pull_request.edited",
		"pull_request.ready_for_review",
		"pull_request.closed"
	], (event) => add(event, fromPullEvent(event.payload)));
	app.on("merge_group.checks_requested", (event) => add(event, fromGroupEvent(event.payload)));
	app.on([
		"issue_comment.created",
		"issue_comment.edited",
		"issue_comment.deleted"
	], (event) => add(event, fromCommentEvent(event.payload)));
	app.on([
		"installation.created",
		"installation.unsuspend",
		"installation_repositories.added"
	], ({ payload }) => enqueue({
		version: 1,
		survey: "backlog",
		installation: payload.installation.id
	}));
	app.on("push", async ({ payload: { commits, installation, ref, repository } }) => {
		const paths = commits.flatMap(({ added = [], modified = [], removed = [] }) => [
			...added,
			...modified,
			...removed
		]);
		if (!installation || !paths.some((path) => SETTINGS_PATHS.includes(path))) return;
		if (ref === `refs/heads/${repository.default_branch}`) await enqueue({
			version: 1,
			survey: "backlog",
			installation: installation.id
		});
	});
	app.on(["check_run.rerequested", "check_run.requested_action"], (event) => {
		const { external_id, head_sha } = event.payload.check_run;
		return add(event, workOfRun(external_id, head_sha), true);
	});
	app.on("check_suite.rerequested", (event) => add(event, {
		kind: "suite",
		head: event.payload.check_suite.head_sha
	}, true));
}
// src/server/jobs.ts
const version = literal(1);
const backlogWork = object({ kind: literal("backlog") });
const suiteWork = object({
	kind: literal("suite"),
	head: string()
});
const repositoryJob = object({
	version,
	installation: int(),
	owner: string(),
	repo: string(),
	work: discriminatedUnion("kind", [
		pullWork,
		groupWork,
		commentWork,
		sweepWork,
		backlogWork,
		suiteWork
	]),
	delivery: string().optional(),
	requested: boolean().optional(),
	slot: int().optional()
});
const surveyJob = object({
	version,
	survey: _enum(["backlog", "sweep"]),
	slot: int().optional(),
	installation: int().optional()
});
const jobSchema = union([repositoryJob, surveyJob]);
function laneOf(job) {
	if ("survey" in job) return job.survey;
	const { work } = job;
	const repository = `${job.owner}/${job.repo}`;
	if (work.kind === "backlog") return repository;
	if (work.kind === "group" || work.kind === "suite") return `${repository}@${work.head}`;
	if (work.kind === "sweep" || work.kind === "comment" && work.issue) return `${repository} sweep`;
	return `${repository}#${work.number}`;
}
// src/server/review-job.ts
async function runReviewJob(job, host, appId) {
	const gated = await review(job, host, new CheckRun(host, appId, job.delivery));
	if (gated?.posted === false) host.warn("The result could not be posted. Check the App's permissions against app.yml.");
	return {
		commit: gated?.commit,
		verdict: gated?.report.verdict,
		posted: gated?.posted
	};
}
async function review({ work, requested }, host, check) {
	if (work.kind === "pull") return reviewPull(host, check, work, requested);
	if (work.kind === "comment") return obey(host, work, check);
	if (work.kind === "sweep") return sweep(host);
	if (work.kind === "group" && !await isGroupSettled(host, check, work)) return gateMergeGroup(host, check, work);
}
async function reviewPull(host, check, work, requested = false) {
	const pull = await getPull(host, work.number).catch(async (error) => {
		if (await check.isGreen(work.head).catch(() => true)) await beginCheck(host, check, work);
		throw error;
	});
	const replaced = pull.head !== work.head;
	if (pull.open && replaced && pull.head === work.before) throw new Error("GitHub does not show the push yet");
	if (!pull.open || replaced) {
		await check.cancel(work.head);
		const remaining = await gateRemaining(host, check, work.head);
		if (!pull.open || !requested) return remaining;
	}
	return await isPullSettled(host, check, pull) ? void 0 : gatePull(host, check, pull, requested);
}
// src/server/job-runner.ts
var JobRunner = class {
	installations;
	appId;
	review;
	enqueue;
	log;
	constructor(installations, appId, review, enqueue, log) {
		this.installations = installations;
		this.appId = appId;
		this.review = review;
		this.enqueue = enqueue;
		this.log = log;
	}
	async run(job) {
		if ("survey" in job) return this.survey(job);
		const started = performance.now();
		const { work, slot } = job;
		let outcome = {};
		if (work.kind === "backlog") await this.reconcile(job);
		else if (work.kind === "suite") await this.rerunSuite(job, work.head);
		else outcome = await this.review(job);
		const ms = Math.round(performance.now() - started);
		this.log.info({
			lane: laneOf(job),
			work: work.kind,
			slot,
			...outcome,
			ms
		}, "Job done");
	}
	async giveUp(job, error) {
		const lane = laneOf(job);
		if (isOutage(error) && ("survey" in job || job.work.kind === "backlog")) throw error;
		if (!("survey" in job)) await this.concludeFailed(job, error).catch((second) => {
			if (isOutage(second)) throw second;
			this.log.error({
				lane,
				cause: explain(second)
			}, "The failure could not be reported");
		});
		this.log.error({
			lane,
			cause: explain(error)
		}, "Job failed");
	}
	async open(job) {
		const host = await this.installations.hostFor(job);
		return {
			host,
			check: new CheckRun(host, this.appId, job.delivery)
		};
	}
	async survey({ survey: kind, slot, installation }) {
		for await (const place of this.installations.places(installation)) {
			const id = slot === void 0 ? void 0 : `${kind} ${slot} ${place.owner}/${place.repo}`;
			await this.enqueue({
				version: 1,
				...place,
				work: { kind },
				slot
			}, id);
		}
	}
	async reconcile(job, onlyAt) {
		const { host, check } = await this.open(job);
		const open = (await listOpenPulls(host)).filter(({ head }) => !onlyAt || head === onlyAt);
		for (const [head, pulls] of groupBy(open, (pull) => pull.head)) {
			if (await isSettled(check, head, () => readAll(host, pulls))) continue;
			await this.enqueue({
				...job,
				work: {
					kind: "pull",
					number: pulls[0].number,
					head
				}
			});
		}
		if (onlyAt || open.length === 0) return;
		for (const work of await listMergeGroups(host)) await this.enqueue({
			...job,
			work
		});
	}
	async rerunSuite(job, head) {
		const [newest] = await (await this.open(job)).check.runsOn(head);
		const work = workOfRun(newest?.external_id, head);
		await (work ? this.enqueue({
			...job,
			work
		}) : this.reconcile(job, head));
	}
	async concludeFailed(job, error) {
		const { work } = job;
		const { host, check } = await this.open(job);
		const report = failedReport(error);
		if (work.kind === "group") await concludeCheck(check, {
			head: work.head,
			group: work
		}, { report });
		if (work.kind === "comment" && work.issue) return replyWithFailure(host, work, error);
		if (work.kind !== "pull" && work.kind !== "comment") return;
		const { number } = work;
		const known = work.kind === "pull" ? work.head : void 0;
		const head = await findHead(host, number).catch((second) => known ?? Promise.reject(second));
		if (known && head !== known) return check.cancel(known);
		const spoils = async (commit) => work.kind === "pull" || work.withdrawn || check.isOpen(commit);
		if (head && await spoils(head)) await concludeCheck(check, {
			head,
			number
		}, {
			report,
			url: await explainFailure(host, {
				head,
				number
			}, error)
		});
		for (const group of known ? [] : await listMergeGroups(host, number)) if (await spoils(group.head)) await concludeCheck(check, {
			head: group.head,
			group
		}, { report });
	}
};
// src/server/memory-queue.ts
function memoryQueue(handler, options) {
	const waiting = [];
	const running = new Map();
	const ids = new Set();
	let closed = false;
	function enqueue(entry) {
		waiting.push(entry);
		setImmediate(startNext);
	}
	function startNext() {
		if (closed || running.size >= options.concurrency) return;
		const index = waiting.findIndex(({ lane }) => !running.has(lane));
		const [entry] = index < 0 ? [] : waiting.splice(index, 1);
		if (entry) running.set(entry.lane, run(entry));
	}
	async function run(entry) {
		const pause = await attempt(handler, entry.job, entry.attempt, options);
		if (pause !== void 0) setTimeout(enqueue, pause, {
			...entry,
			attempt: entry.attempt + 1
		}).unref();
		running.delete(entry.lane);
		startNext();
	}
	return {
		async add(job, id) {
			if (id !== void 0) {
				if (ids.has(id)) return;
				ids.add(id);
				setTimeout(() => ids.delete(id), ID_MEMORY_SECONDS * 1e3).unref();
			}
			enqueue({
				job,
				lane: laneOf(job),
				attempt: 1
			});
		},
		async ping() {},
		async close() {
			closed = true;
			await Promise.all(running.values());
		}
	};
}
export { JobRunner, assess, explainFailure, gatePull, handleEvent, jobSchema, laneOf, listen, memoryQueue, readInputs, runReviewJob };
