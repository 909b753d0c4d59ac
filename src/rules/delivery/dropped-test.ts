import type { Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { outcomesFor } from "./effects.js";

export const droppedTestRule: Rule<SweepContext> = {
  id: "delivery/dropped-test",
  manual: {
    checks:
      "A test file that finished work was to write, or to add tests to, is there or once was. There is no witness where the work added tests of a like name elsewhere.",
    wrong: "- [x] Add tests to `test/tax.test.ts`.",
    sound: "- [x] Add tests to `test/cart.test.ts`.",
  },
  check: outcomesFor("delivery/dropped-test"),
};
