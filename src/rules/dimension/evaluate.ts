import type { Dimension } from "../../config/dimensions.js";
import type { FindingDraft } from "../../core/finding.js";
import type { DimensionResult } from "../../core/schema.js";
import { findTriggers } from "../../plan/domains.js";
import type { Plan } from "../../plan/types.js";
import { CHECKS } from "./checks.js";

/** Which dimensions apply to a plan. `covered` are those that the caller's own code has checked. */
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

/** Runs the check in code of each dimension that applies and has one. */
export function evaluateDimensions(
  plan: Plan,
  siblings: Plan[],
  dimensions: Dimension[],
  covered: string[],
): { results: DimensionResult[]; findings: FindingDraft[] } {
  const results = applicability(plan, dimensions, [...covered, ...CHECKS.keys()]);
  const findings = results.flatMap(({ id, applies }) =>
    ((applies && CHECKS.get(id)?.(plan, siblings)) || []).map(
      (flaw): FindingDraft => ({ rule: `dimension/${id}`, severity: "minor", class: "other", ...flaw }),
    ),
  );
  return { results, findings };
}
