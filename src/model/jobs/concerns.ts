import * as z from "zod";
import { fewOf, planQuote, sentences } from "../client/schema.js";
import { citationsSchema } from "../evidence/proof.js";
import type { Opinion } from "../memory.js";
import type { Pass } from "../pass.js";
import { holds, locate, rangesOf, type Unit } from "../units.js";
import { material, plainWords } from "../wording.js";
import { inParts, type ReviewJob } from "./job.js";

const MOST_CONCERNS = 3;
const LOOKUP_TOKENS = 3500;

interface Reviewer {
  /** The job that it belongs to, and its own name in the account. */
  job: string;
  name: string;
  section: string;
  detail?: string;
  /** The rule for each kind of concern. */
  rules: Record<string, string>;
}

/** One reviewer's concerns about the open units. It reads the whole part, and no one else's opinion. */
export async function raiseConcerns(pass: Pass, reviewer: Reviewer, part: Unit[], open: Unit[]): Promise<Opinion[]> {
  const { job, name, section, detail = "", rules } = reviewer;
  const kind = z.enum(Object.keys(rules));
  const concern = z.object({
    kind,
    line: z.number(),
    quote: planQuote,
    citations: citationsSchema,
    problem: sentences,
  });
  const focus = open.length < part.length && `Raise concerns only about lines ${rangesOf(open)}.`;
  const { answer, prove } = await pass.runner.run({
    name,
    ...pass.briefing(section, part, detail, focus, material("files", await pass.runner.evidence.files.list(""))),
    answer: z.object({ concerns: fewOf(MOST_CONCERNS, concern) }),
    lookupTokens: LOOKUP_TOKENS,
    checks: ({ concerns }) => concerns.map(({ citations }) => citations).filter(({ length }) => length > 0),
    quotes: ({ concerns }) => concerns.map(({ quote }) => locate(pass.lines, quote) !== undefined),
  });
  const raised = answer.concerns.slice(0, MOST_CONCERNS).map(async (said): Promise<Opinion[]> => {
    const at = locate(pass.lines, said.quote, said.line, open);
    const problem = plainWords(said.problem);
    const proofs = await prove(said.citations);
    // An argument may stand without evidence, but not on evidence that was made up.
    if (!at || problem === "" || (proofs.length === 0 && said.citations.length > 0)) return [];
    const { quote, line } = at;
    const message = proofs.length > 0 ? problem : `${problem} This is the model's argument, with no receipt.`;
    const basis = open.find((unit) => holds(unit, line))?.digest;
    const bookmarks = proofs.map(({ bookmark }) => bookmark);
    return [{ job, rule: rules[said.kind], quote, line, message, basis, proofs, bookmarks }];
  });
  return (await Promise.all(raised)).flat();
}

/** What the full depth adds: the plan's sources, and other explanations of its facts. */
export function auditJob(pass: Pass): ReviewJob {
  const rules = { source: "dimension/citation-quality", explanation: "dimension/correctness" };
  const reviewer = { job: "audit", name: "audit", section: "Audit", rules };
  const job: ReviewJob = {
    name: "audit",
    label: "the audit of sources and explanations",
    units: pass.units,
    tasks: (unread) =>
      inParts(pass, unread).map(({ part, open }) => async () => {
        pass.file(job, open, await raiseConcerns(pass, reviewer, part, open));
      }),
  };
  return job;
}
