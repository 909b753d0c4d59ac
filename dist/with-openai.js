import { __exportAll } from "./rolldown-runtime.js";
import { CouldNotRun, count, describeError, groupBy, once, shorten, unique, uniqueBy } from "./start.js";
import { DEFAULT_SETTINGS } from "./review.js";
import { Budget, Ledger, LimitReached, estimateTokens, joinParts, lookupOf, material } from "./extras.js";
import { boolean, int, object, string, tuple, unknown } from "./zod.js";
import { REQUEST_GUIDE, answerFormat, fewOf, jsonSchema, requestSchema } from "./with-zod.js";
import { foundValue, pLimit } from "./workspace.js";
import { APIConnectionError, APIError, OpenAI } from "./openai.js";
import { require_undici } from "./http.js";
import { setTimeout } from "node:timers/promises";
// src/model/client/failure.ts
var import_undici = require_undici();
const NO_QUOTA = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_exceeded/;
const TOO_LONG = /context.{0,12}(?:length|size|window)|too many tokens/i;
const LONGEST_WAIT_MS = 6e4;
const FIRST_WAIT_MS = 500;
const lacksQuota = ({ status, type, code }) => status === 402 || NO_QUOTA.test(`${type} ${code}`);
const refusesKey = ({ status, message }) => status === 401 || status === 403 || status === 400 && /\bAPI[ _]key\b/i.test(message);
const isBadRequest = (error) => error instanceof APIError && (error.status === 400 || error.status === 422) && !refusesKey(error);
function retryDelay(error, attempt) {
	if (!(error instanceof APIError) || lacksQuota(error)) return void 0;
	const { status = 0, headers } = error;
	if (!(error instanceof APIConnectionError) && status < 500 && ![
		408,
		409,
		429
	].includes(status)) return void 0;
	const asked = Number(headers?.get("retry-after") ?? NaN) * 1e3;
	if (asked > LONGEST_WAIT_MS) return void 0;
	return asked >= 0 ? asked : FIRST_WAIT_MS * 2 ** attempt;
}
function explainFailure(error, model, host, scrub) {
	const said = shorten(scrub(describeError(rootCause(error))), 200);
	const server = `The model's server at ${host}`;
	if (error instanceof APIConnectionError) return `${server} could not be reached (${said}). Check OPENAI_BASE_URL, and that the server is running.`;
	if (!(error instanceof APIError)) return `${server} did not answer as a Chat Completions server does (${said}). Check OPENAI_BASE_URL.`;
	if (lacksQuota(error)) return `${server} says that the account has no quota left. Add credit, or use another key.`;
	if (refusesKey(error)) return `${server} refused the key (${error.status}). Set OPENAI_API_KEY to a key that may use ${model}.`;
	if (error.status === 404) return `${server} does not know ${model} (${said}). Check the name and OPENAI_BASE_URL.`;
	if (TOO_LONG.test(said)) return `The request did not fit the context of ${model} (${said}). Lower model.contextTokens in the settings.`;
	if (isBadRequest(error)) return `${server} refused the request (${said}). Use a model that supports JSON Schema answers.`;
	return `${server} is busy or failing (${said}). Run the review again later.`;
}
function rootCause(error) {
	const cause = error?.cause;
	return cause && describeError(cause) !== "" ? rootCause(cause) : error;
}
// src/model/client/client.ts
const DEFAULT_SERVER = "https://api.openai.com/v1";
const ATTEMPTS = 3;
const SHORTEST_SECRET = 8;
const completionSchema = object({
	choices: tuple([object({
		finish_reason: string().nullish(),
		message: object({
			content: string().nullish(),
			refusal: string().nullish()
		})
	})], unknown()),
	usage: object({
		prompt_tokens: int().min(1),
		completion_tokens: int().min(0)
	}).nullable().catch(null)
});
var Sdk = class extends OpenAI {
	makeStatusError(status, body, message, headers) {
		return super.makeStatusError(status, Array.isArray(body) ? body[0] : body, message, headers);
	}
};
var ModelClient = class {
	access;
	timeoutSeconds;
	sdk;
	host;
	path;
	failure;
	dialect;
	constructor(access, timeoutSeconds) {
		this.access = access;
		this.timeoutSeconds = timeoutSeconds;
		const { apiKey, baseUrl = DEFAULT_SERVER } = access;
		const url = checkedServer(access, baseUrl);
		this.host = url.host;
		this.path = url.pathname.replace(/\/$/, "");
		this.dialect = {
			bounded: true,
			limit: baseUrl === DEFAULT_SERVER ? "max_completion_tokens" : "max_tokens"
		};
		const patient = {
			headersTimeout: 0,
			bodyTimeout: 0
		};
		const local = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname);
		const transport = {
			fetch: import_undici.fetch,
			fetchOptions: { dispatcher: new (local ? import_undici.Agent : import_undici.EnvHttpProxyAgent)(patient) }
		};
		this.sdk = new Sdk({
			...transport,
			apiKey: apiKey ?? "none",
			baseURL: baseUrl,
			maxRetries: 0,
			timeout: timeoutSeconds * 2e3,
			logLevel: "off"
		});
	}
	async complete(messages, name, schema, maxTokens) {
		const { choices, usage } = await this.send(({ bounded, limit }) => ({
			model: this.access.name,
			messages: messages.map(({ role, content }) => ({
				role,
				content: this.scrub(content)
			})),
			response_format: {
				type: "json_schema",
				json_schema: {
					name,
					strict: true,
					schema: jsonSchema(schema, { bounded })
				}
			},
			[limit]: maxTokens
		}));
		const [{ message, finish_reason: ending }] = choices;
		if (message.refusal || ending === "content_filter") {
			const why = shorten(this.scrub(message.refusal || "its content filter stopped it"), 200).replace(/\s+/g, " ");
			throw new CouldNotRun(`${this.access.name} refused to answer (${why}). Run it again, or name another model.`);
		}
		const text = this.scrub(message.content ?? "");
		return {
			text,
			cutOff: ending === "length",
			usage: {
				input: usage?.prompt_tokens ?? estimateTokens(messages.map(({ content }) => content).join("")),
				output: usage?.completion_tokens ?? estimateTokens(text)
			}
		};
	}
	async send(body) {
		const { name } = this.access;
		for (let attempt = 0; !this.failure; attempt++) {
			const signal = AbortSignal.timeout(this.timeoutSeconds * 1e3);
			const sent = { ...this.dialect };
			try {
				return readCompletion(await this.sdk.chat.completions.create(body(sent), { signal }));
			} catch (error) {
				const delay = signal.aborted || attempt + 1 >= ATTEMPTS ? void 0 : retryDelay(error, attempt);
				if (delay !== void 0) await setTimeout(delay);
				else if (sent.limit === "max_tokens" && isBadRequest(error) && String(error).includes("max_completion_tokens")) this.dialect.limit = "max_completion_tokens";
				else if (sent.bounded && isBadRequest(error)) this.dialect.bounded = false;
				else this.failure ??= new CouldNotRun(signal.aborted ? `${name} gave no answer within ${this.timeoutSeconds} s. Run the review again, or raise model.timeoutSeconds in the settings.` : explainFailure(error, name, this.host, (text) => this.scrub(text).replaceAll(this.path, "")));
			}
		}
		throw this.failure;
	}
	scrub(text) {
		const { apiKey = "" } = this.access;
		return apiKey.length < SHORTEST_SECRET ? text : text.replaceAll(apiKey, "[key]");
	}
};
function checkedServer({ name, apiKey, baseUrl }, address) {
	if (apiKey === void 0 && baseUrl === void 0) throw new CouldNotRun(`${name} is named without a key. Set OPENAI_API_KEY, or OPENAI_BASE_URL for your own server.`);
	if (/[^!-~]/.test(apiKey ?? "")) throw new CouldNotRun("OPENAI_API_KEY holds a space or a character that no key has. Copy the key again.");
	const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : void 0;
	if (url && !url.username && !url.password) return url;
	throw new CouldNotRun("OPENAI_BASE_URL is not an http or https address without a password. Write it as http://localhost:8080/v1.");
}
function readCompletion(body) {
	const error = body?.error;
	if (error) throw APIError.generate(Number(error.code) || 500, { error }, void 0, new Headers());
	const { data } = completionSchema.safeParse(body);
	if (!data) throw new Error("the answer holds no message");
	return data;
}
// src/model/client/model.ts
const LONGEST_ANSWER = 16e3;
var Model = class {
	name;
	budget;
	promptTokens;
	answerTokens;
	inTurn;
	client;
	constructor(access, limits) {
		this.name = access.name;
		this.budget = new Budget(limits.tokenBudget);
		this.answerTokens = Math.min(LONGEST_ANSWER, Math.ceil(limits.contextTokens / 4));
		this.promptTokens = limits.contextTokens - this.answerTokens;
		this.inTurn = pLimit(limits.concurrency);
		this.client = once(() => new ModelClient(access, limits.timeoutSeconds));
	}
	async ask(messages, name, schema, spent) {
		const size = sizeOf(messages);
		if (size > this.promptTokens) throw new LimitReached(`A prompt of about ${count(size, "token")} does not fit the model's context. Raise model.contextTokens in the settings.`);
		const { text, cutOff, usage, allowed } = await this.inTurn(() => this.budget.spend(size, this.answerTokens, (most) => this.client().complete(messages, name, schema, most)));
		spent(usage);
		if (cutOff && allowed < this.answerTokens) throw this.budget.exhausted();
		return cutOff ? { fault: "its JSON was cut off" } : parseAnswer(text, schema);
	}
};
const sizeOf = (messages) => estimateTokens(messages.map(({ content }) => content).join(""));
function parseAnswer(text, schema) {
	const said = text.replace(/^\s*<think>.*?<\/think>/s, "");
	let data;
	try {
		data = JSON.parse(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
	} catch {
		return { fault: "its JSON was malformed" };
	}
	const result = schema.safeParse(data);
	if (result.success) return { value: result.data };
	return { fault: `its JSON did not fit the schema at "${result.error.issues[0]?.path.join(".")}"` };
}
// src/model/probe.ts
var probe_exports = __exportAll({ probeModel: () => probeModel });
const LIMITS = {
	tokenBudget: 8e3,
	contextTokens: 8e3,
	concurrency: 1
};
const schema = object({ ready: boolean() });
async function probeModel(access, timeoutSeconds = DEFAULT_SETTINGS.model.timeoutSeconds) {
	const model = new Model(access, {
		...LIMITS,
		timeoutSeconds
	});
	const content = `Say that you are ready. ${answerFormat(schema)}`;
	const reply = await model.ask([{
		role: "user",
		content
	}], "probe", schema, () => {});
	if ("fault" in reply) throw new CouldNotRun(`${access.name} answered, but ${reply.fault}. Use a model that supports JSON Schema answers.`);
}
// src/model/conversation.ts
const LONGEST_LINE = 400;
const TAG_TOKENS = 40;
var Conversation = class {
	room;
	ledger = new Ledger();
	messages;
	unsent;
	constructor(instructions, prompt, room) {
		this.room = room;
		this.messages = [{
			role: "system",
			content: instructions
		}];
		this.unsent = [prompt];
	}
	get size() {
		return sizeOf(this.endingIn(""));
	}
	get free() {
		return this.room - this.size;
	}
	endingIn(question) {
		return [...this.messages, {
			role: "user",
			content: joinParts(...this.unsent, question)
		}];
	}
	recordTurn(answer) {
		this.messages.push({
			role: "user",
			content: joinParts(...this.unsent, "Ask for evidence, or report.")
		});
		this.messages.push({
			role: "assistant",
			content: JSON.stringify(answer)
		});
		this.unsent = [];
	}
	show(heading, { excerpts, remark = "" }, tokens, { always }) {
		const opening = shorten(`${heading}: ${remark}`.trim(), Math.max(200, Math.floor(tokens * 1.5)));
		const { receipts, cut } = this.receipts(excerpts, tokens - estimateTokens(opening));
		const known = receipts.length === 0 && excerpts.some(({ lines }) => lines.length > 0);
		const ending = cut ? `No room for ${cut} and after.` : known && "Those lines are shown above.";
		if (always || receipts.length > 0) this.unsent.push([
			opening,
			...receipts,
			ending
		].filter(Boolean).join("\n"));
		return receipts.length > 0;
	}
	find({ receipt, quote: written, line }) {
		const quote = written.replace(/^\d+\|/gm, "").trim();
		const place = this.ledger.find(receipt, quote, line);
		return place && {
			source: place.source.request,
			line: place.line,
			quote
		};
	}
	receipts(excerpts, tokens) {
		const receipts = [];
		let left = tokens;
		for (const parts of groupBy(excerpts, ({ source }) => source.locator).values()) {
			const [{ source }] = parts;
			const wanted = unique(parts.flatMap(({ lines }) => {
				const fresh = lines.filter((line) => !this.ledger.has(source, line));
				return fresh.length * 2 >= lines.length ? lines : fresh;
			}));
			const rows = [];
			if (wanted.length > 0) left -= TAG_TOKENS;
			for (const line of wanted.sort((a, b) => a - b)) {
				const text = shorten(source.lines[line - 1] ?? "", LONGEST_LINE);
				left -= estimateTokens(`${line}|${text}\n`);
				if (left < 0) break;
				rows.push([line, text]);
			}
			if (rows.length > 0) {
				const attributes = `id="${this.ledger.enter(source, rows)}" from=${JSON.stringify(source.locator)}`;
				receipts.push(material("receipt", rows.map((row) => row.join("|")).join("\n"), attributes));
			}
			if (rows.length < wanted.length) return {
				receipts,
				cut: `${source.request.target}:${wanted[rows.length]}`
			};
		}
		return { receipts };
	}
};
// src/model/runner.ts
const MOST_TURNS = 3;
const REQUESTS_PER_TURN = 8;
const JOB_TOKENS = 24e3;
const OPENING_TOKENS = 6500;
const LOOKUP_TOKENS = 900;
const SPARE_TOKENS = 400;
var ReportDiscarded = class extends CouldNotRun {};
async function settled(promises) {
	await Promise.allSettled(promises);
	return Promise.all(promises);
}
var Runner = class {
	model;
	evidence;
	progress;
	work;
	constructor(model, evidence, progress = () => {}) {
		this.model = model;
		this.evidence = evidence;
		this.progress = progress;
		const tokens = {
			input: 0,
			output: 0,
			budget: model.budget.limit
		};
		const lists = {
			jobs: [],
			sources: [],
			disagreements: [],
			discarded: []
		};
		this.work = {
			model: model.name,
			requests: 0,
			lookups: 0,
			tokens,
			...lists
		};
	}
	async run(question) {
		const { name, answer, lookupTokens = 0 } = question;
		const either = object({
			lookups: fewOf(REQUESTS_PER_TURN, requestSchema),
			report: answer.nullable()
		});
		const askOrReport = `If you have what you need, give your report and no look-ups. Otherwise give a null report and all the look-ups that you need, up to ${REQUESTS_PER_TURN}. You may get no other turn.\n${REQUEST_GUIDE}\n${answerFormat(either)}`;
		const report = `Now give your report. ${answerFormat(answer)}`;
		const talk = await this.open(question, estimateTokens(lookupTokens > 0 ? askOrReport : report) + SPARE_TOKENS);
		const record = {
			name,
			rounds: 1,
			lookups: 0,
			tokens: 0
		};
		const looked = {
			asked: [],
			postponed: []
		};
		const faults = new Set();
		let [turns, remark] = [lookupTokens > 0 ? MOST_TURNS : 0, ""];
		this.progress(`Asking ${this.model.name}: ${name}`);
		for (;;) {
			const schema = turns > 0 ? either : answer;
			const messages = talk.endingIn(joinParts(remark, turns > 0 ? askOrReport : report));
			const reply = await this.model.ask(messages, name, schema, ({ input, output }) => {
				if (record.tokens === 0) this.work.jobs.push(record);
				record.tokens += input + output;
				this.work.requests++;
				this.work.tokens.input += input;
				this.work.tokens.output += output;
				this.work.sources = unique([...this.work.sources, ...talk.ledger.entries.keys()]).sort();
			});
			let why = "fault" in reply ? reply.fault : void 0;
			if ("value" in reply) {
				const said = turns > 0 ? reply.value : {
					lookups: [],
					report: reply.value
				};
				if (said.report === null) {
					const lookups = uniqueBy(said.lookups, (one) => JSON.stringify(one)).slice(0, REQUESTS_PER_TURN);
					record.lookups += lookups.length;
					this.work.lookups += lookups.length;
					turns = await this.answer(talk, lookups, lookupTokens, looked) && record.tokens + 2 * talk.size + lookupTokens <= JOB_TOKENS ? turns - 1 : 0;
					continue;
				}
				why = doubt(question, said.report, talk);
				if (!why) return {
					answer: said.report,
					prove: (citations) => this.prove(talk, citations),
					...looked
				};
			}
			this.work.discarded.push({
				job: name,
				why: String(why)
			});
			const fault = "fault" in reply ? "form" : "integrity";
			if (faults.has(fault)) throw new ReportDiscarded(`The report of ${this.model.name} on the job "${name}" was discarded ${count(record.rounds, "time")}: ${why}. Run the review again, or name a stronger model.`);
			faults.add(fault);
			record.rounds++;
			remark = `An earlier report was discarded: ${why}. Be brief, copy each quote exactly, and claim only what you were shown.`;
		}
	}
	async open(question, closing) {
		const { instructions, prompt, exhibits, opening = [], lookupTokens } = question;
		const talk = new Conversation(instructions, prompt, this.model.promptTokens - closing);
		if (exhibits) talk.show("The cited lines", exhibits, Number.POSITIVE_INFINITY, { always: false });
		const end = talk.size + Math.min(OPENING_TOKENS, lookupTokens ? talk.free / 2 : talk.free);
		for (const { heading, fetch } of uniqueBy(opening, (lookup) => lookup.heading)) {
			const room = Math.min(LOOKUP_TOKENS, end - talk.size);
			if (room < 100) break;
			talk.show(heading, await fetch(), room, { always: false });
		}
		return talk;
	}
	async answer(talk, lookups, tokens, looked) {
		talk.recordTurn({
			lookups,
			report: null
		});
		const end = talk.size + Math.min(tokens, talk.free);
		const results = await Promise.all(lookups.map(async (one) => ({
			one,
			...await this.evidence.fetch(one)
		})));
		const length = ({ excerpts }) => excerpts.flatMap(({ lines }) => lines).length;
		looked.asked.push(...lookups);
		looked.postponed.push(...results.flatMap(({ one, postponed }) => postponed ? [one] : []));
		return results.sort((a, b) => length(a) - length(b)).map((result, index) => {
			const share = (end - talk.size) / (results.length - index);
			const { heading } = lookupOf(this.evidence, result.one);
			return talk.show(heading, result, share, { always: true }) || length(result) === 0;
		}).includes(true);
	}
	async prove(talk, citations) {
		const places = citations.flatMap((citation) => talk.find(citation) ?? []).slice(0, 8);
		const answers = await Promise.all(places.map((place) => this.evidence.reopen(place)));
		return uniqueBy(answers.flatMap((answer) => foundValue(answer) ?? []), ({ receipt }) => `${receipt.locator}\0${receipt.excerpt}`);
	}
};
function doubt(question, answer, talk) {
	const checks = question.checks?.(answer) ?? [];
	const shown = talk.ledger.entries.size;
	if (new Set(checks.flat().map(({ receipt }) => receipt.trim())).size > shown || checks.length > 0 && shown === 0) return "it claims more checks than its look-ups support";
	const held = checks.flatMap((all) => all.length > 0 ? all.map((one) => talk.find(one) !== void 0) : [false]);
	for (const outcomes of [held, question.quotes?.(answer) ?? []]) {
		const failed = outcomes.filter((one) => !one).length;
		if (failed * 2 > outcomes.length) return `${failed} of its ${count(outcomes.length, "citation")} failed`;
	}
}
export { Model, ReportDiscarded, Runner, probe_exports, settled };
