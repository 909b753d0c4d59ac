import { planReceipt } from "../../core/receipt.js";
import { readAside } from "../../plan/reading/voice.js";
import { lineAt } from "../../plan/sections.js";
import { SCHEMA_CHANGE, UNDOES } from "../../plan/wording/dimensions.js";
import type { TextRule } from "../rule.js";

export const rollbackRecovery: TextRule = {
  id: "dimension/rollback-recovery",
  manual: {
    checks: "A plan that migrates data or a schema says how to undo that. It is a remark.",
    wrong: "Write a database migration.",
    sound: "Write a database migration. To roll back, drop the new table.",
  },
  check({ plan, siblings }) {
    const file = plan.references.find(
      (named) => named.kind === "path" && named.action === "create" && /(^|\/)migrations?\/./.test(named.path),
    );
    const block = plan.blocks.find((each) => SCHEMA_CHANGE.test(each.text) && !readAside(each));
    const line = file?.line ?? (block && lineAt(block, block.text.search(SCHEMA_CHANGE)));
    if (line === undefined || [plan, ...siblings].some(({ lines }) => UNDOES.test(lines.join("\n")))) return [];
    return [
      {
        subject: "migration",
        line,
        message:
          "The plan migrates data or a schema, and has no rollback. Say how to undo it, or why it cannot be undone.",
        receipts: [planReceipt(plan, line), { locator: `searched ${plan.path}`, excerpt: "no word on undoing it" }],
      },
    ];
  },
};
