import { posix } from "node:path";
import * as z from "zod";
import { chunks, unique, uniqueBy } from "../../core/collections.js";
import { shorten } from "../../core/text.js";
import { doneMarks } from "../../plan/finished.js";
import { isProse } from "../../repo/file-kinds.js";
import { sentences } from "../client/schema.js";
import type { Lookup } from "../evidence/opening.js";
import { type Proof, widened } from "../evidence/proof.js";
import { excerpt } from "../evidence/request.js";
import { maskedLines } from "../evidence/secrets.js";
import type { Opinion } from "../memory.js";
import type { Job, Pass } from "../pass.js";
import { settled } from "../runner.js";
import { holds, type Unit } from "../units.js";
import { material, plainWords } from "../wording.js";

const PER_REQUEST = 6;
const LINES_AROUND = 6;
const LONGEST_DEFINITION = 40;
const MOST_ELSEWHERE = 12;
const IDENTIFIER = /\b\w*(?:[a-z][A-Z]|[^\W_]_)\w+/g;
const UNSTEADY = "But the quoted lines differ between the base and the head, and it may hold at one of them.";
const ONLY_PROSE = "But it cites only documents, which cannot show that the work will fail.";

const verdictSchema = z.object({ reason: sentences, about: z.enum(["today", "work", "other"]), upheld: z.boolean() });

/**
 * Gives each opinion that would block, marked `upheld`, a second reading in a fresh context. The blockers that stood on
 * these units join them, so that one falls when it is overruled and not when a first reader overlooks it.
 */
export async function spotChecked(pass: Pass, job: Job, units: Unit[], fresh: Opinion[]): Promise<Opinion[]> {
  const standing = pass.opinionsOn(job, units).filter(({ upheld }) => upheld);
  const keyOf = ({ rule, subject, quote }: Opinion) => `${rule} ${subject ?? quote}`;
  const repeats = (one: Opinion) => standing.some((old) => keyOf(old) === keyOf(one));
  // An old blocker that is found again is read with its new citations.
  const again = fresh.filter((one) => one.upheld && repeats(one));
  const carried = standing.filter((old) => !again.some((one) => keyOf(one) === keyOf(old)));
  const results = new Map([...carried, ...fresh].map((opinion) => [opinion, opinion]));
  const due: Opinion[] = [];
  for (const opinion of results.keys()) {
    const { upheld, bookmarks, proofs = [] } = opinion;
    if (upheld && proofs.some(({ steady }) => !steady)) results.set(opinion, overruled(opinion, UNSTEADY));
    else if (upheld && !pass.parts.flat().some((unit) => holds(unit, opinion.line)))
      results.set(opinion, overruled(opinion, "But its line is too long for a spot check."));
    else if (upheld && (proofs.length > 0 || bookmarks.length === 0)) due.push(opinion);
  }
  const requests = pass.parts.flatMap((part) =>
    chunks(
      due.filter(({ line }) => part.some((unit) => holds(unit, line))),
      PER_REQUEST,
    ).map(async (batch) => {
      for (const [opinion, result] of await reread(pass, part, batch)) results.set(opinion, result);
    }),
  );
  await settled(requests);
  const kept = carried.flatMap((old) => results.get(old) ?? []).filter(({ upheld }) => upheld);
  // In other words it is the same finding, which keeps its id.
  const echoes = (one: Opinion) =>
    kept.some((old) => keyOf(old) === keyOf(one) || (old.rule === one.rule && old.line === one.line));
  return [...kept, ...fresh.flatMap((one) => (echoes(one) ? [] : (results.get(one) ?? [])))];
}

function overruled(opinion: Opinion, why: string): Opinion {
  const { status, message } = opinion;
  return status === "REFUTED"
    ? { ...opinion, upheld: false, status: "UNVERIFIED", message: `The model doubts it: ${message} ${why}` }
    : { ...opinion, upheld: false, message: `${message} ${why}` };
}

/** A roadmap or a design says what was once wanted. Departing from it may be a decision, and is for a person to judge. */
const citesOnlyProse = ({ status, proofs = [] }: Opinion) =>
  status === "REFUTED" && proofs.every(({ receipt: { path } }) => path !== undefined && isProse(path));

