import * as z from "zod";
import { citationSchema, type Proof } from "../../evidence/proof.js";
import { fewOf, shortText } from "../../schema.js";
import { plainWords } from "../../wording.js";
import type { Concern, ConcernJob } from "../memory.js";
import type { Pass } from "../pass.js";
import { type Chapter, type Excerpt, nameOf, place } from "../passages.js";

const MOST_CONCERNS = 3;
const DEEPER = { audit: "Source audit", explanations: "Competing explanations" };

const answer = z.object({
  concerns: fewOf(
    MOST_CONCERNS,
    z.object({
      quote: shortText.describe("words copied from the plan"),
      citations: fewOf(2, citationSchema),
      problem: shortText,
    }),
  ),
});

/** A concern whose quote is in the plan. Its proofs are those of its citations that held. */
export interface Raised extends Pick<Concern, "problem" | "critical"> {
  chapter: Chapter;
  at: Excerpt;
  proofs: Proof[];
}

/** The chapters of a part that a job has no standing result for. */
export const openFor = (pass: Pass, part: Chapter[], job: ConcernJob): Chapter[] =>
  part.filter((chapter) => !pass.of(chapter)[job]);

/** One reviewer's concerns about the open chapters. It reads the whole part, and no one else's opinion. */
export async function raiseConcerns(
  pass: Pass,
  job: { name: string; section: string; detail?: string },
  part: Chapter[],
  open: Chapter[],
): Promise<Raised[]> {
  const focus = open.length < part.length && `Raise concerns only about ${open.map(nameOf).join(", ")}.`;
  const { answer: report } = await pass.examiner.run({
    name: job.name,
    ...pass.briefing(job.section, part, job.detail ?? false, focus),
    answer,
    lookups: [],
    checks: ({ concerns }) => concerns.map(({ citations }) => citations).filter(({ length }) => length > 0),
    quotes: ({ concerns }) => concerns.map(({ quote }) => place(part, quote) !== undefined),
  });
  const raised: Raised[] = [];
  for (const concern of report.concerns.slice(0, MOST_CONCERNS)) {
    const where = place(open, concern.quote);
    const problem = plainWords(concern.problem);
    const proofs = await pass.examiner.evidence.prove(concern.citations);
    // An argument may stand without evidence, but not on evidence that was made up.
    if (where && problem && (proofs.length > 0 || concern.citations.length === 0))
      raised.push({ ...where, problem, proofs });
  }
  return raised;
}

export function recordConcerns(pass: Pass, job: ConcernJob, open: Chapter[], raised: Raised[]): void {
  for (const chapter of open) {
    pass.of(chapter)[job] = raised
      .filter((concern) => concern.chapter.digest === chapter.digest)
      .map(({ at, problem, proofs, critical }) => ({
        quote: at.text,
        problem,
        bookmarks: pass.keep(proofs),
        critical,
      }));
  }
}

/** One of the two jobs that the full depth adds. */
export async function lookDeeper(pass: Pass, part: Chapter[], name: keyof typeof DEEPER): Promise<void> {
  const open = openFor(pass, part, name);
  if (open.length === 0) return;
  recordConcerns(pass, name, open, await raiseConcerns(pass, { name, section: DEEPER[name] }, part, open));
}
