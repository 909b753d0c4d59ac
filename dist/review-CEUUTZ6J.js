import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  verifier_default
} from "./chunk-6PP7GGSO.js";
import {
  Evidence,
  Examiner,
  ReportDiscarded,
  bookmarkSchema,
  citationSchema,
  digestOf,
  lineOf,
  packMemory,
  requestSchema,
  spotCheck,
  tenseOf,
  unpackMemory
} from "./chunk-MEGVHWXB.js";
import {
  LimitReached,
  Model,
  estimateTokens,
  fewOf,
  shortText,
  statusSchema
} from "./chunk-63DO7P27.js";
import {
  joinParts,
  material,
  plainWords
} from "./chunk-6UQ2VZRW.js";
import "./chunk-XG3YPLZJ.js";
import "./chunk-VEGOOJTW.js";
import {
  _enum,
  array,
  boolean,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-P5AFJV3F.js";
import {
  excerptOf,
  findTriggers,
  planState
} from "./chunk-YELTCQZO.js";
import {
  foundValue
} from "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import {
  createFinding,
  distinctFindings,
  withSeverity
} from "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import {
  blocksIn
} from "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import {
  count,
  escapeRegExp,
  shorten
} from "./chunk-BCWLHWTA.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/verifier/model/passages.ts
var MARKUP = /[\s*_`>]/g;
var SHORTEST_QUOTE = 6;
var LONGEST_QUOTE = 600;
var LINES_AROUND = 8;
var LONGEST_LINE = 400;
function chaptersOf(plan, tokens) {
  const starts = new Map(
    plan.sections.flatMap((section) => section.kind === "heading" ? [[section.line, section]] : [])
  );
  const chapters = [];
  let open = [];
  let size = 0;
  for (const [index, text] of plan.lines.entries()) {
    const heading = starts.get(index + 1);
    if (heading) open = [...open.filter(({ depth }) => depth < heading.depth), heading];
    const last = chapters.at(-1);
    size += estimateTokens(`${text}
`);
    if (last && !heading && size <= tokens) Object.assign(last, { endLine: index + 1, text: `${last.text}
${text}` });
    else {
      chapters.push({ line: index + 1, endLine: index + 1, text, headings: open.map(({ title }) => title) });
      size = estimateTokens(text);
    }
  }
  return chapters.filter(({ text }) => text.trim() !== "").map((chapter) => ({
    ...chapter,
    digest: digestOf(...chapter.headings, chapter.text.replace(/\[[xX]\]/g, "[ ]"))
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
var wholeOf = ({ lines }) => ({ line: 1, endLine: lines.length, text: lines.join("\n") });
function locate(within, quote) {
  const letters = [...quote.replace(MARKUP, "").replace(/^-|\.$/g, "")];
  if (letters.length < SHORTEST_QUOTE || letters.length > LONGEST_QUOTE) return void 0;
  const words = letters.map(escapeRegExp).join(`${MARKUP.source}*`);
  const match = new RegExp(`[*_\`]{0,3}(?<![A-Za-z0-9])${words}(?![A-Za-z0-9])[*_\`]{0,3}`).exec(within.text);
  if (!match) return void 0;
  const lineAt = (offset) => within.line + lineOf(within.text, offset) - 1;
  return {
    line: lineAt(match.index),
    endLine: lineAt(match.index + match[0].length),
    text: match[0].replace(/\s+/g, " ")
  };
}
function place(chapters, quote) {
  for (const chapter of chapters) {
    const at = locate(chapter, quote);
    if (at) return { chapter, at };
  }
  return void 0;
}
function surroundingsOf(chapter, { line, endLine }) {
  const lines = chapter.text.split("\n").flatMap((text, index) => {
    const number2 = chapter.line + index;
    if (number2 >= line && number2 <= endLine) return text;
    const near = index < 3 || number2 >= line - LINES_AROUND && number2 <= endLine + 2;
    return near ? text.slice(0, LONGEST_LINE) : [];
  });
  return [`Under the headings: ${chapter.headings.join(" > ")}`, ...lines].join("\n");
}
var nameOf = ({ headings, line, endLine }) => `${headings.length > 0 ? `"${headings.at(-1)}"` : "the opening"} (lines ${line}-${endLine})`;

// src/verifier/model/questionnaire.ts
var TOKENS_PER_ITEM = 40;
async function askAboutEach(pass, part, items, { name, section, answer: answer3, lookups, check }) {
  const keyOf2 = (index) => `S${index + 1}`;
  const list = material("statements", items.map(({ text }, index) => `${keyOf2(index)}: ${text}`).join("\n"));
  const { answer: report, ...lookedUp } = await pass.examiner.run({
    name,
    ...pass.briefing(section, part, list),
    reminder: lookups && list,
    answer: object(Object.fromEntries(items.map((_, index) => [keyOf2(index), answer3]))),
    lookups,
    checks: (all) => Object.values(all).map((one) => check?.(one)).filter((citations) => citations !== void 0)
  });
  return { answers: items.map((item, index) => [item, report[keyOf2(index)]]), ...lookedUp };
}
function inBatches(pass, items, most, textOf) {
  const room = pass.examiner.model.promptTokens / 4;
  return packed(
    items,
    room,
    (item) => Math.max(estimateTokens(textOf(item)) + TOKENS_PER_ITEM, Math.floor(room / most))
  );
}

