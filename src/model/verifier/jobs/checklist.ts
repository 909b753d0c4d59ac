import * as z from "zod";
import type { ChecklistSection } from "../../../config/checklist.js";
import { digestOf } from "../../evidence/proof.js";
import { shortText } from "../../schema.js";
import { spotCheck } from "../../spot-check.js";
import { material, plainWords } from "../../wording.js";
import type { Judgement } from "../memory.js";
import type { Pass } from "../pass.js";
import { type Chapter, place } from "../passages.js";
import { inBatches } from "../questionnaire.js";

/** Azure accepts 100 properties in a schema, and each section takes four. */
const SECTIONS_PER_JOB = 20;

const judgementSchema = z.object({
  quote: shortText.nullable().describe("words copied from the plan"),
  reason: shortText,
  status: z.enum(["SATISFIED", "N-A", "MISSED"]),
});

const describe = ({ number, title, guidance }: ChecklistSection) => `${number} ${title}: ${guidance}`;
const keyOf = ({ number, title, guidance }: ChecklistSection) => digestOf(number, title, guidance);

/** The remembered judgement of a section, while the words that it rests on are unchanged. */
export function judgementOf(pass: Pass, section: ChecklistSection): Judgement | undefined {
  const judgement = pass.record.checklist[keyOf(section)];
  const stands = judgement && (judgement.basis in pass.record.chapters || judgement.basis === pass.digest);
  return stands ? judgement : undefined;
}

/** The sections still to be judged. A heading with no guidance only groups its sub-sections. */
export function unjudged(pass: Pass): ChecklistSection[] {
  const { kind, policy } = pass.subject;
  const groups = ({ number, guidance }: ChecklistSection) =>
    guidance === "" && policy.checklist.some((other) => other.number.startsWith(`${number}.`));
  return kind === "plan" ? policy.checklist.filter((section) => !groups(section) && !judgementOf(pass, section)) : [];
}

/** A section is satisfied if any part of the plan satisfies it, so each part is asked only about what is still open. */
export async function judgeChecklist(pass: Pass): Promise<void> {
  const sections = unjudged(pass);
  const best = new Map<ChecklistSection, Judgement>();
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

async function judge(pass: Pass, part: Chapter[], sections: ChecklistSection[]) {
  const asked = sections.map(describe).join("\n");
  const { answer } = await pass.examiner.run({
    name: "checklist",
    ...pass.briefing("Checklist", part, material("sections", asked)),
    answer: z.object(Object.fromEntries(sections.map(({ number }) => [`section ${number}`, judgementSchema]))),
    quotes: (report) =>
      Object.values(report).flatMap(({ status, quote }) =>
        status === "SATISFIED" ? [place(part, quote ?? "") !== undefined] : [],
      ),
  });
  return sections.map((section): [ChecklistSection, Judgement] => {
    const { status = "N-A", quote, reason = "" } = answer[`section ${section.number}`] ?? {};
    const where = status === "N-A" ? undefined : place(part, quote ?? "");
    // Without the plan's own words it is no judgement, and the code's result stands.
    if (!where) return [section, { status: "N-A", reason: "", basis: pass.digest }];
    // What is missed may be supplied anywhere in the plan.
    const basis = status === "SATISFIED" ? where.chapter.digest : pass.digest;
    return [section, { status, reason: plainWords(reason), quote: where.at.text, basis }];
  });
}

/** Only the strict profile lets a judgement of quality block, and only when a second reader of the whole plan agrees. */
async function second(pass: Pass, { title, guidance }: ChecklistSection, judgement: Judgement): Promise<Judgement> {
  const { plan, siblings, policy } = pass.subject;
  const whole = pass.parts.length === 1 && pass.oversized.length === 0 && siblings.length === 0;
  if (judgement.status !== "MISSED" || policy.settings.profile !== "strict" || !whole) return judgement;
  const disagreement = await spotCheck(pass.examiner, {
    claim: `The plan needs to cover "${title}", and does not. ${guidance}`,
    surroundings: "The receipt is the whole plan.",
    proofs: [{ surroundings: [{ locator: plan.path, text: plan.lines.join("\n") }] }],
    expected: "CONFIRMED",
  });
  return {
    ...judgement,
    reason: `${judgement.reason} ${disagreement ?? "A spot check agreed."}`,
    seconded: !disagreement,
  };
}