async function reread(pass: Pass, part: Unit[], batch: Opinion[]): Promise<[Opinion, Opinion][]> {
  const done = doneMarks(pass.subject.plan);
  const proofs = batch.flatMap((opinion) => opinion.proofs ?? []);
  const objections = batch.map(({ line, quote, message, proofs: cited = [] }, index) => {
    const text = [
      `Line ${line}${done[line] ? ", in work that the plan calls done" : ""}: ${quote ?? pass.lines[line - 1]}`,
      `Objection: ${message}`,
      ...cited.map(({ receipt }) => `Cites ${receipt.locator}: ${receipt.excerpt}`),
    ];
    return material("objection", text.join("\n"), `id="O${index + 1}"`);
  });
  const { answer } = await pass.runner.run({
    ...pass.briefing("spot-check", part, await elsewhere(pass, part, batch), ...objections),
    exhibits: { excerpts: proofs.flatMap(({ places }) => places.map((place) => widened(place, 1))) },
    opening: proofs.map((proof) => surroundings(pass, proof)),
    answer: z.object(Object.fromEntries(batch.map((_, index) => [`O${index + 1}`, verdictSchema]))),
  });
  return batch.map((opinion, index) => {
    const { reason = "", about, upheld } = answer[`O${index + 1}`] ?? {};
    const unit = part.find((one) => holds(one, opinion.line));
    // A fault in the work may be mended anywhere in the plan.
    const basis = about === "today" && !unit?.isStep && opinion.job === "steps" ? unit?.digest : pass.digest;
    const bookmarks = opinion.proofs?.map(({ bookmark }) => bookmark) ?? [];
    if (upheld && about === "work" && citesOnlyProse(opinion)) return [opinion, overruled(opinion, ONLY_PROSE)];
    if (upheld && about !== "other") return [opinion, { ...opinion, basis, bookmarks }];
    const why =
      `A spot check ${upheld ? "read it as no claim about today's code" : "disagreed"}. ${plainWords(reason)}`.trim();
    pass.runner.work.disagreements.push(`"${shorten(opinion.quote ?? "", 120)}": ${why}`);
    return [opinion, overruled(opinion, why)];
  });
}

/** The whole of a short definition, since only that can show what a type lacks. */
function surroundings({ subject }: Pass, { receipt: { path, locator }, places }: Proof): Lookup {
  const fetch = async () => {
    const [first] = path === undefined ? [] : await subject.world.code.outlines(path);
    const excerpts = places.map((place) => {
      const around = first?.outline.definitions.find(
        (one) =>
          holds(one, place.lines[0] ?? 0) && one.line < one.endLine && one.endLine - one.line < LONGEST_DEFINITION,
      );
      return around ? excerpt(place.source, around.line, around.endLine) : widened(place, LINES_AROUND);
    });
    return { excerpts };
  };
  return { heading: `Around ${locator}`, fetch };
}

/** What the rest of the plan, and the plans beside it, say of the names and files in dispute: they may do the work. */
async function elsewhere(pass: Pass, part: Unit[], batch: Opinion[]): Promise<string | false> {
  const { plan, siblings, otherPlans } = pass.subject;
  const names = batch.flatMap(({ quote, message }) => `${quote} ${message}`.match(IDENTIFIER) ?? []);
  const files = batch.flatMap(({ bookmarks }) => bookmarks.map(({ source }) => posix.basename(source.target)));
  const words = unique([...names, ...files]).filter(Boolean);
  const others = (words.length > 0 && (await otherPlans?.(words))) || [];
  const beside = others.filter(({ path }) => posix.dirname(path) === posix.dirname(plan.path));
  const plans = uniqueBy([plan, ...siblings, ...beside], ({ path }) => path);
  const rows = plans.flatMap(({ path, lines }) =>
    maskedLines(lines.join("\n")).flatMap((text, index) =>
      path === plan.path && part.some((unit) => holds(unit, index + 1)) ? [] : { text, at: `${path}:${index + 1}` },
    ),
  );
  // A rare word tells most, and a common one must not crowd it out.
  const byWord = words
    .map((word) => rows.filter(({ text }) => text.includes(word)))
    .sort((a, b) => a.length - b.length);
  const shown = unique(byWord.flatMap((hits) => hits.slice(0, 4))).slice(0, MOST_ELSEWHERE);
  return (
    shown.length > 0 &&
    material("elsewhere", shown.map(({ at, text }) => `${at}|${shorten(text.trim(), 200)}`).join("\n"))
  );
}