// src/verifier/model/jobs/checklist.ts
var SECTIONS_PER_JOB = 20;
var judgementSchema = object({
  quote: shortText.nullable().describe("words copied from the plan"),
  reason: shortText,
  status: _enum(["SATISFIED", "N-A", "MISSED"])
});
var describe = ({ number: number2, title, guidance }) => `${number2} ${title}: ${guidance}`;
var keyOf = ({ number: number2, title, guidance }) => digestOf(number2, title, guidance);
function judgementOf(pass, section) {
  const judgement = pass.record.checklist[keyOf(section)];
  const stands2 = judgement && (judgement.basis in pass.record.chapters || judgement.basis === pass.digest);
  return stands2 ? judgement : void 0;
}
function unjudged(pass) {
  const { kind, policy } = pass.subject;
  const groups = ({ number: number2, guidance }) => guidance === "" && policy.checklist.some((other) => other.number.startsWith(`${number2}.`));
  return kind === "plan" ? policy.checklist.filter((section) => !groups(section) && !judgementOf(pass, section)) : [];
}
async function judgeChecklist(pass) {
  const sections = unjudged(pass);
  const best = /* @__PURE__ */ new Map();
  for (const part of pass.parts) {
    const open = sections.filter((section) => best.get(section)?.status !== "SATISFIED");
    for (const batch of inBatches(pass, open, SECTIONS_PER_JOB, describe)) {
      for (const [section, judgement] of await judge(pass, part, batch)) {
        if (judgement.status !== "N-A" || !best.has(section)) best.set(section, judgement);
      }
    }
  }
  for (const [section, judgement] of best)
    pass.record.checklist[keyOf(section)] = await second(pass, section, judgement);
}
async function judge(pass, part, sections) {
  const asked = sections.map(describe).join("\n");
  const { answer: answer3 } = await pass.examiner.run({
    name: "checklist",
    ...pass.briefing("Checklist", part, material("sections", asked)),
    answer: object(Object.fromEntries(sections.map(({ number: number2 }) => [`section ${number2}`, judgementSchema]))),
    quotes: (report) => Object.values(report).flatMap(
      ({ status, quote }) => status === "SATISFIED" ? [place(part, quote ?? "") !== void 0] : []
    )
  });
  return sections.map((section) => {
    const { status = "N-A", quote, reason = "" } = answer3[`section ${section.number}`] ?? {};
    const where = status === "N-A" ? void 0 : place(part, quote ?? "");
    if (!where) return [section, { status: "N-A", reason: "", basis: pass.digest }];
    const basis = status === "SATISFIED" ? where.chapter.digest : pass.digest;
    return [section, { status, reason: plainWords(reason), quote: where.at.text, basis }];
  });
}
async function second(pass, { title, guidance }, judgement) {
  const { plan, siblings, policy } = pass.subject;
  const whole = pass.parts.length === 1 && pass.oversized.length === 0 && siblings.length === 0;
  if (judgement.status !== "MISSED" || policy.settings.profile !== "strict" || !whole) return judgement;
  const disagreement = await spotCheck(pass.examiner, {
    claim: `The plan needs to cover "${title}", and does not. ${guidance}`,
    surroundings: "The receipt is the whole plan.",
    proofs: [{ surroundings: [{ locator: plan.path, text: plan.lines.join("\n") }] }],
    expected: "CONFIRMED"
  });
  return {
    ...judgement,
    reason: `${judgement.reason} ${disagreement ?? "A spot check agreed."}`,
    seconded: !disagreement
  };
}

// src/verifier/model/jobs/task.ts
var answer = object({
  gaps: fewOf(8, object({ quote: shortText.describe("words copied from the task"), reason: shortText }))
});
var basisOf = (pass) => digestOf(pass.digest, pass.task ?? "");
function gapsOf(pass) {
  if (!pass.task || pass.subject.kind !== "plan") return [];
  return pass.record.task?.basis === basisOf(pass) ? pass.record.task.gaps : void 0;
}
async function compareWithTask(pass) {
  if (gapsOf(pass)) return;
  let gaps;
  for (const part of pass.parts) {
    if (gaps?.length === 0) break;
    const text = gaps?.map(({ quote }) => quote).join("\n") ?? pass.task ?? "";
    const find = (quote) => locate({ line: 1, endLine: 1, text }, quote)?.text;
    const { answer: report } = await pass.examiner.run({
      name: "task",
      ...pass.briefing("Task", part, gaps !== void 0 && `Consider only these:
${material("open", text)}`),
      answer,
      quotes: (listed2) => listed2.gaps.map(({ quote }) => find(quote) !== void 0)
    });
    gaps = report.gaps.flatMap((gap) => {
      const quote = find(gap.quote);
      return quote ? [{ quote, reason: plainWords(gap.reason) }] : [];
    });
  }
  pass.record.task = { basis: basisOf(pass), gaps: gaps ?? [] };
}

