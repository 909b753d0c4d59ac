import { groupBy, uniqueBy } from "../../core/collections.js";
import { planReceipt } from "../../core/receipt.js";
import type { Plan, Step } from "../../plan/types.js";
import { EXPECTS_FAILURE, EXPECTS_SUCCESS } from "../../plan/wording/usage.js";
import { baseName } from "../../repo/file-index.js";
import type { Diagnostic, Rule } from "../rule.js";
import { isSameModule, moduleOf, needsOf, newFiles } from "./needs.js";

export const tooEarlyRule: Rule = {
  id: "step/too-early",
  manual: {
    checks:
      "A step that must pass a check does not run or import a file that only a later step creates. A step that expects to fail, as in test-driven work, may.",
    wrong: "1. Run `pytest tests/test_tax.py`; it passes. 2. Create `tests/test_tax.py`.",
    sound: "1. Create `tests/test_tax.py`. 2. Run `pytest tests/test_tax.py`; it passes.",
  },
  check({ plan, world }) {
    if (plan.steps.length < 2) return [];
    const made = groupBy(
      newFiles(plan, world).filter(({ step }) => step !== undefined),
      ({ path }) => baseName(moduleOf(path)),
    );
    const needs = made.size > 0 ? needsOf(plan, world).filter(({ by }) => by !== "words") : [];
    return uniqueBy(needs, ({ module }) => module).flatMap(
      ({ subject, line, step: index = -1, module, by }): Diagnostic[] => {
        const step = plan.steps[index];
        // The first step that names the file at all is taken to make it.
        const maker = made.get(baseName(module))?.find(({ path }) => isSameModule(moduleOf(path), module));
        const later = plan.steps[maker?.step ?? -1];
        if (
          !step ||
          step.done ||
          !maker ||
          !later ||
          later.line <= step.line ||
          !mustPass(plan, step, by === "command")
        )
          return [];
        const message = `This step ${by === "import" ? "imports" : "runs"} ${maker.path}, which is not there until "${later.title}" on line ${later.line}. Reorder the steps, or move the check.`;
        return [
          {
            subject,
            line,
            class: "logic",
            message,
            receipts: [planReceipt(plan, line), planReceipt(plan, maker.line)],
          },
        ];
      },
    );
  },
};

function mustPass({ lines }: Plan, step: Step, runs: boolean): boolean {
  const text = lines.slice(step.line - 1, step.endLine).join("\n");
  const isChecked =
    runs || step.checks.length > 0 || step.commands.some(({ tests }) => tests) || EXPECTS_SUCCESS.test(text);
  return isChecked && !EXPECTS_FAILURE.test(text);
}
