import type { Plan } from "../plan/types.js";
import type { World } from "../world/world.js";
import type { Promised } from "./delivery/promises.js";
import type { RuleContext } from "./rule.js";

/** What the rules of the completeness critic read. Its `world` is one revision: what was there before is history. */
export interface SweepContext extends RuleContext {
  /** The finished work to read back. */
  promises: Promised[];
  /** The summary of the work, for the one plan that answers for it. */
  summary?: Plan;
  /** The same revision, with the base of the change or the commit under the work tree. */
  change?: World;
  /** All the plans of the change or the sweep. */
  plans: Plan[];
}
