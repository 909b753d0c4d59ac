import { __exportAll } from "./rolldown-runtime.js";
import { CouldNotRun, chunks, count, escapeRegExp, memoize, shorten, unique, uniqueBy } from "./start.js";
import { applicability, classifier, doneMarks, excerptOf, fileReceipt, findTriggers, globMatcher, isProse, referencesOf } from "./review.js";
import { HIDDEN, LimitReached, completeness_default, estimateTokens, first_registry_default, joinParts, lenses, maskSecretValues, material, openingLookups, plainWords, readOne, verifier_default } from "./extras.js";
import { _enum, boolean, number, object } from "./zod.js";
import { CodeLookups, GrowingRegistry, Memory, accountFor, askForRemarks, auditJob, diagnosticOf, digestOf, excerpt, fewOf, holds, isSound, locate, nothing, numbered, packed, planQuote, proofIn, raiseConcerns, rangesOf, remarksOf, sentences, shortText, taskJob, textOf, unitsOf, widened, withDiagnostics } from "./with-zod.js";
import { absent, found, foundValue, pLimit, unavailable } from "./workspace.js";
import { rules } from "./secretlint.js";
import { Model, ReportDiscarded, Runner, settled } from "./with-openai.js";
import { posix } from "node:path";
// src/model/evidence/secrets.ts
const DATA = "{json,yml,yaml,toml,ini,txt,xml,conf,cfg,properties}";
const isSecretFile = globMatcher([
	"**/{.env,.env.*,*.env,.envrc,.dev.vars,.npmrc,.yarnrc.yml,.pypirc,.netrc,_netrc,.pgpass,.htpasswd,.git-credentials}",
	"**/*.{pem,key,p8,p12,pfx,ppk,jks,keystore,kdbx,gpg,ovpn,secret,kubeconfig,tfvars,tfstate}",
	"**/{*.tfvars.json,*.tfstate.backup,id_rsa,id_dsa,id_ecdsa,id_ed25519,kubeconfig,credentials,secrets,.secrets}",
	`**/*{secret,credential,password,service-account,service_account}*.${DATA}`,
	`**/{secrets,credentials}/**/*.${DATA}`,
	"**/{.ssh,.aws,.gnupg,.kube,.secrets}/**",
	"**/.docker/config.json"
]);
const isExample = globMatcher(["**/.env.{example,sample,template}"]);
const SKIPPED_RULES = /basicauth|database-connection-string|filter-comments/;
const OTHER_TOKEN = new RegExp([
	"-----BEGIN [A-Z ]*PRIVATE KEY",
	"\\b(?:AKIA|ASIA)[0-9A-Z]{16}\\b",
	"\\b(?:gh[pour]_|github_pat_|glpat-|npm_|hf_)[A-Za-z0-9]{20}",
	"\\bghs_[\\w.-]{36}",
	"\\b(?:sk-|[sr]k_live_|xox[abprs]-|AIza|pypi-)(?=[\\w-]{0,60}\\d)[\\w-]{24}"
].join("|"));
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?:.{0,12000}?-----END|.*?(?:\n\n|$))/gs;
const isSecretPath = (path) => isSecretFile(path) && !isExample(path);
function withoutSecrets(path, text) {
	return isSecretPath(path) || holdsToken(path, text) ? void 0 : maskSecretValues(path, text);
}
function maskedLines(text) {
	const path = "plan.md";
	const keyless = text.replace(PRIVATE_KEY, (key) => key.replace(/.+/g, HIDDEN));
	const lines = maskSecretValues(path, keyless).split("\n");
	return holdsToken(path, keyless) ? lines.map((line) => holdsToken(path, line) ? HIDDEN : line) : lines;
}
function holdsToken(filePath, content) {
	let reported = OTHER_TOKEN.test(content);
	const context = {
		createTranslator: () => () => ({}),
		report() {
			reported = true;
		}
	};
	const source = {
		content,
		filePath,
		ext: filePath.endsWith(".json") ? ".json" : ""
	};
	for (const rule of rules) if (!SKIPPED_RULES.test(rule.meta.id)) rule.create(context, {}).file?.(source);
	return reported;
}
// src/model/jobs/spot-check.ts
const PER_REQUEST = 6;
const LINES_AROUND = 6;
const LONGEST_DEFINITION = 40;
const MOST_ELSEWHERE = 12;
const IDENTIFIER = /\b\w*(?:[a-z][A-Z]|[^\W_]_)\w+/g;
const UNSTEADY = "But the quoted lines differ between the base and the head, and it may hold at one of them.";
const ONLY_PROSE = "But it cites only documents, which cannot show that the work will fail.";
const verdictSchema = object({
	reason: sentences,
	about: _enum([
		"today",
		"work",
		"other"
	]),
	upheld: boolean()
});
async function spotChecked(pass, job, units, fresh) {
	const standing = pass.opinionsOn(job, units).filter(({ upheld }) => upheld);
	const keyOf = ({ rule, subject, quote }) => `${rule} ${subject ?? quote}`;
	const repeats = (one) => standing.some((old) => keyOf(old) === keyOf(one));
	const again = fresh.filter((one) => one.upheld && repeats(one));
	const carried = standing.filter((old) => !again.some((one) => keyOf(one) === keyOf(old)));
	const results = new Map([...carried, ...fresh].map((opinion) => [opinion, opinion]));
	const due = [];
	for (const opinion of results.keys()) {
		const { upheld, bookmarks, proofs = [] } = opinion;
		if (upheld && proofs.some(({ steady }) => !steady)) results.set(opinion, overruled(opinion, UNSTEADY));
		else if (upheld && !pass.parts.flat().some((unit) => holds(unit, opinion.line))) results.set(opinion, overruled(opinion, "But its line is too long for a spot check."));
		else if (upheld && (proofs.length > 0 || bookmarks.length === 0)) due.push(opinion);
	}
	const requests = pass.parts.flatMap((part) => chunks(due.filter(({ line }) => part.some((unit) => holds(unit, line))), PER_REQUEST).map(async (batch) => {
		for (const [opinion, result] of await reread(pass, part, batch)) results.set(opinion, result);
	}));
	await settled(requests);
	const kept = carried.flatMap((old) => results.get(old) ?? []).filter(({ upheld }) => upheld);
	const echoes = (one) => kept.some((old) => keyOf(old) === keyOf(one) || old.rule === one.rule && old.line === one.line);
	return [...kept, ...fresh.flatMap((one) => echoes(one) ? [] : results.get(one) ?? [])];
}
function overruled(opinion, why) {
	const { status, message } = opinion;
	return status === "REFUTED" ? {
		...opinion,
		upheld: false,
		status: "UNVERIFIED",
		message: `The model doubts it: ${message} ${why}`
	} : {
		...opinion,
		upheld: false,
		message: `${message} ${why}`
	};
}
const citesOnlyProse = ({ status, proofs = [] }) => status === "REFUTED" && proofs.every(({ receipt: { path } }) => path !== void 0 && isProse(path));
async function reread(pass, part, batch) {
	const done = doneMarks(pass.subject.plan);
	const proofs = batch.flatMap((opinion) => opinion.proofs ?? []);
	const objections = batch.map(({ line, quote, message, proofs: cited = [] }, index) => {
		const text = [
			`Line ${line}${done[line] ? ", in work that the plan calls done" : ""}: ${quote ?? pass.lines[line - 1]}`,
			`Objection: ${message}`,
			...cited.map(({ receipt }) => `Cites ${receipt.locator}: ${receipt.excerpt}`)
		];
		return material("objection", text.join("\n"), `id="O${index + 1}"`);
	});
	const { answer } = await pass.runner.run({
		...pass.briefing("spot-check", part, await elsewhere(pass, part, batch), ...objections),
		exhibits: { excerpts: proofs.flatMap(({ places }) => places.map((place) => widened(place, 1))) },
		opening: proofs.map((proof) => surroundings(pass, proof)),
		answer: object(Object.fromEntries(batch.map((_, index) => [`O${index + 1}`, verdictSchema])))
	});
	return batch.map((opinion, index) => {
		const { reason = "", about, upheld } = answer[`O${index + 1}`] ?? {};
		const unit = part.find((one) => holds(one, opinion.line));
		const basis = about === "today" && !unit?.isStep && opinion.job === "steps" ? unit?.digest : pass.digest;
		const bookmarks = opinion.proofs?.map(({ bookmark }) => bookmark) ?? [];
		if (upheld && about === "work" && citesOnlyProse(opinion)) return [opinion, overruled(opinion, ONLY_PROSE)];
		if (upheld && about !== "other") return [opinion, {
			...opinion,
			basis,
			bookmarks
		}];
		const why = `A spot check ${upheld ? "read it as no claim about today's code" : "disagreed"}. ${plainWords(reason)}`.trim();
		pass.runner.work.disagreements.push(`"${shorten(opinion.quote ?? "", 120)}": ${why}`);
		return [opinion, overruled(opinion, why)];
	});
}
function surroundings({ subject }, { receipt: { path, locator }, places }) {
	const fetch = async () => {
		const [first] = path === void 0 ? [] : await subject.world.code.outlines(path);
		return { excerpts: places.map((place) => {
			const around = first?.outline.definitions.find((one) => holds(one, place.lines[0] ?? 0) && one.line < one.endLine && one.endLine - one.line < LONGEST_DEFINITION);
			return around ? excerpt(place.source, around.line, around.endLine) : widened(place, LINES_AROUND);
		}) };
	};
	return {
		heading: `Around ${locator}`,
		fetch
	};
}
async function elsewhere(pass, part, batch) {
	const { plan, siblings, otherPlans } = pass.subject;
	const names = batch.flatMap(({ quote, message }) => `${quote} ${message}`.match(IDENTIFIER) ?? []);
	const files = batch.flatMap(({ bookmarks }) => bookmarks.map(({ source }) => posix.basename(source.target)));
	const words = unique([...names, ...files]).filter(Boolean);
	const beside = (words.length > 0 && await otherPlans?.(words) || []).filter(({ path }) => posix.dirname(path) === posix.dirname(plan.path));
	const rows = uniqueBy([
		plan,
		...siblings,
		...beside
	], ({ path }) => path).flatMap(({ path, lines }) => maskedLines(lines.join("\n")).flatMap((text, index) => path === plan.path && part.some((unit) => holds(unit, index + 1)) ? [] : {
		text,
		at: `${path}:${index + 1}`
	}));
	const byWord = words.map((word) => rows.filter(({ text }) => text.includes(word))).sort((a, b) => a.length - b.length);
	const shown = unique(byWord.flatMap((hits) => hits.slice(0, 4))).slice(0, MOST_ELSEWHERE);
	return shown.length > 0 && material("elsewhere", shown.map(({ at, text }) => `${at}|${shorten(text.trim(), 200)}`).join("\n"));
}
// src/model/jobs/checklist.ts
const describe$1 = ({ number, title, guidance }) => `${number} ${title}: ${guidance}`;
const ruleOf = ({ number }) => `checklist/${number}`;
function checklistJob(pass) {
	const { checklist } = pass.subject.policy;
	const sections = checklist.filter(({ number, guidance }) => guidance !== "" || !checklist.some((other) => other.number.startsWith(`${number}.`)));
	return {
		name: "checklist",
		label: "the checklist",
		units: [pass.whole(digestOf(pass.digest, ...sections.map(describe$1)))],
		async run(whole) {
			const satisfied = pass.opinionsOn(this, whole).filter((one) => one.status === "CONFIRMED" && pass.isCurrent(one));
			const best = new Map(satisfied.map((opinion) => [opinion.rule, opinion]));
			for (const part of pass.parts) {
				const open = sections.filter((section) => best.get(ruleOf(section))?.status !== "CONFIRMED");
				for (const batch of packed(open, pass.runner.model.promptTokens / 4, (one) => estimateTokens(describe$1(one)))) for (const opinion of await judge(pass, part, batch)) best.set(opinion.rule, opinion);
			}
			return spotChecked(pass, this, whole, [...best.values()]);
		}
	};
}
async function judge(pass, part, sections) {
	const { policy, siblings } = pass.subject;
	const status = _enum(["SATISFIED", "MISSED"]);
	const section = _enum(sections.map(({ number }) => number));
	const judgement = object({
		section,
		quote: planQuote,
		reason: shortText,
		status
	});
	const { answer } = await pass.runner.run({
		...pass.briefing("checklist", part, material("sections", sections.map(describe$1).join("\n"))),
		answer: object({ sections: fewOf(sections.length, judgement) }),
		quotes: (report) => report.sections.flatMap((one) => one.status === "SATISFIED" ? [!!locate(pass.lines, one.quote)] : [])
	});
	const mayBlock = policy.settings.profile === "strict" && part.length === pass.units.length && siblings.length === 0;
	return sections.flatMap((section) => {
		const said = answer.sections.find((one) => one.section === section.number);
		const at = said && locate(pass.lines, said.quote, 1, part);
		if (!at) return [];
		const { quote, line } = at;
		const opinion = {
			job: "checklist",
			rule: ruleOf(section),
			subject: section.title,
			quote,
			line,
			bookmarks: []
		};
		if (said.status === "SATISFIED") return [{
			...opinion,
			status: "CONFIRMED",
			message: "",
			basis: part.find((unit) => holds(unit, line))?.digest
		}];
		const message = `Section ${section.number} of the checklist, ${section.title}, is missed. ${plainWords(said.reason)}`;
		return [{
			...opinion,
			status: "MISSED",
			message: message.trim(),
			basis: pass.digest,
			upheld: mayBlock
		}];
	});
}
function withJudgement(pass, result) {
	const opinion = pass.record.opinions.find(({ rule }) => rule === `checklist/${result.section}`);
	if (!opinion) return result;
	const { status, line, quote } = opinion;
	if (status === "CONFIRMED") {
		const note = `${result.note} The model reads line ${line} as covering it: "${quote}".`;
		return result.status === "SATISFIED" ? result : {
			...result,
			note
		};
	}
	const inSibling = pass.subject.siblings.length > 0 && result.status === "SATISFIED" && result.line === void 0;
	if (result.status === "MISSED" || inSibling) return result;
	return {
		...result,
		status: "MISSED",
		line,
		note: `The model finds line ${line} not enough.`
	};
}
// src/model/jobs/panel.ts
const LISTED_SEATS = 3;
const LENSES = lenses;
const REVIEWER = {
	name: "lens",
	rules: { concern: "dimension/panel" }
};
const lensSchema = object({
	name: shortText,
	question: shortText
});
const chairSchema = object({
	lenses: fewOf(LISTED_SEATS, _enum(Object.keys(LENSES))),
	outsider: lensSchema
});
const objectionsSchema = object({ objections: fewOf(10, object({
	concern: number(),
	reason: shortText
})) });
const describe = ({ name, question }) => material("lens", `${name}: ${question}`);
const panelJob = (pass) => ({
	name: "panel",
	label: "the panel's review",
	units: pass.units,
	batches: (unread) => pass.inParts(unread),
	async run(open) {
		return spotChecked(pass, this, open, await convene(pass, this, open));
	}
});
async function convene(pass, job, open) {
	const lenses = await seat(pass, open);
	const reviews = lenses.map(async (lens) => (await raiseConcerns(pass, job, open, {
		...REVIEWER,
		lens: describe(lens)
	})).map((one) => ({
		...one,
		lens
	})));
	let points = (await settled(reviews)).flat();
	const objections = (await settled(lenses.map((lens) => crossExamine(pass, open, lens, points)))).flat();
	const concerns = [];
	for (let [first] = points; first; [first] = points) {
		const lead = first;
		const group = points.filter((one) => one === lead || one.lens !== lead.lens && coincide(pass, one, lead));
		const names = unique(group.map(({ lens }) => lens.name));
		const message = [
			lead.message,
			names.length > 1 ? `The ${names.join(" and ")} lenses raised this apart.` : `The ${names[0]} lens raised this.`,
			...unique(objections.filter(({ point }) => group.includes(point)).map(({ objection }) => objection))
		];
		concerns.push({
			...lead,
			message: message.join(" "),
			upheld: names.length > 1
		});
		points = points.filter((point) => !group.includes(point));
	}
	return concerns;
}
async function seat(pass, open) {
	const listed = Object.entries(LENSES).map(([name, question]) => ({
		name,
		question
	}));
	const briefing = pass.briefing("chair", open, ...listed.map(describe));
	const { answer } = await pass.runner.run({
		...briefing,
		answer: chairSchema
	});
	const picked = unique(answer.lenses).slice(0, LISTED_SEATS);
	const name = shorten(plainWords(answer.outsider.name).replace(/\.$/, "").toLowerCase(), 40);
	const fresh = name !== "" && !Object.hasOwn(LENSES, name.replaceAll(" ", "-"));
	return [...listed.filter((lens) => picked.includes(lens.name)), ...fresh ? [{
		name,
		question: plainWords(answer.outsider.question)
	}] : []];
}
async function crossExamine(pass, open, lens, points) {
	const others = points.filter((point) => point.lens !== lens);
	if (others.length === 0) return [];
	const list = others.flatMap(({ quote, message, proofs = [] }, index) => [`${index + 1}. On "${quote}": ${message}`, ...proofs.map(({ receipt }) => `${receipt.locator}: ${receipt.excerpt}`)]);
	const { answer } = await pass.runner.run({
		...pass.briefing("cross-examination", open, describe(lens), material("concerns", list.join("\n"))),
		answer: objectionsSchema
	});
	return others.flatMap((point, index) => {
		const reason = plainWords(answer.objections.find(({ concern }) => concern === index + 1)?.reason ?? "");
		if (reason === "") return [];
		const objection = `The ${lens.name} lens objects: ${reason}`;
		pass.runner.work.disagreements.push(`"${shorten(point.quote ?? "", 120)}": ${objection}`);
		return [{
			point,
			objection
		}];
	});
}
function coincide({ lines }, a, b) {
	const endOf = ({ quote = "", line }) => locate(lines, quote, line)?.endLine ?? line;
	const sources = a.bookmarks.map(({ source }) => source.target);
	return a.line <= endOf(b) && b.line <= endOf(a) && b.bookmarks.some(({ source }) => sources.includes(source.target));
}
// src/model/jobs/steps.ts
const BATCH_TOKENS = 6500;
const STEP_TOKENS = 100;
const answer = object({ findings: remarksOf(12, { status: _enum([
	"CONFIRMED",
	"REFUTED",
	"UNVERIFIED",
	"ASIDE"
]) }) });
const sizeOf = ({ tokens, isStep }) => tokens + (isStep ? STEP_TOKENS : 0);
const stepsJob = (pass) => ({
	name: "steps",
	label: "the steps and statements",
	units: pass.units,
	batches: (unread) => pass.inParts(unread).flatMap((open) => packed(open, BATCH_TOKENS, sizeOf)),
	async run(batch) {
		const [steps, rest] = [batch.filter(({ isStep }) => isStep), batch.filter(({ isStep }) => !isStep)];
		const scope = [
			steps.length > 0 && `Review the steps at lines ${steps.map((step) => rangesOf([step])).join(", ")}.`,
			rest.length > 0 && `Review the text at lines ${rangesOf(rest)}.`,
			batch.length < pass.units.length && "Quote only from those lines: the others are reviewed apart."
		];
		const { remarks, asked, postponed } = await askForRemarks(pass, this, batch, {
			...pass.briefing("steps", batch, ...scope),
			opening: await openingLookups(pass.subject.plan, batch, pass.subject.world, pass.runner.evidence),
			lookupTokens: 5500,
			answer,
			checks: ({ findings }) => findings.filter(claimsCheck).map(({ citations }) => citations)
		});
		const tried = {
			locator: "the model's look-ups",
			excerpt: excerptOf(asked.map(({ kind, target }) => `${kind} ${target}`).join("; ")) || "It asked for none."
		};
		const opinions = remarks.map(([said, opinion]) => {
			const { status } = said;
			const [rule, uncited] = ["claim/statement", {
				...opinion,
				proofs: [],
				bookmarks: []
			}];
			if (status === "ASIDE") return uncited;
			if (status !== "UNVERIFIED" && opinion.bookmarks.length > 0) return {
				...opinion,
				rule,
				status,
				upheld: status === "REFUTED"
			};
			const message = claimsCheck(said) ? "The model gave it a status, but no quote that is in a receipt." : `No receipt settles it. ${opinion.message}`.trim();
			return {
				...uncited,
				rule,
				status: "UNVERIFIED",
				message,
				tried,
				postponed
			};
		});
		return spotChecked(pass, this, batch, opinions);
	}
});
const claimsCheck = ({ status, citations }) => status === "CONFIRMED" || status === "REFUTED" && citations.length > 0;
// src/model/evidence/files.ts
const LINES_READ = 200;
const LONGEST_LISTING = 60;
const LOCATOR = /^(.*?)(?:(?::|#L)(\d+)(?:-L?(\d+))?)?(?: at (?:[0-9a-f]{7}|the work tree))?$/s;
var Files = class {
	repository;
	plans;
	isPlan;
	versions = memoize(async (path) => {
		const versions = new Map();
		const known = new Map();
		for (const snapshot of this.hides(path) ? [] : this.repository.snapshots) {
			const raw = foundValue(await readOne(snapshot, path));
			const text = raw === void 0 || this.copiesPlan(raw) ? void 0 : withoutSecrets(path, raw);
			if (text === void 0) continue;
			const source = known.get(text) ?? {
				request: {
					kind: "read",
					target: path
				},
				locator: fileReceipt(snapshot, path).locator,
				lines: text.trimEnd().split("\n"),
				receipt: (range) => fileReceipt(snapshot, path, range)
			};
			known.set(text, source);
			versions.set(snapshot, source);
		}
		return versions;
	});
	constructor(repository, plans, isPlan) {
		this.repository = repository;
		this.plans = plans;
		this.isPlan = isPlan;
	}
	hides(path) {
		return isSecretPath(path) || this.isPlan(path) || this.plans.some((plan) => plan.path === path);
	}
	async read(target) {
		const [, name = "", from = "1", to] = LOCATOR.exec(target) ?? [];
		const path = posix.normalize(`/${name.replaceAll("\\", "/")}`).slice(1);
		const sources = [...(await this.versions(path)).values()];
		const length = sources[0]?.lines.length;
		if (length === void 0) {
			if (this.repository.files.isFile(path)) return nothing("That file is withheld: it is a plan, which is not evidence, or it holds secrets, or it is not text.");
			const namesakes = this.repository.files.named(posix.basename(path)).filter((other) => !this.hides(other));
			const hint = namesakes.length > 0 ? ` There is ${namesakes.slice(0, 5).join(", ")}.` : "";
			return nothing(await this.list(path) || `There is no such file or folder.${hint}`);
		}
		const last = to === void 0 ? Number(from) + LINES_READ - 1 : Number(to);
		const excerpts = sources.map((source) => excerpt(source, Number(from), last));
		return {
			excerpts: uniqueBy(excerpts, textOf),
			remark: `The file has ${count(length, "line")}.`
		};
	}
	async list(folder) {
		const prefix = folder.replace(/[^/]$/, "$&/");
		const paths = [...(await this.repository.head.entries()).keys()].filter((path) => path.startsWith(prefix));
		const direct = (path) => path.slice(0, path.indexOf("/", prefix.length) + 1 || void 0);
		const names = unique(paths.length > LONGEST_LISTING ? paths.map(direct) : paths).filter((one) => !this.hides(one));
		const more = names.length - LONGEST_LISTING;
		return [...names.slice(0, LONGEST_LISTING), ...more > 0 ? [`and ${more} more`] : []].join("\n");
	}
	copiesPlan(text) {
		return this.plans.some(({ lines }) => text.includes(lines.join("\n").trim()));
	}
};
// src/model/evidence/web.ts
const PACKAGE = /^(npm|pypi|crates|go):(@?[^@\s]+)(?:@(\S+))?$/;
const LINES_SHOWN = 30;
const withoutAnchor = (address) => address.replace(/#.*/s, "");
var Web = class {
	sources;
	plans;
	privatePackages;
	named;
	addresses;
	constructor(sources, plans, task, privatePackages) {
		this.sources = sources;
		this.plans = plans;
		this.privatePackages = privatePackages;
		this.named = [...plans.flatMap(({ lines }) => lines), task].join("\n");
		const written = this.named.match(/https?:\/\/[^\s<>"'`\]]+/gi) ?? [];
		const linked = plans.flatMap(({ blocks }) => blocks.flatMap(({ links }) => links.map(({ url }) => url)));
		const unpunctuated = written.map((address) => address.replace(/[).,;:!?*_]{1,9}$/, ""));
		this.addresses = new Set([
			...written,
			...unpunctuated,
			...linked
		].map(withoutAnchor));
	}
	whole({ kind, target }) {
		return kind === "page" ? this.page(withoutAnchor(target)) : this.package(target);
	}
	async part(target) {
		const [address = "", ...words] = target.split(/\s+/);
		const fetched = await this.whole({
			kind: "page",
			target: address
		});
		const page = fetched.excerpts[0]?.source;
		if (!page || page.lines.length <= LINES_SHOWN) return fetched;
		const places = [words.join(" "), ...words].map((word) => page.lines.findIndex((line) => line.toLowerCase().includes(word.toLowerCase())));
		const start = Math.max(1, (places.find((place) => place >= 0) ?? 0) - LINES_SHOWN / 5);
		return {
			excerpts: [excerpt(page, start, start + LINES_SHOWN)],
			remark: "This is a part of the page."
		};
	}
	async page(address) {
		if (!this.addresses.has(address)) return nothing("Refused: neither the plan nor the task gives that address.");
		if (this.plans.some(({ path }) => address.replace(/\?.*/s, "").endsWith(`/${path}`))) return nothing("Refused: that is the plan, which is not evidence.");
		return asFetched({
			kind: "page",
			target: address
		}, await this.sources.page(address), ({ text }) => text);
	}
	async package(target) {
		const [, registry, name, version] = PACKAGE.exec(target) ?? [];
		if (!name) return nothing("Write a package as \"npm:name\" or \"pypi:name@version\".");
		if (!this.names(name) || version && !this.names(version)) return nothing("Refused: neither the plan nor the task names that package or version.");
		if (globMatcher(this.privatePackages)(name)) return nothing("Refused: that package is private.");
		const lookup = await this.sources.package(registry, name, version);
		return asFetched({
			kind: "package",
			target
		}, lookup, () => lookup.receipt.excerpt ?? "");
	}
	names(word) {
		return new RegExp(`(?<![\\w-])${escapeRegExp(word)}(?![\\w-])`, "i").test(this.named);
	}
};
function asFetched(source, lookup, textOf) {
	if (lookup.outcome === "found") {
		const lines = maskedLines(textOf(lookup.value)).flatMap((line) => line.match(/\S.{0,200}(?=\s|$)|\S{1,200}/g) ?? []);
		const { receipt } = lookup;
		const page = {
			request: source,
			locator: receipt.locator,
			lines,
			receipt: () => receipt
		};
		return { excerpts: [excerpt(page, 1, lines.length)] };
	}
	if (lookup.outcome === "absent") return nothing("It does not exist.");
	return {
		...nothing(`It could not be fetched: ${lookup.reason}.`),
		postponed: lookup.offline || lookup.outage
	};
}
// src/model/evidence/index.ts
const LONGEST_TARGET = 2e3;
var Evidence = class {
	files;
	code;
	named;
	web;
	revisions;
	constructor({ plan, siblings, task, world, sources, settings }) {
		const kindOf = classifier(settings);
		const paths = referencesOf(plan, "path").flatMap((path) => world.paths(path, plan.path)[0] ?? []);
		this.named = unique(paths).filter((path) => world.files.isFile(path));
		this.files = new Files(world.repository, [plan, ...siblings], (path) => kindOf(path) === "plan");
		this.code = new CodeLookups(world, this.files, this.named);
		this.web = new Web(sources, [plan, ...siblings], task, settings.privatePackages);
		this.revisions = world.repository.snapshots.length;
	}
	async fetch({ kind, target: written }) {
		const target = written.trim();
		if (target.length > LONGEST_TARGET || target.includes("\0")) return nothing("That is not a usable request.");
		if (kind === "read") return this.files.read(target);
		if (kind === "page") return this.web.part(target);
		if (kind === "package") return this.web.whole({
			kind,
			target
		});
		return this.code[kind](target.split("\n")[0] ?? "");
	}
	async reopen({ source, quote, line }) {
		const page = source.kind === "read" ? void 0 : await this.web.whole(source);
		if (page?.postponed) return unavailable(page.remark ?? "");
		const versions = page?.excerpts.map((one) => one.source) ?? (await this.files.versions(source.target)).values();
		const proof = proofIn([...versions], page ? 1 : this.revisions, quote, line);
		return proof ? found(proof) : absent;
	}
};
// src/model/pass.ts
const PLAN_SHARE = .25;
const TASK_SHARE = 1 / 8;
const SECTIONS = new Map(verifier_default.split(/^## /m).map((section) => {
	const [title = "", ...body] = section.split(/\r?\n/);
	return [title.toLowerCase().replace(" ", "-"), body.join("\n").trim()];
}));
var Pass = class {
	subject;
	runner;
	lines;
	units;
	parts;
	digest;
	task;
	taskCut;
	record;
	constructor(subject, model, { outside, progress }, task) {
		this.subject = subject;
		const { plan, policy } = subject;
		const sources = outside.forPlan(plan, globMatcher(policy.settings.privatePackages));
		const evidence = new Evidence({
			...subject,
			task,
			sources,
			settings: policy.settings
		});
		const room = model.promptTokens * PLAN_SHARE;
		const masked = maskedLines(task?.trim() ?? "").join("\n");
		this.runner = new Runner(model, evidence, progress);
		this.lines = maskedLines(plan.lines.join("\n"));
		this.units = unitsOf(plan, room);
		const readable = this.units.filter(({ tokens }) => tokens <= room);
		this.parts = packed(readable, room, ({ tokens }) => tokens);
		this.digest = digestOf(...this.units.map(({ digest }) => digest));
		this.task = masked.slice(0, masked.length * model.promptTokens * TASK_SHARE / estimateTokens(masked)) || void 0;
		this.taskCut = (this.task?.length ?? 0) < masked.length;
		this.record = {
			path: plan.path,
			read: {},
			opinions: []
		};
	}
	inParts(units) {
		return this.parts.map((part) => part.filter((unit) => units.includes(unit))).filter(({ length }) => length > 0);
	}
	briefing(name, units, ...details) {
		const part = this.parts.find((all) => all.some((unit) => units.includes(unit))) ?? this.units;
		const extent = part.length < this.units.length ? ` lines="${rangesOf(part)} of ${this.lines.length}"` : "";
		return {
			name,
			instructions: SECTIONS.get("every-job") ?? "",
			prompt: joinParts(this.task && material("task", this.task), material("plan", numbered(this.lines, part), `path=${JSON.stringify(this.subject.plan.path)}${extent}`), SECTIONS.get(name), ...details)
		};
	}
	whole(digest) {
		return {
			line: 1,
			endLine: this.lines.length,
			title: "the plan",
			isStep: false,
			tokens: 0,
			digest
		};
	}
	unread({ name, units }) {
		const read = new Set(this.record.read[name]);
		return units.filter(({ digest }) => !read.has(digest));
	}
	markRead(job, units) {
		const { record } = this;
		record.read[job.name] = unique([...record.read[job.name] ?? [], ...units.map(({ digest }) => digest)]);
		if (this.unread(job).length === 0) record.opinions = record.opinions.filter((one) => one.job !== job.name || !this.isAdrift(one));
	}
	replace(job, units, opinions) {
		const replaced = this.opinionsOn(job, units);
		this.record.opinions = [...this.record.opinions.filter((opinion) => !replaced.includes(opinion)), ...opinions];
	}
	opinionsOn({ name }, units) {
		return this.record.opinions.filter((opinion) => opinion.job === name && !this.isAdrift(opinion) && units.some((unit) => holds(unit, opinion.line)));
	}
	isPending(job, opinion) {
		return this.isAdrift(opinion) || this.unread(job).some((unit) => holds(unit, opinion.line));
	}
	async recall(memory, jobs, previous) {
		const { plan, world } = this.subject;
		const files = await world.repository.head.entries();
		const digests = new Set(jobs.flatMap(({ units }) => units.map(({ digest }) => digest)));
		const resembles = ({ path, read, opinions }) => !files.has(path) && (Object.values(read).some((all) => all.filter((one) => digests.has(one)).length * 2 > all.length) || opinions.some(({ upheld, quote }) => upheld && quote && locate(this.lines, quote)));
		const named = (path) => memory.records.find((record) => record.path === path);
		const old = named(plan.path) ?? named(previous?.path) ?? memory.records.find(resembles);
		memory.keep(this.record, old);
		this.record.rounds = old?.rounds;
		for (const job of jobs) {
			this.record.read[job.name] = old?.read[job.name]?.filter((digest) => digests.has(digest)) ?? [];
			for (const opinion of old?.opinions ?? []) if (opinion.job === job.name) await this.refresh(job, opinion);
			this.markRead(job, []);
		}
	}
	isCurrent({ basis }, job) {
		return basis === this.digest || [...this.units, ...job?.units ?? []].some(({ digest }) => digest === basis);
	}
	async refresh(job, old) {
		const { evidence } = this.runner;
		const home = this.units.filter(({ digest }) => digest === old.basis);
		const at = old.quote && (locate(this.lines, old.quote, old.line, home) ?? locate(this.lines, old.quote, old.line));
		const line = at ? at.line : Math.min(old.line, this.lines.length);
		const answers = await Promise.all(old.bookmarks.map((bookmark) => evidence.reopen(bookmark)));
		const retried = await Promise.all((old.postponed ?? []).map((request) => evidence.fetch(request)));
		const gone = answers.filter(({ outcome }) => outcome === "absent").length;
		const disturbed = answers.map(foundValue).some((proof, index) => proof && (!proof.steady || proof.bookmark.digest !== old.bookmarks[index]?.digest));
		const current = this.isCurrent(old, job);
		if (gone > 0 || retried.some(({ postponed }) => !postponed) || old.upheld && (disturbed || at && !current)) {
			const unit = job.units.find((one) => holds(one, line));
			this.record.read[job.name] = this.record.read[job.name]?.filter((digest) => digest !== unit?.digest) ?? [];
		}
		if (old.upheld ? gone === 0 || gone < answers.length : gone === 0 && (at || current && !old.quote)) this.record.opinions.push({
			...old,
			line,
			proofs: answers.flatMap((one) => foundValue(one) ?? [])
		});
	}
	isAdrift({ upheld, quote, line }) {
		return upheld === true && quote !== void 0 && !locate(this.lines, quote, line);
	}
};
// src/model/review.ts
var review_exports = __exportAll({ ModelReview: () => ModelReview });
var ModelReview = class {
	access;
	services;
	change;
	model;
	remembered;
	kept = new Set();
	constructor(access, services, policy, change) {
		this.access = access;
		this.services = services;
		this.change = change;
		this.model = new Model(access, policy.settings.model);
		this.remembered = new Memory(change.memory, access.name, policy.checklist);
	}
	memory() {
		return this.remembered.pack().text;
	}
	async extend(context, byCode, judge, previous) {
		const { plan, kind, policy } = context;
		const { withheld } = this.access;
		const pass = new Pass(context, this.model, this.services, this.change.task);
		const triggers = findTriggers(plan, policy.registry.dimensions);
		const steps = stepsJob(pass);
		const jobs = [
			steps,
			...kind === "plan" ? [checklistJob(pass), ...pass.task ? [taskJob(pass, pass.task)] : []] : [],
			...triggers.size > 0 ? [auditJob(pass)] : [],
			...policy.settings.model.panel ? [panelJob(pass)] : []
		];
		await pass.recall(this.remembered, jobs, previous);
		const read = () => pass.units.length - pass.unread(steps).length;
		const standing = read();
		const tasks = jobs.flatMap((job) => tasksOf(pass, job));
		const failure = withheld ? void 0 : await run(pass, tasks);
		const checklist = byCode.checklist.map((result) => withJudgement(pass, result));
		const diagnostics = pass.record.opinions.flatMap((opinion) => diagnosticOf(pass, jobs, opinion)).filter((diagnostic) => isNews(diagnostic, byCode, checklist));
		const result = {
			...withDiagnostics(pass, byCode, diagnostics, judge, previous),
			checklist
		};
		const [notes, errors] = [[...result.notes], [...result.errors]];
		const cause = `The model's pass could not finish. ${failure?.message}`;
		if (failure instanceof LimitReached && read() > 0) notes.push(cause);
		else if (failure && policy.settings.model.onFailure === "could-not-run") errors.push(cause);
		else if (failure) notes.push(`${cause} The settings let the code's verdict stand without it.`);
		else if (withheld && tasks.length > 0) notes.push(`The model was not called. ${withheld}`);
		const settled = tasks.length === 0;
		const stopped = failure?.message ?? (settled ? void 0 : withheld);
		const account = accountFor(pass, jobs, result, {
			triggers,
			standing,
			settled,
			stopped
		});
		return {
			...result,
			activity: account.activity,
			notes: [
				...notes,
				...account.notes,
				...this.lost(plan)
			],
			errors
		};
	}
	lost({ path }) {
		this.kept.add(path);
		return this.remembered.pack().cut.filter((cut) => this.kept.delete(cut)).map((cut) => `The model's results for ${cut} do not fit its memory, so the next review asks again.`);
	}
};
function tasksOf(pass, job) {
	const unread = pass.unread(job);
	return (job.batches?.(unread) ?? unread.map((unit) => [unit])).map((batch) => async () => {
		pass.replace(job, batch, await job.run(batch));
		pass.markRead(job, batch);
	});
}
async function run(pass, tasks) {
	if (pass.parts.length === 0 && pass.units.length > 0) return new LimitReached("No line of the plan fits the model's context. Raise model.contextTokens in the settings.");
	const { concurrency, contextTokens } = pass.subject.policy.settings.model;
	const inTurn = pLimit(Math.max(1, Math.min(concurrency, Math.floor(pass.runner.model.budget.left / contextTokens))));
	const failures = [];
	for (const outcome of await Promise.allSettled(tasks.map((task) => inTurn(task)))) {
		if (outcome.status === "fulfilled") continue;
		if (!(outcome.reason instanceof CouldNotRun)) throw outcome.reason;
		failures.push(outcome.reason);
	}
	return failures.find((failure) => !(failure instanceof LimitReached)) ?? failures[0];
}
function isNews(diagnostic, byCode, checklist) {
	const { rule, kind, subject, line, status } = diagnostic;
	const index = checklist.findIndex(({ section }) => rule === `checklist/${section}`);
	if (index >= 0) return checklist[index]?.status === "MISSED" && byCode.checklist[index]?.status !== "MISSED";
	return kind === void 0 || !byCode.findings.some((found) => found.status === "REFUTED" && found.line === line && subject.includes(found.subject) && (found.blocking || status !== "REFUTED"));
}
// src/model/jobs/completeness.ts
const KNOWN_SHOWN = 60;
const answerSchema = object({
	findings: remarksOf(10, {
		dimension: shortText,
		contradicted: boolean()
	}),
	dimensions: fewOf(3, object({
		id: shortText,
		question: shortText,
		words: fewOf(12, shortText)
	}))
});
async function converge(limits, round, spent = 0) {
	let [dry, stagnant] = [0, 0];
	for (let rounds = spent + 1; rounds <= limits.max_rounds; rounds++) {
		const { added, rejected } = await round();
		dry = added === 0 && rejected === 0 ? dry + 1 : 0;
		stagnant = added === 0 && rejected > 0 ? stagnant + 1 : 0;
		if (dry >= limits.dry_rounds_required) return {
			outcome: "converged",
			rounds
		};
		if (stagnant >= limits.stagnation_threshold) return {
			outcome: "stagnated",
			rounds
		};
	}
	return {
		outcome: "capped",
		rounds: limits.max_rounds
	};
}
var Rounds = class {
	pass;
	job;
	byCode;
	registry;
	asked;
	stopped;
	constructor(pass, job, byCode, registry) {
		this.pass = pass;
		this.job = job;
		this.byCode = byCode;
		this.registry = registry;
		const { record, subject } = pass;
		if (pass.unread(job).length > 0) record.rounds = void 0;
		this.asked = record.rounds?.asked ?? [];
		for (const { id, question, trigger } of record.rounds?.dimensions ?? []) registry.offer({
			id,
			question,
			words: [trigger].flat()
		}, subject.plan);
	}
	get due() {
		const outcome = this.pass.record.rounds?.outcome;
		const widened = outcome === "converged" && this.dimensions().some(({ id }) => !this.asked.includes(id));
		return !this.stopped && (!outcome || widened);
	}
	async run() {
		const { pass, job } = this;
		const end = await converge(pass.subject.policy.registry.convergence, () => this.next(), pass.record.rounds?.rounds);
		const dimensions = this.registry.added.filter(({ id }) => this.asked.includes(id));
		pass.record.rounds = {
			...end,
			asked: this.asked,
			dimensions
		};
		pass.markRead(job, job.units);
	}
	dimensions() {
		const results = applicability(this.pass.subject.plan, this.registry.dimensions, []);
		return this.registry.dimensions.filter((_, index) => results[index]?.applies);
	}
	async next() {
		const { pass, job } = this;
		const { plan, siblings, world } = pass.subject;
		const dimensions = this.dimensions();
		const first = this.asked.length === 0;
		const own = first ? [] : pass.opinionsOn(job, job.units);
		const known = [...own, ...this.byCode.findings];
		const masked = (lines) => maskedLines(lines.join("\n")).join("\n");
		const list = known.slice(0, KNOWN_SHOWN).map(({ rule, line, message }) => `${rule}, line ${line}: ${message}`);
		const { answer, remarks } = await askForRemarks(pass, job, job.units, {
			...pass.briefing(job.name, job.units, ...siblings.map(({ path, lines }) => material("context", masked(lines), `path=${JSON.stringify(path)}`)), `The plan is ${this.byCode.state === "open" ? "open" : "finished"}.`, material("dimensions", dimensions.map(({ id, question }) => `${id}: ${question}`).join("\n")), material("known-findings", masked(list))),
			instructions: completeness_default,
			opening: await openingLookups(plan, job.units, world, pass.runner.evidence),
			lookupTokens: 5500,
			answer: answerSchema
		});
		const asked = unique([...this.asked, ...dimensions.map(({ id }) => id)]);
		const news = uniqueBy(remarks, ([{ dimension }, { line }]) => `${dimension} ${line}`).filter(([{ dimension }, { line }]) => !known.some((old) => old.rule === `dimension/${dimension}` && old.line === line));
		const fresh = news.filter(isSound).flatMap(([{ dimension, contradicted }, opinion]) => {
			if (!asked.includes(dimension) || contradicted && opinion.bookmarks.length === 0) return [];
			const found = {
				...opinion,
				rule: `dimension/${dimension}`,
				subject: excerptOf(plan.lines[opinion.line - 1] ?? "")
			};
			return [contradicted ? {
				...found,
				status: "REFUTED",
				upheld: true
			} : found];
		});
		pass.replace(job, job.units, [...own, ...await spotChecked(pass, job, first ? job.units : [], fresh)]);
		this.asked = asked;
		const fates = answer.dimensions.map((proposal) => this.registry.offer(proposal, plan));
		const tally = (fate) => fates.filter((one) => one === fate).length;
		const misquoted = answer.findings.length - remarks.length;
		return {
			added: fresh.length + tally("added"),
			rejected: misquoted + news.length - fresh.length + tally("rejected")
		};
	}
};
// src/model/sweep.ts
var sweep_exports = __exportAll({ sweepWithModel: () => sweepWithModel });
const EDITION = "0.1.0";
const ENDINGS = {
	converged: "The model's rounds ran dry after %.",
	capped: "The model's rounds reached their cap after %, and had not run dry.",
	stagnated: "The model's rounds were halted after %: the last brought nothing that could be accepted."
};
async function sweepWithModel(sweep, byCode, access, services, { task, memory: remembered }) {
	const { world, policy } = sweep;
	const model = new Model(access, policy.settings.model);
	const registry = new GrowingRegistry(policy);
	const memory = new Memory(remembered, model.name, policy.checklist);
	const all = [];
	for (const [plan, result] of byCode) {
		if (result.state === "superseded") continue;
		const siblings = sweep.plans.get(plan) ?? [];
		const pass = new Pass({
			plan,
			siblings,
			world,
			policy
		}, model, services, task);
		const files = [...(await world.repository.head.read(pass.runner.evidence.named)).values()];
		const texts = [plan, ...siblings].map(({ path, lines }) => JSON.stringify([path, lines]));
		const named = files.map((one) => foundValue(one) ?? "");
		const keyOf = (dimensions) => digestOf(EDITION, model.name, dimensions, task ?? "", ...texts, ...named);
		const job = {
			name: "completeness",
			units: [pass.whole(keyOf(JSON.stringify(policy.registry)))]
		};
		const first = memory.records.find(({ path, read }) => !path && read.completeness?.[0] === keyOf(first_registry_default));
		if (first) first.path = plan.path;
		await pass.recall(memory, [job]);
		all.push(new Rounds(pass, job, result, registry));
	}
	if (!access.withheld) await runRounds(all);
	const results = new Map(byCode);
	for (const swept of all) results.set(swept.pass.subject.plan, concluded(swept, registry, sweep));
	const unreviewed = all.filter(({ asked }) => asked.length === 0).length;
	const why = access.withheld ?? all.findLast(({ stopped }) => stopped)?.stopped?.message;
	return {
		results,
		notes: [...unreviewed > 0 ? [`The model did not review ${count(unreviewed, "plan")}. ${why}`] : [], ...registry.notes()],
		dimensionsPatch: registry.patch(),
		memory: memory.pack().text
	};
}
async function runRounds(all) {
	for (let rounds = all.find(({ due }) => due); rounds; rounds = all.find(({ due }) => due)) try {
		await rounds.run();
	} catch (error) {
		if (!(error instanceof CouldNotRun)) throw error;
		rounds.stopped = error;
		if (!(error instanceof LimitReached || error instanceof ReportDiscarded)) return;
	}
}
function concluded({ pass, job, byCode, asked, stopped }, registry, sweep) {
	const { plan, policy } = pass.subject;
	const { work } = pass.runner;
	const { outcome, rounds = 0 } = pass.record.rounds ?? {};
	const why = outcome && ENDINGS[outcome].replace("%", count(rounds, "round"));
	const diagnostics = pass.record.opinions.flatMap((opinion) => diagnosticOf(pass, [job], opinion));
	if (why && !stopped && outcome !== "converged") {
		const message = `${why} More may be missing, so a person should read this plan.`;
		const receipts = [{
			locator: `${count(rounds, "round")} over ${plan.path}`,
			excerpt: outcome
		}];
		diagnostics.push({
			rule: "dimension/convergence",
			subject: "rounds",
			line: 1,
			message,
			receipts
		});
	}
	const trial = {
		plan,
		profile: policy.settings.profile,
		isRecord: () => false
	};
	const limited = stopped instanceof LimitReached;
	const fails = stopped && !limited && policy.settings.model.onFailure === "could-not-run";
	const cutShort = stopped && !fails && (asked.length > 0 || !limited);
	const next = outcome === "converged" ? "Work through the findings." : "A person should read this plan.";
	const uncovered = stopped ? [stopped.message] : [];
	return {
		...withDiagnostics(pass, byCode, diagnostics, (found) => sweep.judge(found, trial)),
		notes: [...byCode.notes, ...cutShort ? [`The model's rounds were cut short. ${stopped.message}`] : []],
		errors: [...byCode.errors, ...fails ? uncovered : []],
		dimensions: [...byCode.dimensions ?? [], ...applicability(plan, registry.added, [])].map((one) => asked.includes(one.id) ? {
			...one,
			checkedBy: [...one.checkedBy, "model"]
		} : one),
		activity: why && work.requests > 0 ? {
			...work,
			mode: "full",
			why,
			asides: [],
			uncovered,
			next
		} : void 0
	};
}
export { review_exports, sweep_exports };
