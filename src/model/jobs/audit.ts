import * as z from "zod";
import type { Opinion } from "../memory.js";
import type { Job, Pass, ReviewJob } from "../pass.js";
import { rangesOf, type Unit } from "../units.js";
import { askForRemarks, isSound, remarksOf } from "./remarks.js";

const MOST_CONCERNS = 3;
const RULES = { source: "dimension/citation-quality", explanation: "dimension/correctness" };

/** What the full depth adds: the plan's sources, and other explanations of its facts. */
export const auditJob = (pass: Pass): ReviewJob => ({
  name: "audit",
  label: "the audit of sources and explanations",
  units: pass.units,
  batches: (unread) => pass.inParts(unread),
  run(open) {
    return raiseConcerns(pass, this, open, { name: "audit", rules: RULES });
  },
});

/** One reviewer's concerns, with a rule for each kind. It reads no one else's opinion. */
export async function raiseConcerns(
  pass: Pass,
  job: Job,
  open: Unit[],
  { name, rules, lens = "" }: { name: string; rules: Record<string, string>; lens?: string },
): Promise<Opinion[]> {
  const focus = open.length < pass.units.length && `Raise concerns only about lines ${rangesOf(open)}.`;
  const { remarks } = await askForRemarks(pass, job, open, {
    ...pass.briefing(name, open, lens, focus),
    answer: z.object({ findings: remarksOf(MOST_CONCERNS, { kind: z.enum(Object.keys(rules)) }) }),
    lookupTokens: 3500,
  });
  return remarks
    .slice(0, MOST_CONCERNS)
    .filter(isSound)
    .map(([{ kind }, opinion]) => {
      const bare = opinion.bookmarks.length === 0 ? " This is the model's argument, with no receipt." : "";
      return { ...opinion, rule: rules[kind], message: opinion.message + bare };
    });
}
