import { uniqueBy } from "../../core/collections.js";
import { planReceipt } from "../../core/receipt.js";
import type { Rule } from "../rule.js";

export const unknownStepRule: Rule = {
  id: "step/unknown-step",
  manual: {
    checks: "A task that a step refers to by its number is in the plan, or in a sibling.",
    wrong: "The timeout is added in Task 7. (The plan has three.)",
    sound: "The timeout is added in Task 3.",
  },
  check({ plan, planned: { plans } }) {
    const numbered = plan.steps.flatMap(({ label }) => (label && /^task \d+$/.test(label) ? [label] : []));
    // Phases and steps are numbered across plans, or afresh in each task, so only whole-numbered tasks are a closed list.
    if (numbered[0] !== "task 1" || numbered.length < 2) return [];
    const titles = plans.flatMap(({ sections, tasks, steps }) =>
      [...sections, ...steps].map(({ title }) => title).concat(tasks.map(({ text }) => text)),
    );
    const known = new Set(titles.flatMap((title) => title.toLowerCase().match(/task \d+/g) ?? []));
    const unknown = plan.steps
      .flatMap(({ dependsOn }) => dependsOn)
      .filter(({ label }) => /^task \d+$/.test(label) && !known.has(label));
    return uniqueBy(unknown, ({ label }) => label).map(({ subject, line }) => ({
      subject,
      line,
      class: "logic",
      message: `The plan has no ${subject}: its last is ${numbered.at(-1)}. Correct the number, or say which plan it is in.`,
      receipts: [planReceipt(plan, line)],
    }));
  },
};
