import { planReceipt } from "../../core/receipt.js";
import { ageProblem } from "../metadata/last-verified.js";
import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";

export const lastVerifiedRule: Rule<SweepContext> = {
  id: "drift/last-verified",
  manual: {
    checks: "The `Last verified` date of an open plan is no older than `staleAfterDays`. It blocks under `strict`.",
    wrong: "Last verified: 2020-01-05",
    sound: "Last verified: today's date",
  },
  check({ plan, policy, now }) {
    const field = plan.metadata.lastVerified;
    const message = field && (field.problem ?? ageProblem(field, policy.settings, now));
    if (!field || !message) return [];
    return [
      {
        subject: "Last verified",
        line: field.line,
        message,
        receipts: [planReceipt(plan, field.line)],
        requiredBy: "strict",
      },
    ];
  },
};
