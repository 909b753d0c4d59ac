import type { PlanResult } from "../core/schema.js";
import { count } from "../core/text.js";
import { isDelta } from "../plan/delta.js";
import { planState } from "../plan/state.js";
import { evaluateChecklist } from "../rules/checklist/evaluate.js";
import { leftOverError } from "../rules/claim/package.js";
import { DELTA_RULES } from "../rules/delta/index.js";
import { CLAIM_RULES, PLAN_RULES } from "../rules/index.js";
import { withoutIdleDate } from "../rules/metadata/last-verified.js";
import { type RuleContext, runRules } from "../rules/rule.js";
import { dependsOnRecord, judge, type Trial } from "./judge.js";
import { recordTest } from "./record.js";

/** What code found in one file. A model's diagnostics go through the same `trial`. */
export interface Verified {
  trial(): Promise<Trial>;
  result: PlanResult;
}

/** The Verifier's pass in code: each step's preconditions, the checklist, the format and the metadata. */
export async function verify(context: RuleContext): Promise<Verified> {
  const { plan, siblings, kind, policy, world } = context;
  const { profile } = policy.settings;
  const rules = kind === "plan" ? [...CLAIM_RULES, ...PLAN_RULES] : isDelta(plan.path) ? DELTA_RULES : CLAIM_RULES;
  const diagnostics = withoutIdleDate(await runRules(rules, context), plan.metadata.lastVerified);
  const trialOf = async (withHistory: boolean): Promise<Trial> => ({
    plan,
    profile,
    isRecord: await recordTest(plan, siblings, world, withHistory),
  });
  // Telling a record from a proposal takes time, and most plans have nothing that it would change.
  const trial = diagnostics.some(dependsOnRecord)
    ? await trialOf(diagnostics.some(({ witness }) => witness))
    : { plan, profile, isRecord: () => false };
  const offline = diagnostics.filter(({ unsettled }) => unsettled === "offline").length;
  const outage = diagnostics.find(
    ({ unsettled, kind }) => profile === "strict" && unsettled === "outage" && kind === "package",
  );
  const result: PlanResult = {
    path: plan.path,
    kind,
    state: planState(plan),
    ...judge(diagnostics, trial),
    checklist: kind === "plan" ? evaluateChecklist(context) : [],
    notes:
      offline > 0
        ? [`This run is offline, which leaves ${count(offline, "claim")} about the outside world UNVERIFIED.`]
        : [],
    errors: [
      outage &&
        `${outage.subject} could not be checked, which the strict profile requires. ${outage.message} Run the review again later.`,
      leftOverError(plan.path, diagnostics),
    ].filter((error) => error !== undefined),
  };
  return { trial: () => trialOf(true), result };
}
