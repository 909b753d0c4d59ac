import { memoizeWeakly } from "../../core/collections.js";
import { planReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { isAllTicked } from "../../plan/finished.js";
import { isArchived, planState } from "../../plan/state.js";
import type { Plan } from "../../plan/types.js";
import { KEPT_STATUS } from "../../plan/wording/promises.js";
import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";

/** Many teams never close a plan, and would not want to be told to. One closed plan in this many shows the habit. */
const HABIT = 4;

const OPENSPEC = /(^|\/)openspec\/changes\//;

const habitIn = memoizeWeakly((all: Plan[]) => {
  // OpenSpec's archive is its tool's doing, and says nothing of the team's other plans.
  const plans = all.filter(({ path }) => !OPENSPEC.test(path));
  const isHabit = (closes: (plan: Plan) => boolean) => plans.filter(closes).length * HABIT >= plans.length;
  return {
    archives: isHabit(({ path }) => isArchived(path)),
    marks: isHabit(({ done }) => done?.by === "status"),
    never: plans.length > HABIT && plans.every((plan) => planState(plan) === "open"),
  };
});

/** What this team does with a plan that is done, if it does anything. */
export function closing({ plan, plans }: SweepContext): string | undefined {
  if (OPENSPEC.test(plan.path)) return "archive the change";
  if (KEPT_STATUS.test(plan.metadata.status?.raw ?? "")) return "mark it IMPLEMENTED";
  const { archives, marks } = habitIn(plans);
  return archives ? "move it to the finished plans" : marks && plan.metadata.status ? "update its status" : undefined;
}

export const statusRule: Rule<SweepContext> = {
  id: "delivery/status",
  manual: {
    checks:
      "A plan's status agrees with its boxes. A plan with every box ticked is closed, where the team closes its plans: by a status, or by a move to an archive. A plan that never ticks a box does not keep its state in them.",
    wrong: "Status: NOT IMPLEMENTED",
    sound: "Status: IMPLEMENTED",
  },
  check(context) {
    const { plan, siblings } = context;
    const { status } = plan.metadata;
    const open = plan.tasks.filter(({ done }) => !done);
    const shown = open[0] ?? plan.tasks.at(-1);
    if (!shown || open.length === plan.tasks.length) return [];
    const line = status?.line ?? 1;
    const receipts = [...(status ? [planReceipt(plan, line)] : []), planReceipt(plan, shown.line)];
    const remark = (message: string) => [{ subject: "Status", line, class: "logic" as const, message, receipts }];
    if (status?.value === "IMPLEMENTED" && open.length > 0) {
      const boxes = `${open.length} of its ${count(plan.tasks.length, "box", "boxes")} open`;
      return remark(`The status is "${status.raw}", with ${boxes}. Tick what was done, and say what was left out.`);
    }
    if (!isAllTicked(plan) || planState(plan) !== "open") return [];
    if (status?.value === "NOT IMPLEMENTED" && (closing(context) || !habitIn(context.plans).never))
      return remark(`Every box is ticked, but the status is "${status.raw}". Update it, or add the work that is left.`);
    const remedy = siblings.every(({ tasks }) => tasks.every(({ done }) => done)) && closing(context);
    return remedy ? remark(`Every box is ticked, but the plan is still open. If the work is done, ${remedy}.`) : [];
  },
};