// src/verifier/model/account.ts
var MOST_NAMED = 5;
function listed(what, chapters) {
  const more = chapters.length > MOST_NAMED ? [count(chapters.length - MOST_NAMED, "more section")] : [];
  return chapters.length > 0 ? [`${what} ${[...chapters.slice(0, MOST_NAMED).map(nameOf), ...more].join(", ")}`] : [];
}
function outstanding(pass, { mode }) {
  const lacking = (what, lacks) => listed(
    what,
    pass.chapters.filter((chapter) => lacks(pass.of(chapter)))
  );
  return [
    ...lacking(
      "the statements in",
      ({ statements }) => !statements?.every(({ test, ruling }) => test !== void 0 || ruling)
    ),
    ...unjudged(pass).length > 0 ? ["the checklist"] : [],
    ...gapsOf(pass) ? [] : ["the comparison with the task"],
    ...lacking("the source audit of", ({ audit }) => mode === "full" && !audit),
    ...lacking("competing explanations for", ({ explanations }) => mode === "full" && !explanations),
    ...lacking("the panel's review of", ({ panel }) => pass.subject.policy.settings.model.panel && !panel)
  ];
}
function accountFor(pass, result, course) {
  const { depth, standing, settled, stopped, taskCut } = course;
  const work = pass.examiner.work();
  const uncovered = [
    ...outstanding(pass, depth),
    ...listed("a line too long for the model's context in", pass.oversized),
    ...taskCut ? ["the end of the task, which is too long for the model's context"] : []
  ];
  const stability = `${standing} of ${count(pass.chapters.length, "section")} had not changed since the last review. Those results stand until a section's words change, or a receipt no longer holds.`;
  const statements = result.claims.filter(({ by }) => by === "model");
  const activity = {
    ...work,
    mode: settled ? "stabilization" : depth.mode,
    why: settled ? stability : standing > 0 ? `${depth.why} ${stability}` : depth.why,
    uncovered,
    next: stopped ?? nextStep(result, depth)
  };
  const figures = [
    count(statements.length, "statement"),
    count(work.jobs.length, "job"),
    count(work.lookups, "look-up"),
    work.disagreements.length > 0 && count(work.disagreements.length, "disagreement"),
    work.discarded.length > 0 && count(work.discarded.length, "discarded report"),
    count(work.tokens.input + work.tokens.output, "token")
  ];
  const notes = [
    `Model ${work.model} (${activity.mode}): ${figures.filter(Boolean).join(", ")}.`,
    ...uncovered.length > 0 ? [`The model did not cover ${uncovered.join("; ")}.`] : [],
    ...depth.referral ? [depth.referral] : []
  ];
  return { activity, notes };
}
function nextStep({ findings, claims }, { referral }) {
  if (findings.some(({ blocking }) => blocking)) return "Revise the plan where a finding blocks, and review it again.";
  const unsettled = claims.filter(({ by, status }) => by === "model" && status !== "CONFIRMED").length;
  if (unsettled > 0) return `Cite a source or name a test for the ${count(unsettled, "statement")} not CONFIRMED.`;
  return referral ?? "The model's pass asks for nothing more.";
}

// src/verifier/model/jobs/check.ts
var STATEMENTS_PER_JOB = 6;
var LINES_BEFORE = 10;
var MOST_CITATIONS = 2;
var findingSchema = object({
  citations: fewOf(MOST_CITATIONS, citationSchema),
  reason: shortText,
  status: statusSchema
});
function openFacts(pass, part) {
  const facts = part.flatMap(
    (chapter) => (pass.of(chapter).statements ?? []).flatMap((statement) => {
      const at = statement.test === void 0 && !statement.ruling && locate(chapter, statement.quote);
      return at ? [{ chapter, statement, at, text: at.text }] : [];
    })
  );
  const open = uniqueBy(facts, ({ statement }) => statement);
  return inBatches(pass, open, STATEMENTS_PER_JOB, ({ text }) => text);
}
async function checkFacts(pass, part, facts) {
  const { answers, asked, postponed } = await askAboutEach(pass, part, facts, {
    name: "check",
    section: "Check",
    answer: findingSchema,
    lookups: facts.map((fact) => firstLookup(pass, fact)),
    check: ({ status, citations }) => status === "UNVERIFIED" ? void 0 : citations
  });
  const tried = excerptOf(asked.map(({ kind, target }) => `${kind} ${target}`).join("; "));
  for (const [fact, finding] of answers) {
    const ruling = await rule(pass, fact, finding);
    fact.statement.ruling = ruling.bookmarks.length > 0 ? ruling : { ...ruling, tried, postponed };
  }
}
function firstLookup({ subject: { plan } }, { at }) {
  const mention = plan.mentions.find(
    ({ kind, line, subject }) => kind === "path" && at.line <= line && line <= at.endLine && at.text.includes(subject)
  );
  if (mention?.kind !== "path") return { kind: "search", target: at.text };
  const start = mention.ranges[0]?.start;
  return { kind: "read", target: start ? `${mention.path}:${Math.max(1, start - LINES_BEFORE)}` : mention.path };
}
async function rule(pass, { chapter, at }, finding) {
  const { status } = finding;
  const reason = plainWords(finding.reason);
  if (status === "UNVERIFIED") return { status, reason: `No receipt settles it. ${reason}`.trim(), bookmarks: [] };
  const proofs = (await pass.examiner.evidence.prove(finding.citations)).slice(0, MOST_CITATIONS);
  const bookmarks = pass.keep(proofs);
  const unsettled = (why) => ({ status: "UNVERIFIED", reason: why, bookmarks });
  if (proofs.length === 0) return unsettled("The model gave it a status, but no quote that is in a receipt.");
  if (status === "CONFIRMED") return { status, reason: reason || "The receipt supports it.", bookmarks };
  const doubt = `The model doubts it: ${reason || "the receipt says otherwise."}`;
  if (proofs.some(({ steady }) => !steady)) {
    return unsettled(
      `${doubt} But the quoted lines differ between the base and the head, and it may hold at one of them.`
    );
  }
  const surroundings = surroundingsOf(chapter, at);
  const disagreement = await spotCheck(pass.examiner, { claim: at.text, surroundings, proofs, expected: status });
  return disagreement ? unsettled(`${doubt} ${disagreement}`) : { status, reason: `${reason || "The receipt says otherwise."} A spot check agreed.`, bookmarks };
}

