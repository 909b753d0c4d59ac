import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { outcomesFor } from "./effects.js";

export const notRemovedRule: Rule<SweepContext> = {
  id: "delivery/not-removed",
  manual: {
    checks:
      "A file, function or member that finished work was to delete, move or rename is gone, or was for a time. A name has a witness where the plan gives its file or its type.",
    wrong: "- [x] Delete `src/cart.ts`.",
    sound: "- [x] Delete `src/cart.ts` (kept for now).",
  },
  check: outcomesFor("delivery/not-removed"),
};
