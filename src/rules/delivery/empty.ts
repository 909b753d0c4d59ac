import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { outcomesFor } from "./effects.js";

export const emptyRule: Rule<SweepContext> = {
  id: "delivery/empty",
  manual: {
    checks:
      "A file or function that finished work was to create is more than comments and stubs, unless the plan asks for a stub.",
    wrong: "- [x] Implement `shippingCost()`.",
    sound: "- [x] Add `shippingCost()` as a stub.",
  },
  check: outcomesFor("delivery/empty"),
};
