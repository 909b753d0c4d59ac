import type { Dimension } from "../../config/dimensions.js";
import type { DimensionResult } from "../../core/schema.js";
import { findTriggers } from "../../plan/domains.js";
import type { Plan } from "../../plan/types.js";
import type { TextRule } from "../rule.js";
import { actionability } from "./actionability.js";
import { maintainability } from "./maintainability.js";
import { rollbackRecovery } from "./rollback-recovery.js";
import { testability } from "./testability.js";

const idOf = ({ id }: TextRule) => id.slice("dimension/".length);

/** The dimensions that code can check from a plan's text alone. Each runs only where the registry makes it apply. */
export const DIMENSION_RULES = [testability, maintainability, actionability, rollbackRecovery].map(
  (rule): TextRule => ({
    ...rule,
    check(context) {
      const results = applicability(context.plan, context.policy.registry.dimensions, []);
      return results.some(({ id, applies }) => applies && id === idOf(rule)) ? rule.check(context) : [];
    },
  }),
);

export const DIMENSIONS_IN_CODE = DIMENSION_RULES.map(idOf);

/** Which dimensions apply to a plan. `covered` are those that the caller's code has checked. */
export function applicability(plan: Plan, dimensions: Dimension[], covered: string[]): DimensionResult[] {
  const triggers = findTriggers(plan, dimensions);
  return dimensions.map(({ id, category, trigger }) => {
    const fired = triggers.get(id);
    const applies = trigger === "always" || fired !== undefined;
    return {
      id,
      category,
      applies,
      trigger: fired && `"${fired.word}" on line ${fired.line}`,
      checkedBy: applies && covered.includes(id) ? ["code"] : [],
    };
  });
}
