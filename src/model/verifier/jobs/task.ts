import * as z from "zod";
import { digestOf } from "../../evidence/proof.js";
import { fewOf, shortText } from "../../schema.js";
import { material, plainWords } from "../../wording.js";
import type { PlanRecord } from "../memory.js";
import type { Pass } from "../pass.js";
import { locate } from "../passages.js";

type Gaps = NonNullable<PlanRecord["task"]>["gaps"];

const answer = z.object({
  gaps: fewOf(8, z.object({ quote: shortText.describe("words copied from the task"), reason: shortText })),
});

const basisOf = (pass: Pass) => digestOf(pass.digest, pass.task ?? "");

/** What the task asks for and the plan leaves out, or nothing while that is still to be judged. */
export function gapsOf(pass: Pass): Gaps | undefined {
  if (!pass.task || pass.subject.kind !== "plan") return [];
  return pass.record.task?.basis === basisOf(pass) ? pass.record.task.gaps : undefined;
}

/** A gap is what no part of the plan covers, so each later part can only narrow the list. */
export async function compareWithTask(pass: Pass): Promise<void> {
  if (gapsOf(pass)) return;
  let gaps: Gaps | undefined;
  for (const part of pass.parts) {
    if (gaps?.length === 0) break;
    const text = gaps?.map(({ quote }) => quote).join("\n") ?? pass.task ?? "";
    const find = (quote: string) => locate({ line: 1, endLine: 1, text }, quote)?.text;
    const { answer: report } = await pass.examiner.run({
      name: "task",
      ...pass.briefing("Task", part, gaps !== undefined && `Consider only these:\n${material("open", text)}`),
      answer,
      quotes: (listed) => listed.gaps.map(({ quote }) => find(quote) !== undefined),
    });
    gaps = report.gaps.flatMap((gap) => {
      const quote = find(gap.quote);
      return quote ? [{ quote, reason: plainWords(gap.reason) }] : [];
    });
  }
  pass.record.task = { basis: basisOf(pass), gaps: gaps ?? [] };
}
