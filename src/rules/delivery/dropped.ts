import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { outcomesFor } from "./effects.js";

export const droppedRule: Rule<SweepContext> = {
  id: "delivery/dropped",
  manual: {
    checks:
      "What `delivery/missing` and `delivery/not-removed` check, under a box that was left open in a plan or phase that is called done.",
    wrong: "- [ ] Create `src/tax.ts`.",
    sound: "- [ ] Create `src/tax.ts` (deferred).",
  },
  check: outcomesFor("delivery/dropped"),
};
