import { planReceipt } from "../../core/receipt.js";
import { presupposes } from "../../plan/reading/reading.js";
import { isRemoval } from "../group.js";
import type { Diagnostic, Rule } from "../rule.js";

export const removedRule: Rule = {
  id: "step/removed",
  manual: {
    checks:
      "No step is ordered to change a file that an earlier step has deleted or moved. The witness is that earlier step.",
    wrong: "1. Rename `a.py` to `b.py`. 2. Modify `a.py`.",
    sound: "1. Rename `a.py` to `b.py`. 2. Modify `b.py`.",
  },
  check({ plan, world: first }) {
    const found: Diagnostic[] = [];
    let world = first;
    for (const step of plan.steps) {
      const next = world.after(step);
      for (const reference of step.references) {
        if (
          reference.kind !== "path" ||
          reference.action !== "change" ||
          !reference.explicit ||
          !presupposes(reference)
        )
          continue;
        const earlier = world.effects.onPath(reference.path);
        const removal = earlier?.reference;
        if (removal?.kind !== "path" || !isRemoval(removal)) continue;
        // A step that makes the file again may change it too.
        const [paths, removed] = [world.paths(reference, plan.path), world.paths(removal, plan.path)];
        if (next.effects.onPath(reference.path)?.step !== earlier?.step || paths[0] !== removed[0] || paths.length > 1)
          continue;
        const remedy = removal.movedTo
          ? `moves it to ${removal.movedTo}. Name that file.`
          : "deletes it. Reorder the steps, or drop one.";
        found.push({
          subject: reference.subject,
          line: reference.line,
          status: "REFUTED",
          class: "logic",
          message: `${reference.path} is changed here, after line ${removal.line} ${remedy}`,
          receipts: [planReceipt(plan, removal.line), planReceipt(plan, reference.line)],
          reading: reference,
          witness: "earlier-step",
          correction:
            reference.ranges.length === 0 && reference.subject === removal.subject ? removal.movedTo : undefined,
        });
      }
      world = next;
    }
    return found;
  },
};
