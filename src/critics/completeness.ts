import type { Policy } from "../config/policy.js";
import { createFinding, distinctFindings } from "../core/finding.js";
import type { PlanResult } from "../core/schema.js";
import { count } from "../core/text.js";
import { planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import type { Snapshot } from "../repo/snapshot.js";
import { applicability, DIMENSION_RULES, DIMENSIONS_IN_CODE } from "../rules/dimension/evaluate.js";
import { runRules } from "../rules/rule.js";
import type { Services } from "../rules/services.js";
import { unmentionedUsers } from "../sweep/blast/planned.js";
import { finishedCommitments } from "../sweep/commitments.js";
import { checkStatus, checkSuccessor, findCollisions } from "../sweep/delivery/consistency.js";
import { checkGrounds } from "../sweep/delivery/groundedness.js";
import { readBack } from "../sweep/delivery/read-back.js";
import { type Checked, merge, NOTHING, withoutEchoes } from "../sweep/delivery/result.js";
import { readBackSummary } from "../sweep/delivery/summary.js";
import { driftChecker } from "../sweep/drift/index.js";
import type { Ground } from "../sweep/ground.js";
import { judge } from "./judge.js";

/** The dimensions that delivery and drift answer. */
const COVERED = ["correctness", "completeness", "consistency"];

type Part = Checked & Pick<PlanResult, "notes" | "dimensions">;

/** The plans to sweep, and all that they are read against. */
export interface Sweep {
  /** Each plan, with its sibling files. */
  plans: Map<Plan, Plan[]>;
  /** Plans that are not swept, and may still collide with one that is. */
  others: Plan[];
  /** The task and the summary of the work. */
  summary?: Plan;
  /** The commit that a work tree stands on. */
  committed?: Snapshot;
  ground: Ground;
  policy: Policy;
}

/** The completeness critic's pass in code: delivery for finished work, drift and dimensions for open plans. */
export async function critique(sweep: Sweep, services: Services): Promise<Map<Plan, PlanResult>> {
  const { plans, others, summary, committed, ground, policy } = sweep;
  const live = [...plans.keys()].filter((plan) => planState(plan) !== "superseded");
  const open = new Map([...plans].filter(([plan]) => planState(plan) === "open"));
  const delivered = await readBack(ground, new Map(live.map((plan) => [plan, finishedCommitments(plan)])), committed);
  const collisions = findCollisions(ground, [...open.keys(), ...others]);
  const checkDrift = await driftChecker(ground, open, policy, services);
  const blasts = await unmentionedUsers(ground, open);
  const summarised = live.find((plan) => !open.has(plan)) ?? live[0];

  const checkLive = async (plan: Plan, siblings: Plan[]): Promise<Part> => {
    const { dimensions } = policy.registry;
    const delivery = merge([
      delivered.get(plan) ?? NOTHING,
      summary && plan === summarised ? await readBackSummary(ground, summary, plan) : NOTHING,
      { claims: [], findings: [...checkStatus(plan), ...(await checkGrounds(ground, plan))] },
    ]);
    if (!open.has(plan)) return { ...delivery, notes: [], dimensions: applicability(plan, dimensions, COVERED) };

    const drift = await checkDrift(plan);
    const measured = judge(await runRules(DIMENSION_RULES, { plan, siblings, policy }), {
      plan,
      profile: policy.settings.profile,
      isRecord: () => false,
    });
    const blast = blasts.get(plan) ?? { findings: [], notes: [] };
    const findings = [...(collisions.get(plan.path) ?? []), ...measured.findings, ...blast.findings];
    const unsettled = drift.claims.filter(({ status }) => status === "UNVERIFIED").length;
    const offline =
      unsettled > 0 ? [`This run leaves ${count(unsettled, "claim")} about the outside world UNVERIFIED.`] : [];
    return {
      ...merge([delivery, drift, { claims: [], findings }]),
      notes: [...offline, ...blast.notes],
      dimensions: applicability(plan, dimensions, [...COVERED, ...DIMENSIONS_IN_CODE]),
    };
  };

  const results = new Map<Plan, PlanResult>();
  for (const [plan, siblings] of plans) {
    services.progress(`Sweeping ${plan.path}`);
    const state = planState(plan);
    const part: Part =
      state === "superseded"
        ? { claims: [], findings: checkSuccessor(ground, plan), notes: [] }
        : await checkLive(plan, siblings);
    const fresh = withoutEchoes(
      part.findings,
      siblings.flatMap((sibling) => results.get(sibling)?.findings ?? []),
    );
    const findings = distinctFindings(fresh.map((draft) => createFinding(plan.path, draft)));
    results.set(plan, { path: plan.path, kind: "plan", state, ...part, checklist: [], findings, errors: [] });
  }
  return results;
}
