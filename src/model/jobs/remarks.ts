import * as z from "zod";
import { fewOf, planQuote, sentences } from "../client/schema.js";
import { citationsSchema } from "../evidence/proof.js";
import type { Opinion } from "../memory.js";
import type { Job, Pass } from "../pass.js";
import type { Question } from "../runner.js";
import { holds, locate, type Unit } from "../units.js";
import { joinParts, material, plainWords } from "../wording.js";

const remarkSchema = z.object({ line: z.number(), quote: planQuote, citations: citationsSchema, reason: sentences });
type Remark = z.infer<typeof remarkSchema>;

/** A list of remarks. The job's own fields come last, so that the model has quoted and reasoned before it decides. */
export const remarksOf = <Shape extends z.ZodRawShape>(most: number, shape: Shape) =>
  fewOf(most, remarkSchema.extend(shape));

/**
 * Asks for remarks on some units, and lets the model look things up. Each remark that quotes one of the units becomes
 * an opinion, with those of its citations that hold.
 */
export async function askForRemarks<T extends { findings: Remark[] }>(
  pass: Pass,
  job: Job,
  units: Unit[],
  question: Question<T>,
) {
  const { prove, ...answered } = await pass.runner.run({
    checks: ({ findings }: T) => findings.map(({ citations }) => citations).filter(({ length }) => length > 0),
    quotes: ({ findings }: T) => findings.map(({ quote }) => locate(pass.lines, quote) !== undefined),
    ...question,
    prompt: joinParts(question.prompt, material("files", await pass.runner.evidence.files.list(""))),
  });
  const remarks: [T["findings"][number], Opinion][] = [];
  for (const said of answered.answer.findings) {
    const at = locate(pass.lines, said.quote, said.line, units);
    if (!at) continue;
    const proofs = await prove(said.citations);
    const basis = units.find((unit) => holds(unit, at.line))?.digest;
    const cited = { proofs, bookmarks: proofs.map(({ bookmark }) => bookmark) };
    remarks.push([
      said,
      { job: job.name, quote: at.quote, line: at.line, basis, message: plainWords(said.reason), ...cited },
    ]);
  }
  return { ...answered, remarks };
}

/** An argument may stand without evidence, but not on evidence that was made up. */
export const isSound = ([said, { message, bookmarks }]: [Remark, Opinion]): boolean =>
  message !== "" && (bookmarks.length > 0 || said.citations.length === 0);
