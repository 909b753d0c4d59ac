import type { Policy } from "../config/policy.js";
import { createFinding, distinctFindings } from "../core/finding.js";
import { count } from "../core/text.js";
import { applicability, evaluateDimensions } from "../dimensions/evaluate.js";
import { planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import type { Snapshot } from "../sources/snapshot.js";
import type { Services } from "../verifier/services.js";
import type { PlanResult } from "../verifier/verify.js";
import { finishedCommitments } from "./commitments.js";
import { checkStatus, checkSuccessor, findCollisions } from "./delivery/consistency.js";
import { checkGrounds } from "./delivery/groundedness.js";
import { readBack } from "./delivery/read-back.js";
import { merge, NOTHING } from "./delivery/result.js";
import { readBackSummary } from "./delivery/summary.js";
import { driftChecker } from "./drift/index.js";
import type { Ground } from "./ground.js";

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
  const checkDrift = await driftChecker(ground, open, policy.settings, services);
  const summarised = live.find((plan) => !open.has(plan)) ?? live[0];

  const results = new Map<Plan, PlanResult>();
  for (const [plan, siblings] of plans) {
    services.progress(`Sweeping ${plan.path}`);
    const state = planState(plan);
    const conclude = ({ claims, findings }: typeof NOTHING, rest: Partial<PlanResult>) => {
      const distinct = distinctFindings(findings.map((draft) => createFinding(plan.path, draft)));
      const empty = { checklist: [], notes: [], errors: [] };
      results.set(plan, { path: plan.path, kind: "plan", state, claims, findings: distinct, ...empty, ...rest });
    };
    if (state === "superseded") {
      conclude({ claims: [], findings: checkSuccessor(ground, plan) }, {});
      continue;
    }

    const delivery = delivered.get(plan) ?? NOTHING;
    const drift = state === "open" ? await checkDrift(plan) : NOTHING;
    const { dimensions } = policy.registry;
    const covered = ["correctness", "completeness", "consistency"];
    const measured =
      state === "open"
        ? evaluateDimensions(plan, siblings, dimensions, covered)
        : { results: applicability(plan, dimensions, covered), findings: [] };
    const findings = [
      ...checkStatus(plan),
      ...(collisions.get(plan.path) ?? []),
      ...(await checkGrounds(ground, plan)),
      ...measured.findings,
    ];
    const claimed = summary && plan === summarised ? await readBackSummary(ground, summary, plan) : NOTHING;
    const unsettled = drift.claims.filter(({ status }) => status === "UNVERIFIED").length;
    conclude(merge([delivery, claimed, drift, { claims: [], findings }]), {
      dimensions: measured.results,
      notes: unsettled > 0 ? [`This run leaves ${count(unsettled, "claim")} about the outside world UNVERIFIED.`] : [],
    });
  }
  return results;
}
