import * as z from "zod";
import { fewOf, shortText } from "../client/schema.js";
import { digestOf } from "../evidence/proof.js";
import type { Opinion } from "../memory.js";
import type { Pass } from "../pass.js";
import { locate } from "../units.js";
import { material, plainWords } from "../wording.js";
import type { ReviewJob } from "./job.js";

const answerSchema = z.object({
  gaps: fewOf(8, z.object({ quote: shortText.describe("words copied from the task"), reason: shortText })),
});

/** A gap is what no part of the plan covers, so each later part can only narrow the list. */
export function taskJob(pass: Pass, task: string): ReviewJob {
  const basis = digestOf(pass.digest, task);
  const run = async () => {
    let gaps: Opinion[] | undefined;
    for (const part of pass.parts) {
      if (gaps?.length === 0) break;
      const text = gaps?.map(({ subject }) => subject).join("\n") ?? task;
      const { answer } = await pass.runner.run({
        name: job.name,
        ...pass.briefing("Task", part, gaps !== undefined && `Consider only these:\n${material("open", text)}`),
        answer: answerSchema,
        quotes: (listed) => listed.gaps.map(({ quote }) => locate([text], quote) !== undefined),
      });
      gaps = answer.gaps.flatMap(({ quote, reason }): Opinion[] => {
        const subject = locate([text], quote)?.quote;
        if (subject === undefined) return [];
        const { path } = pass.subject.plan;
        const message =
          `The task asks for this, and the model finds it nowhere in ${path}. ${plainWords(reason)}`.trim();
        const gap = { job: job.name, rule: "checklist/task", subject, line: 1, message, basis, bookmarks: [] };
        return [{ ...gap, status: "MISSED", tried: { locator: "the task", excerpt: subject } }];
      });
    }
    pass.file(job, job.units, gaps ?? []);
  };
  const job: ReviewJob = {
    name: "task",
    label: "the comparison with the task",
    units: [pass.whole(basis)],
    tasks: () => [run],
  };
  return job;
}