// src/verifier/model/jobs/concerns.ts
var MOST_CONCERNS = 3;
var DEEPER = { audit: "Source audit", explanations: "Competing explanations" };
var answer2 = object({
  concerns: fewOf(
    MOST_CONCERNS,
    object({
      quote: shortText.describe("words copied from the plan"),
      citations: fewOf(2, citationSchema),
      problem: shortText
    })
  )
});
var openFor = (pass, part, job) => part.filter((chapter) => !pass.of(chapter)[job]);
async function raiseConcerns(pass, job, part, open) {
  const focus = open.length < part.length && `Raise concerns only about ${open.map(nameOf).join(", ")}.`;
  const { answer: report } = await pass.examiner.run({
    name: job.name,
    ...pass.briefing(job.section, part, job.detail ?? false, focus),
    answer: answer2,
    lookups: [],
    checks: ({ concerns }) => concerns.map(({ citations }) => citations).filter(({ length }) => length > 0),
    quotes: ({ concerns }) => concerns.map(({ quote }) => place(part, quote) !== void 0)
  });
  const raised = [];
  for (const concern of report.concerns.slice(0, MOST_CONCERNS)) {
    const where = place(open, concern.quote);
    const problem = plainWords(concern.problem);
    const proofs = await pass.examiner.evidence.prove(concern.citations);
    if (where && problem && (proofs.length > 0 || concern.citations.length === 0))
      raised.push({ ...where, problem, proofs });
  }
  return raised;
}
function recordConcerns(pass, job, open, raised) {
  for (const chapter of open) {
    pass.of(chapter)[job] = raised.filter((concern) => concern.chapter.digest === chapter.digest).map(({ at, problem, proofs, critical }) => ({
      quote: at.text,
      problem,
      bookmarks: pass.keep(proofs),
      critical
    }));
  }
}
async function lookDeeper(pass, part, name) {
  const open = openFor(pass, part, name);
  if (open.length === 0) return;
  recordConcerns(pass, name, open, await raiseConcerns(pass, { name, section: DEEPER[name] }, part, open));
}

// checklists/lenses.json
var lenses_default = {
  version: 1,
  lenses: {
    simplicity: "What could be left out, or done with something that the repository already has?",
    "edge-cases": "Which empty, huge, repeated or malformed input breaks the design?",
    "cognitive-load": "What must the next maintainer keep in mind that the code will not tell them?",
    security: "Where does untrusted input, a secret or a permission cross a boundary unchecked?",
    operations: "How is the change deployed, watched and undone, and what happens when a dependency is down?",
    performance: "Which step grows with the data or the traffic, and what limits it?",
    "data-integrity": "What is lost or duplicated when two things run at once, or one stops half way?",
    compatibility: "Which existing caller, stored record or user's habit stops working?",
    testability: "Which mistake in this work would the planned tests not notice?"
  }
};

// src/verifier/model/jobs/panel.ts
var LISTED_SEATS = 3;
var LENSES = lenses_default.lenses;
var chairSchema = object({
  lenses: fewOf(LISTED_SEATS, _enum(Object.keys(LENSES))),
  outsider: object({ name: shortText, question: shortText })
});
var objectionsSchema = object({ objections: fewOf(10, object({ concern: number(), reason: shortText })) });
var describe2 = ({ name, question }) => material("lens", `${name}: ${question}`);
async function convenePanel(pass, part) {
  const open = openFor(pass, part, "panel");
  if (open.length === 0) return;
  const lenses = await seat(pass, part);
  const points = [];
  for (const lens of lenses) {
    const raised = await raiseConcerns(pass, { name: "lens", section: "Lens", detail: describe2(lens) }, part, open);
    points.push(...raised.map((concern) => ({ ...concern, lens, objections: [] })));
  }
  for (const lens of lenses) await crossExamine(pass, part, lens, points);
  const concerns = [];
  let rest = points;
  for (let [first] = rest; first; [first] = rest) {
    const lead = first;
    const group = rest.filter((point) => point === lead || point.lens !== lead.lens && coincide(point, lead));
    concerns.push(await conclude(pass, lead, group));
    rest = rest.filter((point) => !group.includes(point));
  }
  recordConcerns(pass, "panel", open, concerns);
}
async function seat(pass, part) {
  const listed2 = Object.entries(LENSES).map(([name2, question]) => ({ name: name2, question }));
  const { answer: answer3 } = await pass.examiner.run({
    name: "chair",
    ...pass.briefing("Chair", part, ...listed2.map(describe2)),
    answer: chairSchema
  });
  const picked = unique(answer3.lenses).slice(0, LISTED_SEATS);
  const name = shorten(plainWords(answer3.outsider.name).replace(/\.$/, "").toLowerCase(), 40);
  const fresh = name !== "" && !Object.hasOwn(LENSES, name.replaceAll(" ", "-"));
  return [
    ...listed2.filter((lens) => picked.includes(lens.name)),
    ...fresh ? [{ name, question: plainWords(answer3.outsider.question) }] : []
  ];
}
async function crossExamine(pass, part, lens, points) {
  const others = points.filter((point) => point.lens !== lens);
  if (others.length === 0) return;
  const list = others.map(
    ({ at, problem, proofs }, index) => [
      `${index + 1}. On "${at.text}": ${problem}`,
      ...proofs.map(({ receipt }) => `${receipt.locator}: ${receipt.excerpt}`)
    ].join("\n")
  );
  const { answer: answer3 } = await pass.examiner.run({
    name: "cross-examination",
    ...pass.briefing("Cross-examination", part, describe2(lens), material("concerns", list.join("\n"))),
    answer: objectionsSchema
  });
  for (const [index, point] of others.entries()) {
    const reason = plainWords(answer3.objections.find(({ concern }) => concern === index + 1)?.reason ?? "");
    if (reason === "") continue;
    const objection = `The ${lens.name} lens objects: ${reason}`;
    point.objections.push(objection);
    pass.examiner.disagreements.push(`"${shorten(point.at.text, 120)}": ${objection}`);
  }
}
function coincide(a, b) {
  const sources = a.proofs.map(({ bookmark }) => bookmark.source.target);
  const overlap = a.at.line <= b.at.endLine && b.at.line <= a.at.endLine;
  return overlap && b.proofs.some(({ bookmark }) => sources.includes(bookmark.source.target));
}
async function conclude(pass, { chapter, at, problem, proofs }, group) {
  const names = unique(group.map(({ lens }) => lens.name));
  const shared = names.length > 1 && proofs.every(({ steady }) => steady);
  const claim = `The plan says "${at.text}". That is a fault, because: ${problem}`;
  const check = { claim, surroundings: surroundingsOf(chapter, at), proofs, expected: "CONFIRMED" };
  const disagreement = shared ? await spotCheck(pass.examiner, check) : void 0;
  const sentences = [
    problem,
    names.length > 1 ? `The ${names.join(" and ")} lenses raised this apart.` : `The ${names[0]} lens raised this.`,
    ...unique(group.flatMap(({ objections }) => objections)),
    ...shared ? [disagreement ?? "A spot check agreed."] : []
  ];
  return { chapter, at, proofs, problem: sentences.join(" "), critical: shared && !disagreement };
}

