import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  completeness_default
} from "./chunk-HJY3EE5P.js";
import {
  dimensionSchema
} from "./chunk-EYMYJTU5.js";
import "./chunk-WEZQ3THT.js";
import {
  Evidence,
  Examiner,
  bookmarkSchema,
  citationSchema,
  digestOf,
  findQuote,
  lineOf,
  packMemory,
  spotCheck,
  tenseOf,
  unpackMemory
} from "./chunk-MEGVHWXB.js";
import {
  LimitReached,
  Model,
  fewOf,
  shortText
} from "./chunk-63DO7P27.js";
import {
  joinParts,
  material,
  plainWords
} from "./chunk-6UQ2VZRW.js";
import "./chunk-XG3YPLZJ.js";
import "./chunk-VEGOOJTW.js";
import {
  VERSION
} from "./chunk-KTPUZQFU.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  object,
  record,
  string
} from "./chunk-P5AFJV3F.js";
import {
  DIMENSIONS_PATH,
  FinishedWork,
  applicability,
  excerptOf,
  findTriggers,
  planReceipt,
  planState
} from "./chunk-YELTCQZO.js";
import {
  foundValue
} from "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import {
  createFinding,
  distinctFindings
} from "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import {
  count
} from "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/sweep/converge.ts
async function converge({ dry_rounds_required, max_rounds, stagnation_threshold }, runRound, spent = 0) {
  let dry = 0;
  let stagnant = 0;
  for (let rounds = spent + 1; rounds <= max_rounds; rounds++) {
    const { findings, dimensions, rejected } = await runRound(rounds);
    const fruitless = findings + dimensions === 0;
    dry = fruitless && rejected === 0 ? dry + 1 : 0;
    stagnant = fruitless && rejected > 0 ? stagnant + 1 : 0;
    if (dry >= dry_rounds_required) return { outcome: "converged", rounds };
    if (stagnant >= stagnation_threshold) return { outcome: "stagnated", rounds };
  }
  return { outcome: "capped", rounds: max_rounds };
}

// src/sweep/model/findings.ts
async function standingFindings(plan, opinions, evidence, mayBlock) {
  const findings = opinions.map(async ({ rule, line, status, message, bookmarks }) => {
    const proofs = (await Promise.all(bookmarks.map((bookmark) => evidence.reopen(bookmark)))).map(foundValue);
    if (proofs.some((proof, index) => proof?.bookmark.digest !== bookmarks[index]?.digest)) return [];
    const receipts = [...proofs.flatMap((proof) => proof?.receipt ?? []), planReceipt(plan, line)];
    const severity = status === "REFUTED" && proofs.length > 0 && mayBlock ? "major" : "minor";
    const subject = excerptOf(plan.lines[line - 1] ?? "");
    return [
      { rule, subject, line, by: "model", severity, class: status ? "assertion" : "other", status, message, receipts }
    ];
  });
  return (await Promise.all(findings)).flat();
}
function describeEnd({ outcome, rounds }) {
  const after = `after ${count(rounds, "round")}`;
  if (outcome === "converged") return `The model's rounds ran dry ${after}.`;
  return outcome === "capped" ? `The model's rounds reached their cap ${after}, and had not run dry.` : `The model's rounds were halted ${after}: the last brought nothing that could be accepted.`;
}
function handOver(plan, settled) {
  if (settled.outcome === "converged") return [];
  return [
    {
      rule: "dimension/convergence",
      subject: "rounds",
      line: 1,
      severity: "minor",
      class: "other",
      message: `${describeEnd(settled)} More may be missing, so a person should read this plan.`,
      receipts: [{ locator: `${count(settled.rounds, "round")} over ${plan.path}`, excerpt: settled.outcome }]
    }
  ];
}

