import { planReceipt } from "../../core/receipt.js";
import { readAside } from "../../plan/reading/voice.js";
import { lineAt } from "../../plan/sections.js";
import { HOME_FOLDER } from "../../plan/wording/dimensions.js";
import type { TextRule } from "../rule.js";

export const maintainability: TextRule = {
  id: "dimension/maintainability",
  manual: {
    checks: "No path leads into one person's home folder. It is a remark.",
    wrong: "Read /home/kit/shop/notes.md first.",
    sound: "Read notes.md first.",
  },
  check({ plan }) {
    for (const block of plan.blocks) {
      const isRead = block.kind !== "code" || /^(ba|z)?sh$/.test(block.fence?.language ?? "");
      const match = isRead && HOME_FOLDER.exec(block.text);
      if (!match || readAside(block)) continue;
      const line = lineAt(block, match.index);
      const message = `${match[0]} is a folder on one person's machine. Write paths from the top of the repository.`;
      return [{ subject: match[0], line, message, receipts: [planReceipt(plan, line)] }];
    }
    return [];
  },
};
