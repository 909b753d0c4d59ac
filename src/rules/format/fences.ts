import { excerptOf, planReceipt } from "../../core/receipt.js";
import type { Block, Plan } from "../../plan/types.js";
import type { Diagnostic, TextRule } from "../rule.js";

/** A fence is known by its first words, so that its finding survives edits above it. */
function fencesWhere(plan: Plan, isWrong: (fence: NonNullable<Block["fence"]>) => boolean, message: string) {
  return plan.blocks
    .filter(({ fence }) => fence && isWrong(fence))
    .map(
      ({ text, line }): Diagnostic => ({
        subject: excerptOf(text.trim().split("\n")[0] ?? "").slice(0, 60) || "```",
        line: line - 1,
        message,
        receipts: [planReceipt(plan, line - 1)],
        requiredBy: "strict",
      }),
    );
}

export const unbalancedFence: TextRule = {
  id: "format/unbalanced-fence",
  manual: {
    checks: "Each code fence is closed. It blocks only under `strict`.",
    wrong: "```ts, with no closing fence",
    sound: "```ts, closed by ```",
  },
  check: ({ plan }) =>
    fencesWhere(
      plan,
      ({ balanced }) => !balanced,
      "This code fence is not closed, or holds a fence of its own length. Close it, or make the outer fence longer.",
    ),
};

export const untaggedFence: TextRule = {
  id: "format/untagged-fence",
  manual: { checks: "Under `strict`, each code fence names its language.", wrong: "```", sound: "```text" },
  check: ({ plan }) => fencesWhere(plan, ({ info }) => !info, 'This code fence names no language. Add one, or "text".'),
};