// src/verifier/model/sentences.ts
var SHORTEST_BYTES = 12;
var MARKER = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?)?/;
var segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
function sentencesOf(plan, chapter) {
  return blocksIn(plan, chapter).flatMap(({ kind, line, endLine }) => {
    if (kind !== "prose" && kind !== "row") return [];
    const lines = plan.lines.slice(Math.max(line, chapter.line) - 1, Math.min(endLine, chapter.endLine));
    const text = lines.map((one, index) => one.replace(index === 0 ? MARKER : /^[\s>]+/, "")).join(" ");
    const sentences = kind === "row" ? [text] : [...segmenter.segment(text)].map(({ segment }) => segment);
    return sentences.map((one) => one.trim().replace(/\.$/, "")).filter((one) => Buffer.byteLength(one) >= SHORTEST_BYTES);
  });
}

// src/verifier/model/jobs/statements.ts
var TYPED_PER_JOB = 80;
var SPLIT_PER_JOB = 12;
var TYPES = ["fact", "prediction", "intention", "preference"];
var typeSchema = _enum([...TYPES, "several", "none"]);
var claimsSchema = fewOf(6, object({ quote: shortText, type: _enum(TYPES), test: shortText.nullable() }));
async function listStatements(pass, part) {
  const unread = uniqueBy(part, ({ digest }) => digest).filter((chapter) => !pass.of(chapter).statements);
  const sentences = unread.flatMap(
    (chapter) => unique(sentencesOf(pass.subject.plan, chapter)).map((text) => ({ chapter, text }))
  );
  const found = /* @__PURE__ */ new Map();
  const compound = [];
  for (const batch of inBatches(pass, sentences, TYPED_PER_JOB, ({ text }) => text)) {
    const { answers } = await askAboutEach(pass, part, batch, {
      name: "statements",
      section: "Statements",
      answer: typeSchema
    });
    for (const [sentence, type] of answers) {
      const at = type === "fact" && locate(sentence.chapter, sentence.text);
      if (at) found.set(sentence, [{ quote: at.text }]);
      else if (["fact", "several", "prediction"].includes(type)) compound.push(sentence);
    }
  }
  for (const batch of inBatches(pass, compound, SPLIT_PER_JOB, ({ text }) => text)) {
    for (const [sentence, statements] of await split(pass, part, batch)) found.set(sentence, statements);
  }
  for (const chapter of unread) {
    const own = sentences.flatMap((sentence) => sentence.chapter === chapter && found.get(sentence) || []);
    pass.of(chapter).statements = uniqueBy(own, ({ quote }) => quote);
  }
}
async function split(pass, part, batch) {
  const { answers } = await askAboutEach(pass, part, batch, { name: "split", section: "Split", answer: claimsSchema });
  return answers.map(([sentence, claims]) => {
    const statements = claims.flatMap(({ quote, type, test }) => {
      const at = locate(sentence.chapter, quote) ?? locate(sentence.chapter, sentence.text);
      if (!at || type !== "fact" && type !== "prediction") return [];
      return [{ quote: at.text, test: type === "fact" ? void 0 : plainWords(test ?? "") }];
    });
    return [sentence, statements];
  });
}

// src/verifier/model/agenda.ts
async function runAgenda(pass, depth) {
  if (pass.parts.length === 0) {
    return new LimitReached("No line of the plan fits the model's context. Raise model.contextTokens in the settings.");
  }
  let discarded;
  for (const job of agenda(pass, depth)) {
    try {
      await job;
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      if (error instanceof LimitReached) return discarded ?? error;
      if (!(error instanceof ReportDiscarded)) return error;
      discarded ??= error;
    }
  }
  return discarded;
}
function* agenda(pass, { mode }) {
  for (const part of pass.parts) {
    yield listStatements(pass, part);
    for (const facts of openFacts(pass, part)) yield checkFacts(pass, part, facts);
  }
  yield judgeChecklist(pass);
  yield compareWithTask(pass);
  for (const part of mode === "full" ? pass.parts : []) {
    yield lookDeeper(pass, part, "audit");
    yield lookDeeper(pass, part, "explanations");
  }
  if (pass.subject.policy.settings.model.panel) for (const part of pass.parts) yield convenePanel(pass, part);
}

// src/verifier/model/depth.ts
function depthOf({ plan, policy }) {
  const triggered = [...findTriggers(plan, policy.registry.dimensions)];
  if (triggered.length === 0) return { mode: "light", why: "The plan triggers no domain dimension." };
  const triggers = triggered.map(([id, { word, line }]) => `${id} ("${word}", line ${line})`);
  const places = triggered.map(([id, { line }]) => `${id} (from line ${line})`);
  return {
    mode: "full",
    why: `The plan triggers ${triggers.join(", ")}.`,
    referral: `A qualified person should also look at ${places.join(", ")}.`
  };
}

