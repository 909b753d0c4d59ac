import * as z from "zod";
import type { ChecklistSection } from "../../config/checklist.js";
import type { ChecklistResult } from "../../core/schema.js";
import { estimateTokens } from "../client/budget.js";
import { fewOf, planQuote, shortText } from "../client/schema.js";
import { digestOf } from "../evidence/proof.js";
import type { Opinion } from "../memory.js";
import type { Pass, ReviewJob } from "../pass.js";
import { holds, locate, packed, type Unit } from "../units.js";
import { material, plainWords } from "../wording.js";
import { spotChecked } from "./spot-check.js";

const describe = ({ number, title, guidance }: ChecklistSection) => `${number} ${title}: ${guidance}`;
const ruleOf = ({ number }: ChecklistSection) => `checklist/${number}`;

/** Judges the sections by meaning. One is satisfied if any part satisfies it, and stays so while that text does. */
export function checklistJob(pass: Pass): ReviewJob {
  const { checklist } = pass.subject.policy;
  // A heading with no guidance only groups its sub-sections.
  const sections = checklist.filter(
    ({ number, guidance }) => guidance !== "" || !checklist.some((other) => other.number.startsWith(`${number}.`)),
  );
  return {
    name: "checklist",
    label: "the checklist",
    units: [pass.whole(digestOf(pass.digest, ...sections.map(describe)))],
    async run(whole) {
      const satisfied = pass.opinionsOn(this, whole).filter((one) => one.status === "CONFIRMED" && pass.isCurrent(one));
      const best = new Map(satisfied.map((opinion) => [opinion.rule, opinion]));
      for (const part of pass.parts) {
        const open = sections.filter((section) => best.get(ruleOf(section))?.status !== "CONFIRMED");
        for (const batch of packed(open, pass.runner.model.promptTokens / 4, (one) => estimateTokens(describe(one))))
          for (const opinion of await judge(pass, part, batch)) best.set(opinion.rule, opinion);
      }
      return spotChecked(pass, this, whole, [...best.values()]);
    },
  };
}

async function judge(pass: Pass, part: Unit[], sections: ChecklistSection[]): Promise<Opinion[]> {
  const { policy, siblings } = pass.subject;
  const status = z.enum(["SATISFIED", "MISSED"]);
  const section = z.enum(sections.map(({ number }) => number));
  const judgement = z.object({ section, quote: planQuote, reason: shortText, status });
  const { answer } = await pass.runner.run({
    ...pass.briefing("checklist", part, material("sections", sections.map(describe).join("\n"))),
    answer: z.object({ sections: fewOf(sections.length, judgement) }),
    quotes: (report) =>
      report.sections.flatMap((one) => (one.status === "SATISFIED" ? [!!locate(pass.lines, one.quote)] : [])),
  });
  // Only the strict profile lets a judgement of quality block, and only when a second reader sees the whole plan.
  const mayBlock = policy.settings.profile === "strict" && part.length === pass.units.length && siblings.length === 0;
  return sections.flatMap((section): Opinion[] => {
    const said = answer.sections.find((one) => one.section === section.number);
    const at = said && locate(pass.lines, said.quote, 1, part);
    // Without the plan's own words it is no judgement, and the code's result stands.
    if (!at) return [];
    const { quote, line } = at;
    const opinion = { job: "checklist", rule: ruleOf(section), subject: section.title, quote, line, bookmarks: [] };
    if (said.status === "SATISFIED")
      return [{ ...opinion, status: "CONFIRMED", message: "", basis: part.find((unit) => holds(unit, line))?.digest }];
    const message = `Section ${section.number} of the checklist, ${section.title}, is missed. ${plainWords(said.reason)}`;
    return [{ ...opinion, status: "MISSED", message: message.trim(), basis: pass.digest, upheld: mayBlock }];
  });
}

/** The model can find a section wanting. It cannot lift a miss, or a plan could talk its way past the checklist. */
export function withJudgement(pass: Pass, result: ChecklistResult): ChecklistResult {
  const opinion = pass.record.opinions.find(({ rule }) => rule === `checklist/${result.section}`);
  if (!opinion) return result;
  const { status, line, quote } = opinion;
  if (status === "CONFIRMED") {
    const note = `${result.note} The model reads line ${line} as covering it: "${quote}".`;
    return result.status === "SATISFIED" ? result : { ...result, note };
  }
  // The model reads one file, so it cannot know what a sibling covers.
  const inSibling = pass.subject.siblings.length > 0 && result.status === "SATISFIED" && result.line === undefined;
  if (result.status === "MISSED" || inSibling) return result;
  return { ...result, status: "MISSED", line, note: `The model finds line ${line} not enough.` };
}
