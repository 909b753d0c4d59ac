import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { outcomesFor } from "./effects.js";

export const missingRule: Rule<SweepContext> = {
  id: "delivery/missing",
  manual: {
    checks:
      "A file or name that finished work was to create is there, or once was. A function is defined, on the type that the plan names; a comment, a message or a call is no delivery. There is no witness where the work added something of a like name or several things in its place, or where the path lies in no folder of this repository.",
    wrong: "- [x] Create `src/tax.ts`.",
    sound: "- [ ] Create `src/tax.ts`.",
  },
  check: outcomesFor("delivery/missing"),
};