// src/verifier/model/memory.ts
var VERSION = 1;
var LONGEST = 32e3;
var rulingSchema = object({
  status: statusSchema,
  reason: string(),
  bookmarks: array(bookmarkSchema),
  tried: string().optional(),
  /** Sources that were offline or down. The statement is checked again when one is back. */
  postponed: array(requestSchema).optional()
});
var statementSchema = object({
  quote: string(),
  /** Set on a prediction: what would settle it. */
  test: string().optional(),
  /** Absent on a fact that is still to be checked. */
  ruling: rulingSchema.optional()
});
var concernSchema = object({
  quote: string(),
  problem: string(),
  bookmarks: array(bookmarkSchema),
  /** Two lenses raised it apart, and the spot check agreed. */
  critical: boolean().optional()
});
var CONCERN_JOBS = ["audit", "explanations", "panel"];
var chapterSchema = object({
  statements: array(statementSchema).optional(),
  audit: array(concernSchema).optional(),
  explanations: array(concernSchema).optional(),
  panel: array(concernSchema).optional()
});
var judgementSchema2 = object({
  status: _enum(["SATISFIED", "N-A", "MISSED"]),
  reason: string(),
  quote: string().optional(),
  /** The digest of the chapter that it quotes, or else of the whole plan. */
  basis: string(),
  seconded: boolean().optional()
});
var planSchema = object({
  path: string(),
  chapters: record(string(), chapterSchema),
  /** By the digest of the checklist's section. */
  checklist: record(string(), judgementSchema2),
  task: object({ basis: string(), gaps: array(object({ quote: string(), reason: string() })) }).optional()
});
var memorySchema = object({ version: literal(VERSION), model: string(), plans: array(planSchema) });
function decodeMemory(text, model) {
  const memory = unpackMemory(text, memorySchema);
  return memory?.model === model ? memory.plans : [];
}
function encodeMemory(plans, model) {
  const encode = (kept2) => packMemory({ version: VERSION, model, plans: kept2 });
  const kept = plans.filter((plan) => encode([plan]).length <= LONGEST);
  while (encode(kept).length > LONGEST) kept.pop();
  return {
    text: kept.length > 0 ? encode(kept) : void 0,
    dropped: plans.filter((plan) => !kept.includes(plan)).map(({ path }) => path)
  };
}

// src/verifier/model/pass.ts
var PLAN_SHARE = 1 / 4;
var TASK_SHARE = 1 / 8;
var SECTIONS = new Map(
  verifier_default.split(/^## /m).map((section) => {
    const [title = "", ...body] = section.split(/\r?\n/);
    return [title, body.join("\n").trim()];
  })
);
var Pass = class {
  constructor(subject, examiner, task, remembered) {
    this.subject = subject;
    this.examiner = examiner;
    const { promptTokens } = examiner.model;
    const room = promptTokens * PLAN_SHARE;
    const all = chaptersOf(subject.plan, room);
    this.oversized = all.filter(({ text }) => estimateTokens(text) > room);
    this.chapters = all.filter((chapter) => !this.oversized.includes(chapter));
    this.parts = packed(this.chapters, room, ({ text }) => estimateTokens(text));
    this.digest = digestOf(...this.chapters.map(({ digest }) => digest));
    this.task = task?.slice(0, task.length * promptTokens * TASK_SHARE / estimateTokens(task)).trim() || void 0;
    const chapters = this.chapters.map(({ digest }) => [digest, remembered?.chapters[digest] ?? {}]);
    this.record = { checklist: {}, ...remembered, path: subject.plan.path, chapters: Object.fromEntries(chapters) };
  }
  subject;
  examiner;
  chapters;
  /** The chapters in groups that fit the model's context. Most plans are one part. */
  parts;
  /** Chapters that are one line, longer than any part may be. */
  oversized;
  /** Changes when any chapter does. */
  digest;
  record;
  /** As much of the task as fits. */
  task;
  /** The receipts fetched in this run. A result is reported only with these. */
  proofs = /* @__PURE__ */ new Map();
  of({ digest }) {
    this.record.chapters[digest] ??= {};
    return this.record.chapters[digest];
  }
  /** A job's opening. What all jobs share comes first, so that a server can cache it. */
  briefing(section, part, ...details) {
    const { plan, kind, policy } = this.subject;
    const titles = policy.checklist.map(({ number: number2, title }) => `${number2} ${title}`).join("; ");
    const extent = this.parts.length > 1 ? `lines="${part[0]?.line}-${part.at(-1)?.endLine} of ${plan.lines.length}"` : "";
    return {
      instructions: SECTIONS.get("Every job") ?? "",
      prompt: joinParts(
        kind === "plan" && material("checklist", titles),
        this.task && material("task", this.task),
        material("plan", part.map(({ text }) => text).join("\n"), extent),
        SECTIONS.get(section),
        ...details
      )
    };
  }
  /** Files proofs for this run's report, and gives what to remember of them. */
  keep(proofs) {
    for (const proof of proofs) this.proofs.set(proof.bookmark, proof);
    return proofs.map(({ bookmark }) => bookmark);
  }
  /** The proofs of these bookmarks, if this run has fetched them all. */
  proofsOf(bookmarks) {
    const proofs = bookmarks.flatMap((bookmark) => this.proofs.get(bookmark) ?? []);
    return proofs.length === bookmarks.length ? proofs : void 0;
  }
};