// src/sweep/model/growing-registry.ts
var MOST_WORDS = 12;
var GrowingRegistry = class {
  constructor(policy) {
    this.policy = policy;
    this.dimensions = policy.registry.dimensions;
  }
  policy;
  dimensions;
  added = [];
  /** The ids that came after the inflation threshold was reached. */
  turnedAway = /* @__PURE__ */ new Set();
  /** A dimension has to be valid, and to apply to the plan that it was found in. */
  offer({ id, question, words }, plan) {
    const meta = this.dimensions.some(({ category }) => category === "meta");
    if (!meta || this.dimensions.some((known) => known.id === id) || this.turnedAway.has(id)) return "known";
    const candidate = { id, category: "domain", trigger: words.slice(0, MOST_WORDS), question: plainWords(question) };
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
  /** A diff for `git apply`. For a team with no file of its own, it creates one. */
  patch() {
    if (this.added.length === 0) return void 0;
    const { registry, registryFile } = this.policy;
    if (!registryFile)
      return unifiedDiff(DIMENSIONS_PATH, void 0, format({ ...registry, dimensions: this.dimensions }));
    const { path, text } = registryFile;
    const end = text.slice(0, text.lastIndexOf("]")).trimEnd().length;
    const entries = this.added.map((dimension) => `,
${format(dimension).trimEnd().replace(/^/gm, "    ")}`);
    return unifiedDiff(path, text, text.slice(0, end) + entries.join("") + text.slice(end));
  }
};
var format = (value) => `${JSON.stringify(value, null, 2)}
`;
function unifiedDiff(path, before, after) {
  const [old = [], fresh = []] = [before, after].map((text) => text?.match(/[^\n]*\n|[^\n]+/g) ?? []);
  let head = 0;
  while (head < old.length && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < old.length && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const start = Math.max(0, head - 3);
  const cut = Math.max(0, tail - 3);
  const marked = (mark, lines) => lines.map((line) => mark + (line.endsWith("\n") ? line : `${line}
\\ No newline at end of file
`));
  const range = ({ length }) => length === 0 ? "0,0" : `${start + 1},${length - cut - start}`;
  return [
    `--- ${before === void 0 ? "/dev/null" : `a/${path}`}
+++ b/${path}
@@ -${range(old)} +${range(fresh)} @@
`,
    ...marked(" ", old.slice(start, head)),
    ...marked("-", old.slice(head, old.length - tail)),
    ...marked("+", fresh.slice(head, fresh.length - tail)),
    ...marked(" ", old.slice(old.length - tail, old.length - cut))
  ].join("");
}

// src/sweep/model/inquiry.ts
var FINDINGS_PER_ROUND = 10;
var KNOWN_SHOWN = 60;
var LINES_AROUND = 5;
var offerSchema = object({
  dimension: shortText,
  quote: shortText.describe("words copied from the plan"),
  problem: shortText,
  contradicted: boolean(),
  citations: fewOf(2, citationSchema)
});
var answerSchema = object({
  findings: fewOf(FINDINGS_PER_ROUND, offerSchema),
  dimensions: fewOf(3, object({ id: shortText, question: shortText, words: fewOf(MOST_WORDS, shortText) }))
});
var Inquiry = class {
  constructor(examiner, registry, brief) {
    this.examiner = examiner;
    this.registry = registry;
    this.brief = brief;
    this.text = brief.plan.lines.join("\n");
  }
  examiner;
  registry;
  brief;
  opinions = [];
  /** The ids of the dimensions that a finished round has asked. */
  asked = /* @__PURE__ */ new Set();
  text;
  applicable() {
    const { dimensions } = this.registry;
    const results = applicability(this.brief.plan, dimensions, []);
    return dimensions.filter((_, index) => results[index]?.applies);
  }
  /** Takes up an earlier run's results, so that only what they leave open is asked. */
  resume({ asked, opinions, dimensions }) {
    for (const { id, question, trigger } of dimensions)
      this.registry.offer({ id, question, words: [trigger].flat() }, this.brief.plan);
    for (const id of asked) this.asked.add(id);
    this.opinions.push(...opinions);
  }
  async round() {
    const dimensions = this.applicable();
    const { answer } = await this.examiner.run({
      name: "completeness",
      instructions: completeness_default,
      prompt: this.prompt(dimensions),
      answer: answerSchema,
      lookups: [],
      checks: ({ findings }) => findings.flatMap(({ citations }) => citations.length > 0 ? [citations] : []),
      quotes: ({ findings }) => findings.map(({ quote }) => this.lineOf(quote) !== void 0)
    });
    for (const { id } of dimensions) this.asked.add(id);
    const fates = [];
    for (const offer of answer.findings.slice(0, FINDINGS_PER_ROUND)) fates.push(await this.weigh(offer));
    const proposals = answer.dimensions.map((proposal) => this.registry.offer(proposal, this.brief.plan));
    return {
      findings: fates.filter((fate) => fate === "added").length,
      dimensions: proposals.filter((fate) => fate === "added").length,
      rejected: [...fates, ...proposals].filter((fate) => fate === "rejected").length
    };
  }
  prompt(dimensions) {
    const { plan, siblings, known, task } = this.brief;
    const found = [...this.opinions, ...known].slice(0, KNOWN_SHOWN);
    return joinParts(
      material("plan", this.text, `path=${JSON.stringify(plan.path)}`),
      ...siblings.map(({ path, lines }) => material("context", lines.join("\n"), `path=${JSON.stringify(path)}`)),
      task && material("task-and-summary", task),
      `The plan is ${planState(plan) === "open" ? "open" : "finished"}.`,
      material("dimensions", dimensions.map(({ id, question }) => `${id}: ${question}`).join("\n")),
      material(
        "known-findings",
        found.map(({ rule, line, message }) => `${rule}, line ${line}: ${message}`).join("\n")
      )
    );
  }
  lineOf(quote) {
    const [span] = findQuote(this.text, quote);
    return span && lineOf(this.text, span.start);
  }
  async weigh(offer) {
    const line = this.lineOf(offer.quote);
    const message = plainWords(offer.problem);
    if (line === void 0 || message === "" || !this.asked.has(offer.dimension)) return "rejected";
    const rule = `dimension/${offer.dimension}`;
    const earlier = [...this.opinions, ...this.brief.known];
    if (earlier.some((other) => other.line === line && other.rule === rule)) return "known";
    const proofs = await this.examiner.evidence.prove(offer.citations);
    if (proofs.length === 0 && (offer.contradicted || offer.citations.length > 0)) return "rejected";
    const objection = offer.contradicted && await this.objection(offer.quote, line, proofs);
    this.opinions.push({
      rule,
      line,
      status: objection ? "UNVERIFIED" : offer.contradicted ? "REFUTED" : void 0,
      message: objection ? `${message} ${objection}` : message,
      bookmarks: proofs.map(({ bookmark }) => bookmark)
    });
    return "added";
  }
  /** Why a contradiction may not block, if it may not. Work describes the code once it is done, and the rest until then. */
  async objection(claim, line, proofs) {
    const { plan } = this.brief;
    const done = new FinishedWork(plan).at(line) !== void 0;
    const tense = tenseOf(plan, claim, line);
    if (done && tense === "today") return "But this may describe the code before the work.";
    if (!done && tense === "work") return "But this may describe the planned work.";
    const surroundings = joinParts(
      done && "The plan reports the following work as done, so it describes the present.",
      plan.lines.slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND).join("\n")
    );
    return spotCheck(this.examiner, { claim, surroundings, proofs, expected: "REFUTED" });
  }
};

// src/sweep/model/memory.ts
var LONGEST = 2e4;
var opinionSchema = object({
  rule: string().startsWith("dimension/"),
  line: int().min(1),
  status: _enum(["REFUTED", "UNVERIFIED"]).optional(),
  message: string(),
  bookmarks: array(bookmarkSchema)
});
var recordSchema = object({
  outcome: _enum(["converged", "stagnated", "capped"]),
  rounds: int(),
  asked: array(string()),
  opinions: array(opinionSchema),
  dimensions: array(dimensionSchema).describe("Those that the meta question added, of the ones that were asked.")
});
var memorySchema = object({ version: literal(1), plans: record(string(), recordSchema) });
function recall(memory) {
  return new Map(Object.entries(unpackMemory(memory, memorySchema)?.plans ?? {}));
}
function remember(records) {
  if (records.length === 0) return void 0;
  const text = packMemory({ version: 1, plans: Object.fromEntries(records) });
  return text.length <= LONGEST ? text : remember(records.slice(0, Math.floor(records.length * 0.9)));
}

// src/sweep/model/rounds.ts
async function sweepWithModel(sweep, byCode, access, services, given) {
  const { ground, policy } = sweep;
  const { settings } = policy;
  const model = new Model(access, settings.model);
  const registry = new GrowingRegistry(policy);
  const records = recall(given.memory);
  const courses = [];
  for (const [plan, result] of byCode) {
    if (result.state === "superseded") continue;
    const siblings = sweep.plans.get(plan) ?? [];
    const scope = { plans: [plan, ...siblings], task: given.task, snapshots: [ground.head], settings };
    const evidence = new Evidence({ ...scope, sources: services.outside.forPlan(plan) });
    const brief = { plan, siblings, known: result.findings, task: given.task };
    const inquiry = new Inquiry(new Examiner(model, evidence, services.progress), registry, brief);
    const files = [...(await ground.head.read(ground.filesNamedBy(plan))).values()].map(
      (file) => foundValue(file) ?? ""
    );
    const texts = scope.plans.map(({ path, lines }) => JSON.stringify([path, lines]));
    const key = digestOf(VERSION, model.name, JSON.stringify(policy.registry), given.task ?? "", ...texts, ...files);
    const record2 = records.get(key);
    const standing = record2 && await standingFindings(plan, record2.opinions, evidence, false);
    const settled = standing?.length === record2?.opinions.length ? record2 : void 0;
    if (settled) inquiry.resume(settled);
    courses.push({ plan, result, inquiry, key, settled });
  }
  if (!access.withheld) await runRounds(courses, sweep);
  const results = new Map(byCode);
  for (const course of courses) results.set(course.plan, await concluded(course, registry, sweep));
  const kept = courses.flatMap(({ key, settled, inquiry }) => {
    const dimensions = registry.added.filter(({ id }) => inquiry.asked.has(id));
    return settled ? [[key, { ...settled, asked: [...inquiry.asked], opinions: inquiry.opinions, dimensions }]] : [];
  });
  const unreviewed = courses.filter(({ inquiry }) => inquiry.asked.size === 0).length;
  const why = access.withheld ?? courses.findLast(({ stopped }) => stopped)?.stopped?.message;
  const notes = [
    ...unreviewed > 0 ? [`The model did not review ${count(unreviewed, "plan")}. ${why}`] : [],
    ...registryNotes(registry, policy.registryFile !== void 0)
  ];
  return { results, notes, dimensionsPatch: registry.patch(), memory: remember(kept) };
}
async function runRounds(courses, { policy }) {
  const isDue = ({ settled, stopped, inquiry }) => !stopped && (!settled || settled.outcome === "converged" && inquiry.applicable().some(({ id }) => !inquiry.asked.has(id)));
  for (let due = courses.filter(isDue); due.length > 0; due = courses.filter(isDue)) {
    for (const course of due) {
      try {
        const { inquiry, settled } = course;
        course.settled = await converge(policy.registry.convergence, () => inquiry.round(), settled?.rounds);
      } catch (error) {
        if (!(error instanceof CouldNotRun)) throw error;
        course.stopped = error;
        if (!(error instanceof LimitReached)) return;
      }
    }
  }
}
async function concluded(course, registry, { policy }) {
  const { plan, result, inquiry, settled, stopped } = course;
  const { findings, onFailure } = policy.settings.model;
  const drafts = [
    ...await standingFindings(plan, inquiry.opinions, inquiry.examiner.evidence, findings === "blocking"),
    ...settled && !stopped ? handOver(plan, settled) : []
  ];
  const fails = stopped && !(stopped instanceof LimitReached) && onFailure === "could-not-run";
  const work = inquiry.examiner.work();
  const cutShort = stopped && !fails && (inquiry.asked.size > 0 || !(stopped instanceof LimitReached));
  const dimensions = [...result.dimensions ?? [], ...applicability(plan, registry.added, [])];
  return {
    ...result,
    findings: distinctFindings([...result.findings, ...drafts.map((draft) => createFinding(plan.path, draft))]),
    notes: [...result.notes, ...cutShort ? [`The model's rounds were cut short. ${stopped.message}`] : []],
    errors: [...result.errors, ...fails ? [stopped.message] : []],
    dimensions: dimensions.map(
      (one) => inquiry.asked.has(one.id) ? { ...one, checkedBy: [...one.checkedBy, "model"] } : one
    ),
    activity: settled && work.jobs.length > 0 ? {
      ...work,
      mode: "full",
      why: describeEnd(settled),
      uncovered: stopped ? [stopped.message] : [],
      next: settled.outcome === "converged" ? "Work through the findings." : "A person should read this plan."
    } : void 0
  };
}
function registryNotes({ added, turnedAway }, hasOwnFile) {
  const notes = [];
  if (added.length > 0) {
    const ids = added.map(({ id }) => id).join(", ");
    const setting = hasOwnFile ? "" : ', and set "dimensions: dimensions.json" in the settings';
    notes.push(
      `The meta question added ${ids} to this run's dimensions. To keep that, apply the report's patch${setting}.`
    );
  }
  if (turnedAway.size > 0) notes.push(`Past the inflation threshold, and so not asked: ${[...turnedAway].join(", ")}.`);
  return notes;
}
export {
  sweepWithModel
};
