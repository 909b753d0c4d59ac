import { planReceipt, searchReceipt } from "../../core/receipt.js";
import { HAS_SUCCESSOR, NAMES_SUCCESSOR } from "../../plan/wording/promises.js";
import { referencesOf } from "../../world/planned.js";
import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";

export const successorRule: Rule<SweepContext> = {
  id: "delivery/successor",
  manual: {
    checks: "A superseded plan names a successor that exists. One that was abandoned or rejected has nothing to name.",
    wrong: "Status: SUPERSEDED",
    sound: "Status: Superseded by `docs/plans/basket.md`",
  },
  check({ plan, world }) {
    const { status, supersededBy } = plan.metadata;
    const line = (supersededBy ?? status)?.line ?? 1;
    const remark = { subject: "Superseded by", line, class: "logic" as const };
    const named = referencesOf(plan, "path").filter((each) => each.line === line);
    const [first] = named;
    if (first && named.every((each) => world.paths(each, plan.path).length === 0)) {
      const message = `The plan is superseded by ${first.path}, which is not in the repository. Correct the path.`;
      return [
        {
          ...remark,
          message,
          receipts: [searchReceipt(`all paths for ${first.path}`, [world.repository.head], "no match")],
        },
      ];
    }
    const explained = supersededBy || first || plan.blocks.some(({ text }) => NAMES_SUCCESSOR.test(text));
    if (explained || !HAS_SUCCESSOR.test(status?.raw ?? "")) return [];
    const message =
      'The plan is superseded and names no successor. Add "Superseded by:" with the path of the new plan.';
    return [{ ...remark, message, receipts: [planReceipt(plan, line)] }];
  },
};
