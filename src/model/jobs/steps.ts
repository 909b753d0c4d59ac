import * as z from "zod";
import { excerptOf } from "../../core/receipt.js";
import { fewOf, planQuote, sentences, shortText, statusSchema } from "../client/schema.js";
import { openingLookups } from "../evidence/opening.js";
import { citationsSchema } from "../evidence/proof.js";
import type { Opinion } from "../memory.js";
import type { Job, Pass } from "../pass.js";
import { holds, locate, packed, rangesOf, type Unit } from "../units.js";
import { material, plainWords } from "../wording.js";
import { inParts, type ReviewJob } from "./job.js";
import { spotChecked } from "./spot-check.js";

/** How much of the plan one context answers for. */
const BATCH_TOKENS = 6500;
const BATCH_STEPS = 20;
const LOOKUP_TOKENS = 5500;
const MOST_CLAIMS = 12;

const answerSchema = z.object({
  // The status comes last, so that the model has quoted and reasoned before it decides.
  claims: fewOf(
    MOST_CLAIMS,
    z.object({
      line: z.number(),
      quote: planQuote,
      citations: citationsSchema,
      reason: sentences,
      status: statusSchema,
    }),
  ),
  asides: fewOf(3, z.object({ line: z.number(), quote: planQuote, note: shortText })),
});

/** The main job: what each step takes for granted, whether that is so, and whether the step will work. */
export function stepsJob(pass: Pass): ReviewJob {
  const sizeOf = ({ tokens, isStep }: Unit) => Math.max(tokens, isStep ? BATCH_TOKENS / BATCH_STEPS : 0);
  const job: ReviewJob = {
    name: "steps",
    label: "the steps and statements",
    units: pass.units,
    tasks: (unread) =>
      inParts(pass, unread).flatMap(({ part, open }) =>
        packed(open, BATCH_TOKENS, sizeOf).map((batch) => () => review(pass, job, part, batch)),
      ),
  };
  return job;
}

async function review(pass: Pass, job: Job, part: Unit[], batch: Unit[]): Promise<void> {
  const { runner, subject, lines } = pass;
  const [steps, rest] = [batch.filter(({ isStep }) => isStep), batch.filter(({ isStep }) => !isStep)];
  const scope = [
    steps.length > 0 && `Review the steps at lines ${steps.map((step) => rangesOf([step])).join(", ")}.`,
    rest.length > 0 && `Review the text at lines ${rangesOf(rest)}.`,
    batch.length < part.length && "Quote only from those lines: the others are reviewed apart.",
  ];
  const files = material("files", await runner.evidence.files.list(""));
  const { answer, prove, asked, postponed } = await runner.run({
    name: job.name,
    ...pass.briefing("Steps", part, scope.filter(Boolean).join(" "), files),
    opening: await openingLookups(subject.plan, batch, subject.world, runner.evidence),
    lookupTokens: LOOKUP_TOKENS,
    answer: answerSchema,
    checks: ({ claims }) => claims.filter(({ status }) => status !== "UNVERIFIED").map(({ citations }) => citations),
    quotes: ({ claims }) => claims.map(({ quote }) => locate(lines, quote) !== undefined),
  });
  const placed = ({ quote, line }: { quote: string; line: number }) => {
    const at = locate(lines, quote, line, batch);
    const basis = at && batch.find((unit) => holds(unit, at.line))?.digest;
    return at && { job: job.name, quote: at.quote, line: at.line, basis, bookmarks: [] };
  };
  const lookups = excerptOf(asked.map(({ kind, target }) => `${kind} ${target}`).join("; "));
  const tried = { locator: "the model's look-ups", excerpt: lookups || "It asked for none." };
  const opinions: Opinion[] = answer.asides.flatMap((aside) => {
    const at = placed(aside);
    return at ? { ...at, message: plainWords(aside.note) } : [];
  });
  for (const claim of answer.claims) {
    const at = placed(claim);
    if (!at) continue;
    const said = { ...at, rule: "claim/statement", status: claim.status, message: plainWords(claim.reason) };
    const proofs = said.status === "UNVERIFIED" ? [] : await prove(claim.citations);
    if (proofs.length > 0) {
      const bookmarks = proofs.map(({ bookmark }) => bookmark);
      opinions.push({ ...said, proofs, bookmarks, upheld: said.status === "REFUTED" });
      continue;
    }
    const message =
      said.status === "UNVERIFIED"
        ? `No receipt settles it. ${said.message}`.trim()
        : "The model gave it a status, but no quote that is in a receipt.";
    opinions.push({ ...said, status: "UNVERIFIED", message, tried, postponed });
  }
  pass.file(job, batch, await spotChecked(pass, job, batch, opinions));
}
