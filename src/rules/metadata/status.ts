import type { Rule } from "../rule.js";
import { fieldProblem, requiresFields } from "./field.js";

export const statusField: Rule = {
  id: "metadata/status",
  manual: {
    checks: "Under `strict`, the plan has a status that can be read.",
    wrong: "Status: ask Kit",
    sound: "Status: NOT IMPLEMENTED",
  },
  check(context) {
    const { status } = context.plan.metadata;
    const problem = status ? status.problem : 'The plan has no status. Add "Status: NOT IMPLEMENTED" under its title.';
    return requiresFields(context) ? fieldProblem(context, "Status", status, problem) : [];
  },
};