// src/verifier/model/refresh.ts
async function refresh(pass) {
  for (const record2 of Object.values(pass.record.chapters)) {
    for (const statement of record2.statements ?? []) {
      if (statement.ruling && !await stands(pass, statement.ruling)) statement.ruling = void 0;
    }
    for (const job of CONCERN_JOBS) {
      for (const concern of record2[job] ?? []) {
        if (!await holds(pass, concern, concern.critical === true)) record2[job] = void 0;
      }
    }
  }
}
async function stands(pass, ruling) {
  for (const request of ruling.postponed ?? []) {
    if (!(await pass.examiner.evidence.fetch(request)).postponed) return false;
  }
  return holds(pass, ruling, ruling.status === "REFUTED");
}
async function holds(pass, result, blocks) {
  const answers = await Promise.all(result.bookmarks.map((bookmark) => pass.examiner.evidence.reopen(bookmark)));
  if (answers.some(({ outcome }) => outcome === "absent")) return false;
  const proofs = answers.flatMap((answer3) => foundValue(answer3) ?? []);
  if (proofs.length < answers.length) return true;
  const disturbed = proofs.some(
    ({ steady, bookmark }, index) => !steady || bookmark.digest !== result.bookmarks[index]?.digest
  );
  if (blocks && disturbed) return false;
  result.bookmarks = pass.keep(proofs);
  return true;
}

// src/verifier/model/claims.ts
var SAYS_IT_EXISTS = /\b(?:the|an?|there|is|are|already|currently|exists?|lives?|defined|declared|defines|has|available|published|in|at|on|and|file|folder|directory|function|class|script|package|module|npm|pypi)\b/gi;
function statementResults(pass, byCode) {
  const all = pass.chapters.flatMap(
    (chapter) => (pass.of(chapter).statements ?? []).flatMap((statement) => {
      const at = locate(chapter, statement.quote);
      if (!at || settledByCode(at, byCode)) return [];
      const outcome = tempered(pass.subject.plan, at, outcomeOf(pass, statement));
      return [{ kind: "statement", subject: at.text, line: at.line, lines: [at.line], by: "model", ...outcome }];
    })
  );
  const claims = [...groupBy(all, ({ subject, status }) => `${status} ${subject}`).values()].map((same) => ({
    ...same[0],
    lines: same.map(({ line }) => line)
  }));
  const findings = claims.flatMap(({ subject, line, status, note, receipts }) => {
    const finding = { rule: "claim/statement", subject, line, status, message: note, receipts };
    if (status === "CONFIRMED") return [];
    return status === "REFUTED" ? [{ ...finding, status, severity: "major", class: "assertion" }] : [{ ...finding, status, severity: "minor", class: "other" }];
  });
  return { claims, findings };
}
function tempered(plan, { text, line }, outcome) {
  if (outcome.status !== "REFUTED") return outcome;
  const excuse = planState(plan) === "implemented" ? "the plan is finished, and this may describe the code before it" : tenseOf(plan, text, line) === "work" && "this may describe the planned work";
  if (!excuse) return outcome;
  return { ...outcome, status: "UNVERIFIED", note: `The model doubts it: ${outcome.note} But ${excuse}.` };
}
function settledByCode(at, byCode) {
  const inside = byCode.filter(
    ({ subject, lines }) => at.text.includes(subject) && lines.some((line) => at.line <= line && line <= at.endLine)
  );
  if (inside.some(({ status }) => status === "REFUTED")) return true;
  const longestFirst = inside.map(({ subject }) => subject).sort((a, b) => b.length - a.length);
  const rest = longestFirst.reduce((text, subject) => text.replaceAll(subject, " "), at.text);
  return inside.length > 0 && !/[\p{L}\p{N}]/u.test(rest.replace(SAYS_IT_EXISTS, ""));
}
function outcomeOf(pass, { test, ruling }) {
  const unsettled = (note, locator, excerpt) => ({
    status: "UNVERIFIED",
    note,
    receipts: [{ locator, excerpt }]
  });
  if (test !== void 0) {
    const note = `This is a prediction, which no receipt can settle. ${test ? `A test would: ${test}` : "Say how it will be tested."}`;
    return unsettled(note, "nothing was looked up");
  }
  if (!ruling) return unsettled("The model has not checked this.", "nothing was looked up");
  const { status, reason, bookmarks, tried } = ruling;
  if (bookmarks.length === 0) return unsettled(reason, "the model's look-ups", tried || "It asked for none.");
  const proofs = pass.proofsOf(bookmarks);
  if (proofs) return { status, note: reason, receipts: proofs.map(({ receipt }) => receipt) };
  const sources = bookmarks.map(({ source }) => source.target).join(", ");
  return unsettled("Its receipt could not be fetched in this run. The earlier result returns when it can be.", sources);
}

