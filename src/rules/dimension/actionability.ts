import { planReceipt } from "../../core/receipt.js";
import { readAside } from "../../plan/reading/voice.js";
import { lineAt } from "../../plan/sections.js";
import { ABOUT_MARKERS, UNDECIDED } from "../../plan/wording/dimensions.js";
import { findTopics } from "../../plan/wording/topics.js";
import type { TextRule } from "../rule.js";

export const actionability: TextRule = {
  id: "dimension/actionability",
  manual: {
    checks: "Nothing is left undecided outside the open questions. It is a remark.",
    wrong: "Keep carts for TBD days.",
    sound: "Keep carts for 30 days.",
  },
  check: ({ plan }) =>
    plan.blocks.flatMap((block) => {
      if (block.kind === "code" || !UNDECIDED.test(block.text) || readAside(block)) return [];
      const match = UNDECIDED.exec(block.text.replace(/`[^`]*`|"[^"\n]*"/g, (quoted) => " ".repeat(quoted.length)));
      if (!match || ABOUT_MARKERS.test(block.text.slice(Math.max(0, match.index - 40), match.index))) return [];
      const declared = findTopics(block.headings.at(-1) ?? "").some(({ role }) => role === "questions");
      const line = lineAt(block, match.index);
      const message = `"${match[0]}" is left in the plan. Decide it, or move it to the open questions.`;
      return declared ? [] : [{ subject: match[0], line, message, receipts: [planReceipt(plan, line)] }];
    }),
};
