import type { Field } from "../../plan/types.js";
import type { Diagnostic, RuleContext } from "../rule.js";

/** The strict profile requires the fields of a plan, though not of a document. */
export const requiresFields = ({ kind, policy }: RuleContext): boolean =>
  kind === "plan" && policy.settings.profile === "strict";

export function fieldProblem(
  context: RuleContext,
  subject: string,
  field: Field<string> | undefined,
  message: string | undefined,
): Diagnostic[] {
  if (message === undefined) return [];
  const { path } = context.plan;
  const receipt = field
    ? { locator: `${path}:${field.line}`, excerpt: field.raw }
    : { locator: `searched the front matter, lines and tables of ${path}`, excerpt: `no "${subject}" field` };
  const requiredBy = requiresFields(context) ? "strict" : undefined;
  return [{ subject, line: field?.line ?? 1, message, receipts: [receipt], requiredBy }];
}
