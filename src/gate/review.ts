import { setImmediate } from "node:timers/promises";
import type { Policy } from "../config/policy.js";
import { once } from "../core/collections.js";
import { createFinding, distinctFindings, type FindingDraft } from "../core/finding.js";
import type { Finding, PlanResult } from "../core/schema.js";
import { concludeReport, unreviewed } from "../core/verdict.js";
import { judge } from "../critics/judge.js";
import { verify } from "../critics/verifier.js";
import type { ModelReview } from "../model/review.js";
import { planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import { applicability, DIMENSIONS_IN_CODE } from "../rules/dimension/evaluate.js";
import type { RuleContext as Subject } from "../rules/rule.js";
import type { Services } from "../rules/services.js";
import type { Blast } from "../sweep/blast/planned.js";
import { removalsIn } from "../sweep/commitments.js";
import { FinishedWork } from "../sweep/finished.js";
import type { DeliveryGate } from "../sweep/gate.js";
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
import { Library } from "./library.js";
import { choosePolicy } from "./policy.js";
import { findTargets, type Target } from "./targets.js";

/** The dimensions that its rules answer. */
const COVERED_BY_VERIFIER = ["correctness", "completeness", "consistency", ...DIMENSIONS_IN_CODE];
const NOTHING_FOUND: Blast = { findings: [], notes: [] };

/** What the plans of one change share. */
interface Review {
  policy: Policy;
  world: World;
  head: Library;
  base?: Library;
  model?: ModelReview;
  /** Loaded by the first plan that finishes work, or removes something. */
  gate(): Promise<DeliveryGate>;
  services: Services;
}

/** One change, one verdict. */
export async function reviewChange(change: Change, services: Services): Promise<Outcome> {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const head = new Library(change.head, settings, services);
  const base = change.base && new Library(change.base, settings, services);
  const bases = [change.base, change.tip, ...(change.earlier ?? [])].filter((snapshot) => snapshot !== undefined);
  const [targets, world] = await Promise.all([
    findTargets(head, base, change.plans),
    World.open(change.git, change.head, bases),
  ]);

  const model =
    services.model && targets.length > 0
      ? new (await import("../model/review.js")).ModelReview(services.model, services, policy, change)
      : undefined;

  const gate = once(async () => {
    const { DeliveryGate } = await import("../sweep/gate.js");
    return new DeliveryGate(
      change,
      targets.map(({ plan }) => plan),
      services,
    );
  });

  const results = broken ? [broken] : [];
  for (const target of targets) {
    services.progress(`Reviewing ${target.plan.path}`);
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
  const result = afterArchiving(await verifyTarget(review, target), target);

  const { settings } = review.policy;
  const delivery = await checkDelivery(review, target);
  const findings = [...result.findings, ...applySeverities(asFindings(plan, delivery.findings), settings)];
  const silenced = applySilences(findings, plan, settings);
  return { ...result, findings: silenced.findings, notes: [...result.notes, ...delivery.notes, ...silenced.notes] };
}

/** The Verifier and the dimension checks, with what the base's copy has too marked as inherited. */
async function verifyTarget(review: Review, { plan, kind, previous }: Target): Promise<PlanResult> {
  const { policy, world, head, base, model, services } = review;
  const subjectOf = async (version: Plan, library: Library): Promise<Subject> => {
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
  };
  const examine = (version: Subject) => Promise.all([verify(version), blastRadius(review, version)]);
  const subject = await subjectOf(plan, head);
  const [{ result: byCode, trial }, blast] = await examine(subject);
  const withModel = await model?.extend(subject, byCode, (found) => judge(found, trial), previous);
  const result = withDimensions(subject, withModel ?? byCode, blast);
  let findings = applySeverities(result.findings, policy.settings);
  if (previous && base && findings.length > 0 && planState(previous) !== "superseded") {
    const old = await subjectOf(previous, base);
    const [before, oldBlast] = await examine(old);
    const earlier = withDimensions(old, before.result, oldBlast);
    findings = markInherited(findings, applySeverities(earlier.findings, policy.settings));
  }
  return { ...result, findings };
}

/** Begins a turn late, so that its work is done while git looks for the Verifier's receipts. */
async function blastRadius({ gate }: Review, { plan, siblings, kind }: Subject): Promise<Blast> {
  await setImmediate();
  const removes = kind === "plan" && removalsIn(plan).some(({ done }) => !done);
  return (removes && (await (await gate()).blastRadius(plan, siblings))) || NOTHING_FOUND;
}

function withDimensions({ plan, kind, policy }: Subject, result: PlanResult, blast: Blast): PlanResult {
  if (kind !== "plan") return result;
  return {
    ...result,
    findings: [...result.findings, ...asFindings(plan, blast.findings)],
    notes: [...result.notes, ...blast.notes],
    dimensions: applicability(plan, policy.registry.dimensions, COVERED_BY_VERIFIER),
  };
}

/** The delivery gate, for a change that calls more work done than its base did. */
async function checkDelivery({ head, base, gate }: Review, { plan, kind, previous }: Target): Promise<Blast> {
  const finishes = base && kind === "plan" && new FinishedWork(plan).exceeds(previous && new FinishedWork(previous));
  return finishes ? (await gate()).deliver(plan, await head.siblingsOf(plan.path), previous) : NOTHING_FOUND;
}

const asFindings = ({ path }: Plan, drafts: FindingDraft[]): Finding[] =>
  distinctFindings(drafts.map((draft) => createFinding(path, draft)));
