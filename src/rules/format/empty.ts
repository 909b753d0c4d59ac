import { isEmpty } from "../../plan/work.js";
import type { TextRule } from "../rule.js";

export const emptyFile: TextRule = {
  id: "format/empty",
  manual: { checks: "A file beside other plans is not empty. It never blocks.", wrong: "(no text)", sound: "# Plan" },
  check: ({ plan }) =>
    !isEmpty(plan)
      ? []
      : [
          {
            subject: plan.path,
            line: 1,
            message: "The file is empty. Write the plan, or remove the file.",
            receipts: [{ locator: plan.path, excerpt: "no text" }],
          },
        ],
};
