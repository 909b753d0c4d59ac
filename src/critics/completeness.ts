import type { Finding, PlanResult } from "../core/schema.js";
import { count } from "../core/text.js";
import { isDelta } from "../plan/delta.js";
import { planState } from "../plan/state.js";
import { leftOverError } from "../rules/claim/package.js";
import { DELIVERY_RULES } from "../rules/delivery/index.js";
import { DELTA_RULES } from "../rules/delta/index.js";
import { applicability, DIMENSION_RULES, DIMENSIONS_IN_CODE } from "../rules/dimension/evaluate.js";
import { DRIFT_RULES } from "../rules/drift/index.js";
import { progressOf } from "../rules/drift/progress.js";
import { type Rule, type Ruled, runRules } from "../rules/rule.js";
import { consistencyRule } from "../rules/step/removed.js";
import type { SweepContext } from "../rules/sweep.js";
import { judge } from "./judge.js";

/** The dimensions that delivery and drift answer. */
const COVERED = ["correctness", "completeness", "consistency"];

const judged = ({ plan, policy }: SweepContext, diagnostics: Ruled[], begun = false) =>
  // Drift in a plan whose work has begun may be that work, so it is a record under any profile.
  judge(diagnostics, { plan, profile: begun ? "standard" : policy.settings.profile, isRecord: () => begun });

/** The completeness critic's pass in code over one file: delivery for finished work, and drift for the rest. */
export async function sweepPlan(context: SweepContext): Promise<PlanResult> {
  const { plan, kind, policy } = context;
  const state = planState(plan);
  const result = { path: plan.path, kind, state, checklist: [], notes: [], errors: [] };
  const run = async (rules: Rule<SweepContext>[]) => judged(context, await runRules(rules, context));
  if (isDelta(plan.path)) return { ...result, ...(await run(DELTA_RULES)) };
  if (state === "superseded") return { ...result, ...(await run(DELIVERY_RULES.superseded)) };

  const progress = state === "open" ? await progressOf(context) : undefined;
  const isPending = progress?.carriedOut === false;
  const [delivery, drifted] = await Promise.all([
    run([
      ...DELIVERY_RULES.promises,
      ...DELIVERY_RULES.plan,
      ...(progress ? [...DRIFT_RULES.open, ...DIMENSION_RULES, consistencyRule] : []),
      ...(isPending ? DELIVERY_RULES.open : []),
    ]),
    runRules(isPending ? DRIFT_RULES.pending : [], context),
  ]);
  const drift = judged(context, drifted, progress?.begun);
  const unsettled = drift.claims.filter(({ status }) => status === "UNVERIFIED").length;
  return {
    ...result,
    claims: [...delivery.claims, ...drift.claims],
    findings: [...delivery.findings, ...drift.findings],
    notes: [
      ...(progress?.carriedOut ? ["The plan seems to have been carried out, so it was not checked for drift."] : []),
      ...(unsettled > 0 ? [`This run leaves ${count(unsettled, "claim")} about the outside world UNVERIFIED.`] : []),
    ],
    errors: [leftOverError(plan.path, drifted)].filter((error) => error !== undefined),
    dimensions: applicability(plan, policy.registry.dimensions, [...COVERED, ...(progress ? DIMENSIONS_IN_CODE : [])]),
  };
}

/** The part of a review that reads back a change's work. `parts` says which rules it answers to. */
export async function checkDelivery(context: SweepContext, parts: (keyof typeof DELIVERY_RULES)[]): Promise<Finding[]> {
  const rules = parts.flatMap((part) => DELIVERY_RULES[part]);
  return judged(context, await runRules(rules, context)).findings;
}

/** The files of one plan repeat each other, and one mistake repeated is one finding. `said` are its siblings'. */
export function withoutEchoes(findings: Finding[], said: Finding[]): Finding[] {
  const key = ({ rule, severity, subject }: Finding) => `${rule} ${severity} ${subject}`;
  const known = new Set(said.map(key));
  return findings.filter((finding) => !/^(delivery|drift)\//.test(finding.rule) || !known.has(key(finding)));
}