// src/verifier/model/results.ts
var RULES = { audit: "dimension/citation-quality", explanations: "dimension/correctness", panel: "dimension/panel" };
function withModelResults(pass, byCode, previous) {
  const { plan, policy } = pass.subject;
  const statements = statementResults(pass, byCode.claims);
  const checklist = byCode.checklist.map((result) => judged(pass, result));
  const drafts = [
    ...statements.findings,
    ...checklist.flatMap(({ finding }) => finding ?? []),
    ...taskFindings(pass),
    ...concernFindings(pass)
  ];
  const before = previous && planState(previous) !== "superseded" ? wholeOf(previous) : void 0;
  const findings = drafts.map(({ quote, ...draft }) => {
    const finding = createFinding(plan.path, { ...draft, by: "model" });
    if (before && locate(before, quote ?? draft.subject)) return { ...withSeverity(finding, "minor"), inherited: true };
    return policy.settings.model.findings === "advisory" ? withSeverity(finding, "minor") : finding;
  });
  return {
    ...byCode,
    claims: [...byCode.claims, ...statements.claims].sort((a, b) => a.line - b.line),
    checklist: checklist.map(({ result }) => result),
    findings: distinctFindings([...byCode.findings, ...findings])
  };
}
function judged(pass, result) {
  const { plan, siblings, policy } = pass.subject;
  const section = policy.checklist.find(({ number: number2 }) => number2 === result.section);
  const judgement = section && judgementOf(pass, section);
  const at = judgement?.quote === void 0 ? void 0 : place(pass.chapters, judgement.quote)?.at;
  if (!judgement || !at) return { result };
  const { status, reason, seconded } = judgement;
  if (status === "SATISFIED") {
    const note2 = `${result.note} The model reads line ${at.line} as covering it: "${at.text}".`;
    return { result: result.status === "SATISFIED" ? result : { ...result, note: note2 } };
  }
  const inSibling = siblings.length > 0 && result.status === "SATISFIED" && result.line === void 0;
  if (result.status === "MISSED" || inSibling) return { result };
  const note = `The model finds line ${at.line} not enough. ${reason}`.trim();
  return {
    result: { ...result, status, note, line: at.line },
    finding: {
      rule: `checklist/${result.section}`,
      subject: result.title,
      quote: at.text,
      line: at.line,
      severity: seconded && policy.settings.profile === "strict" ? "major" : "minor",
      class: "other",
      status: "MISSED",
      message: `Section ${result.section} of the checklist, ${result.title}, is missed. ${note}`,
      receipts: [{ locator: `read ${plan.path}`, excerpt: at.text }]
    }
  };
}
function taskFindings(pass) {
  return (gapsOf(pass) ?? []).map(({ quote, reason }) => ({
    rule: "checklist/task",
    subject: quote,
    line: pass.chapters[0]?.line ?? 1,
    severity: "minor",
    class: "other",
    status: "MISSED",
    message: `The task asks for this, and the model finds it nowhere in ${pass.subject.plan.path}. ${reason}`.trim(),
    receipts: [{ locator: "the task", excerpt: quote }]
  }));
}
function concernFindings(pass) {
  const { plan, policy } = pass.subject;
  const jobs = CONCERN_JOBS.filter((job) => job !== "panel" || policy.settings.model.panel);
  return pass.chapters.flatMap(
    (chapter) => jobs.flatMap(
      (job) => (pass.of(chapter)[job] ?? []).flatMap(({ quote, problem, bookmarks, critical }) => {
        const line = locate(chapter, quote)?.line;
        if (line === void 0) return [];
        const receipts = pass.proofsOf(bookmarks)?.map(({ receipt }) => receipt) ?? [];
        const finding = { rule: RULES[job], subject: quote, line, class: "other" };
        if (receipts.length > 0)
          return [{ ...finding, severity: critical ? "critical" : "minor", message: problem, receipts }];
        const message = `${problem} This is the model's argument, with no receipt.`;
        return [
          { ...finding, severity: "minor", message, receipts: [{ locator: `read ${plan.path}`, excerpt: quote }] }
        ];
      })
    )
  );
}

// src/verifier/model/review.ts
function openModelReview({ model: access, outside, progress }, settings, { task, memory }) {
  if (!access) throw new CouldNotRun("No model is named. Name one with --model or PLAN_CRITIC_MODEL.");
  const model = new Model(access, settings.model);
  let records = decodeMemory(memory, model.name);
  const reviewed = /* @__PURE__ */ new Set();
  const forgotten = /* @__PURE__ */ new Set();
  function remember({ record: record2 }) {
    records = [record2, ...records.filter(({ path }) => path !== record2.path)];
    reviewed.add(record2.path);
    const lost = encodeMemory(records, model.name).dropped.filter((path) => reviewed.has(path) && !forgotten.has(path));
    for (const path of lost) forgotten.add(path);
    return lost.map((path) => `The model's results for ${path} do not fit its memory, so the next review asks again.`);
  }
  return {
    memory: () => encodeMemory(records, model.name).text,
    async extend(subject, byCode, previous) {
      const { plan, siblings, repository } = subject;
      const scope = { plans: [plan, ...siblings], task, snapshots: repository.snapshots, settings };
      const examiner = new Examiner(model, new Evidence({ ...scope, sources: outside.forPlan(plan) }), progress);
      const recall = (path) => records.find((record2) => record2.path === path);
      const pass = new Pass(subject, examiner, task, recall(plan.path) ?? recall(previous?.path));
      await refresh(pass);
      const depth = depthOf(subject);
      const standing = pass.chapters.filter((chapter) => pass.of(chapter).statements).length;
      const settled = standing > 0 && outstanding(pass, depth).length === 0;
      const failure = settled || access.withheld ? void 0 : await runAgenda(pass, depth);
      const ending = endingOf(failure, pass);
      if (access.withheld && !settled) ending.notes.push(`The model was not called. ${access.withheld}`);
      const result = withModelResults(pass, byCode, previous);
      const stopped = failure?.message ?? (settled ? void 0 : access.withheld);
      const taskCut = (pass.task?.length ?? 0) < (task?.trim().length ?? 0);
      const { activity, notes } = accountFor(pass, result, { depth, standing, settled, stopped, taskCut });
      return {
        ...result,
        activity,
        notes: [...result.notes, ...ending.notes, ...notes, ...remember(pass)],
        errors: [...result.errors, ...ending.errors]
      };
    }
  };
}
function endingOf(failure, pass) {
  const { model } = pass.subject.policy.settings;
  const ending = { notes: [], errors: [] };
  if (!failure) return ending;
  const cause = `The model's pass could not finish. ${failure.message}`;
  if (failure instanceof LimitReached && reviewedSome(pass)) ending.notes.push(cause);
  else if (model.onFailure === "could-not-run") ending.errors.push(cause);
  else ending.notes.push(`${cause} The settings let the code's verdict stand without it.`);
  return ending;
}
function reviewedSome(pass) {
  const lists = pass.chapters.map((chapter) => pass.of(chapter).statements);
  const facts = lists.flatMap((statements) => statements ?? []).filter(({ test }) => test === void 0);
  return facts.length > 0 ? facts.some(({ ruling }) => ruling) : lists.some((statements) => statements);
}
export {
  openModelReview
};
