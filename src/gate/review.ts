import type { Policy } from "../config/policy.js";
import type { PlanResult } from "../core/schema.js";
import { concludeReport, unreviewed } from "../core/verdict.js";
import { judge } from "../critics/judge.js";
import { verify } from "../critics/verifier.js";
import type { ModelReview } from "../model/review.js";
import { isDelta } from "../plan/delta.js";
import { planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import { applicability, DIMENSIONS_IN_CODE } from "../rules/dimension/evaluate.js";
import type { RuleContext as Subject } from "../rules/rule.js";
import type { Services } from "../rules/services.js";
import { Planned } from "../world/planned.js";
import { World } from "../world/world.js";
import {
  afterArchiving,
  applySeverities,
  applySilences,
  concludePlans,
  markInherited,
  shareChecklists,
} from "./adjust.js";
import type { Change, Outcome } from "./change.js";
import { DeliveryGate } from "./delivery.js";
import { Library } from "./library.js";
import { choosePolicy } from "./policy.js";
import { findTargets, type Target } from "./targets.js";

/** The dimensions that its rules answer. */
const COVERED_BY_VERIFIER = ["correctness", "completeness", "consistency", ...DIMENSIONS_IN_CODE];

/** What the plans of one change share. */
interface Review {
  policy: Policy;
  world: World;
  head: Library;
  base?: Library;
  model?: ModelReview;
  gate: DeliveryGate;
  services: Services;
}

/** One change, one verdict. */
export async function reviewChange(change: Change, services: Services): Promise<Outcome> {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const head = new Library(change.head, settings, services);
  const base = change.base && new Library(change.base, settings, services);
  const bases = [change.base, change.tip, ...(change.earlier ?? [])].filter((snapshot) => snapshot !== undefined);
  services.progress("Reading the plans");
  const [targets, world] = await Promise.all([
    findTargets(head, base, change.plans),
    World.open(change.git, change.head, bases),
  ]);

  const model =
    services.model && targets.length > 0
      ? new (await import("../model/review.js")).ModelReview(services.model, services, policy, change)
      : undefined;

  const gate = new DeliveryGate(
    change,
    targets.map(({ plan }) => plan),
    services,
    notes,
  );

  const results = broken ? [broken] : [];
  for (const target of targets) {
    services.progress(`Reviewing ${target.plan.path}`, target.plan.path);
    results.push(await reviewTarget({ policy, world, head, base, model, gate, services }, target));
  }
  const plans = await concludePlans(await shareChecklists(results, head), change, settings);
  return { report: concludeReport(plans, notes), settings, memory: model?.memory() ?? change.memory };
}

async function reviewTarget(review: Review, target: Target): Promise<PlanResult> {
  const { plan, kind } = target;
  const state = planState(plan);
  const skipped = (note: string): PlanResult => ({ ...unreviewed(plan.path, kind, state), notes: [note] });
  if (state === "superseded") return skipped("The plan is superseded, so it is not reviewed.");
  const subject = await subjectOf(review, target, plan, review.head);
  const result = afterArchiving(await verifyTarget(review, target, subject), target);

  const { settings } = review.policy;
  const delivery = applySeverities(await review.gate.check(subject, target.previous), settings);
  const silenced = applySilences([...result.findings, ...delivery], plan, settings);
  return { ...result, findings: silenced.findings, notes: [...result.notes, ...silenced.notes] };
}

/** One version of a target, with the siblings that its revision has. */
async function subjectOf(review: Review, { plan, kind }: Target, version: Plan, library: Library): Promise<Subject> {
  const { policy, world, head, services } = review;
  const siblings = await library.siblingsOf(version.path);
  return {
    plan: version,
    kind,
    policy,
    world,
    siblings,
    planned: new Planned([version, ...siblings], world.files),
    otherPlans: (strings) => head.openPlansWith(strings, plan.path),
    outside: services.outside,
    now: services.now,
  };
}

/** The Verifier and the dimension checks, with what the base's copy has too marked as inherited. */
async function verifyTarget(review: Review, target: Target, subject: Subject): Promise<PlanResult> {
  const { policy, base, model } = review;
  const { plan, kind, previous } = target;
  const { result: byCode, trial } = await verify(subject);
  const asked = isDelta(plan.path) ? undefined : model;
  const known = asked && (await trial());
  const result =
    asked && known ? await asked.extend(subject, byCode, (found) => judge(found, known), previous) : byCode;
  let findings = applySeverities(result.findings, policy.settings);
  if (previous && base && findings.length > 0 && planState(previous) !== "superseded") {
    const earlier = await verify(await subjectOf(review, target, previous, base));
    findings = markInherited(findings, applySeverities(earlier.result.findings, policy.settings));
  }
  const dimensions = kind === "plan" ? applicability(plan, policy.registry.dimensions, COVERED_BY_VERIFIER) : undefined;
  return { ...result, findings, dimensions };
}
