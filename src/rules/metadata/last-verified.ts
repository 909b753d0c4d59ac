import type { Settings } from "../../config/settings.js";
import { count } from "../../core/text.js";
import { DAY_MS } from "../../plan/dates.js";
import type { Field } from "../../plan/types.js";
import type { Rule, Ruled } from "../rule.js";
import { fieldProblem, requiresFields } from "./field.js";

const SUBJECT = "Last verified";
const OUTSIDE_KINDS = ["package", "url", "citation", "reference"];

export const lastVerified: Rule = {
  id: "metadata/last-verified",
  manual: {
    checks:
      "`Last verified` is a date, and a recent one where the plan cites the outside world. `strict` requires it, and blocks.",
    wrong: "Last verified: 01/02/2026",
    sound: "Last verified: 2026-02-01",
  },
  check(context) {
    const { plan, policy, now } = context;
    const field = plan.metadata.lastVerified;
    if (field) return fieldProblem(context, SUBJECT, field, field.problem ?? ageProblem(field, policy.settings, now));
    const missing = `The plan does not say when its outside claims were checked. Add "Last verified: ${now.toISOString().slice(0, 10)}".`;
    return requiresFields(context) ? fieldProblem(context, SUBJECT, undefined, missing) : [];
  },
};

/** A date's age matters only where the other rules found claims about the outside world, or the profile demands it. */
export function withoutIdleDate(diagnostics: Ruled[], date: Field<string> | undefined): Ruled[] {
  if (date?.problem || diagnostics.some(({ kind = "" }) => OUTSIDE_KINDS.includes(kind))) return diagnostics;
  return diagnostics.filter(({ rule, requiredBy }) => rule !== lastVerified.id || requiredBy);
}

/** Why a date is stale or impossible, if it is. */
export function ageProblem({ value }: Field<string>, { staleAfterDays }: Settings, now: Date): string | undefined {
  const days = Math.floor((now.getTime() - Date.parse(value ?? "")) / DAY_MS);
  // It is already tomorrow somewhere.
  if (days < -1)
    return `"Last verified" is ${value}, which is in the future. Write the day on which the claims were checked.`;
  if (days > staleAfterDays)
    return `"Last verified" is ${value}, more than ${count(staleAfterDays, "day")} ago. Check the plan's outside claims, then update the date.`;
  return undefined;
}
