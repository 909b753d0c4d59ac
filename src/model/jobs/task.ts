import * as z from "zod";
import { fewOf, shortText } from "../client/schema.js";
import { digestOf } from "../evidence/proof.js";
import type { Opinion } from "../memory.js";
import type { Pass, ReviewJob } from "../pass.js";
import { locate } from "../units.js";
import { material, plainWords } from "../wording.js";

const answerSchema = z.object({
  gaps: fewOf(8, z.object({ quote: shortText.describe("words copied from the task"), reason: shortText })),
});

/** A gap is what no part of the plan covers, so each later part can only narrow the list. */
export const taskJob = (pass: Pass, task: string): ReviewJob => ({
  name: "task",
  label: "the comparison with the task",
  units: [pass.whole(digestOf(pass.digest, task))],
  async run([whole]) {
    const gap = { job: "task", rule: "checklist/task", status: "MISSED", line: 1, basis: whole?.digest } as const;
    const missing = `The task asks for this, and the model finds it nowhere in ${pass.subject.plan.path}.`;
    let gaps: Opinion[] | undefined;
    for (const part of pass.parts) {
      if (gaps?.length === 0) break;
      const text = gaps?.map(({ subject }) => subject).join("\n") ?? task;
      const { answer } = await pass.runner.run({
        ...pass.briefing("task", part, gaps !== undefined && `Consider only these:\n${material("open", text)}`),
        answer: answerSchema,
        quotes: (listed) => listed.gaps.map(({ quote }) => locate([text], quote) !== undefined),
      });
      gaps = answer.gaps.flatMap(({ quote, reason }) => {
        const [subject, message] = [locate([text], quote)?.quote, `${missing} ${plainWords(reason)}`.trim()];
        return subject
          ? { ...gap, subject, message, bookmarks: [], tried: { locator: "the task", excerpt: subject } }
          : [];
      });
    }
    return gaps ?? [];
  },
});
