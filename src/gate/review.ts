import { Repository } from "../claims/repository.js";
import type { Policy } from "../config/policy.js";
import { concludePlan, concludeReport } from "../core/verdict.js";
import { isArchived, planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import type { ModelReview } from "../verifier/model/review.js";
import type { Services } from "../verifier/services.js";
import { type PlanResult, type Subject, verify } from "../verifier/verify.js";
import { applySeverities, applySilences, applyWaivers, markInherited } from "./adjust.js";
import type { Change, Outcome } from "./change.js";
import { Library } from "./library.js";
import { choosePolicy } from "./policy.js";
import { findTargets, type Target } from "./targets.js";

/** What the plans of one change share. */
interface Review {
  policy: Policy;
  repository: Repository;
  head: Library;
  base?: Library;
  model?: ModelReview;
  services: Services;
}

/** One change, one verdict. */
export async function reviewChange(change: Change, services: Services): Promise<Outcome> {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const head = new Library(change.head, settings, services);
  const base = change.base && new Library(change.base, settings, services);
  const bases = [change.base, change.tip].filter((snapshot) => snapshot !== undefined);
  const [targets, repository] = await Promise.all([
    findTargets(head, base, change.plans),
    Repository.open(change.git, change.head, bases),
  ]);

  const model =
    services.model && targets.length > 0
      ? (await import("../verifier/model/review.js")).openModelReview(services, settings, change)
      : undefined;

  const results = broken ? [broken] : [];
  for (const target of targets) {
    services.progress(`Reviewing ${target.plan.path}`);
    results.push(await reviewTarget({ policy, repository, head, base, model, services }, target));
  }
  const waivers = (results.some(({ findings }) => findings.length > 0) && (await change.waivers?.(settings))) || [];
  const plans = results.map((result) => concludePlan({ ...result, findings: applyWaivers(result.findings, waivers) }));
  return { report: concludeReport(plans, notes), settings, memory: model?.memory() ?? change.memory };
}

async function reviewTarget(review: Review, { plan, kind, previous }: Target): Promise<PlanResult> {
  const { policy, repository, head, base, model, services } = review;
  const state = planState(plan);
  const skipped = (note: string): PlanResult => ({
    path: plan.path,
    kind,
    state,
    claims: [],
    checklist: [],
    findings: [],
    notes: [note],
    errors: [],
  });
  if (state === "superseded") return skipped("The plan is superseded, so it is not reviewed.");
  if (previous && isArchived(plan.path) && !isArchived(previous.path))
    return skipped("The plan moved to an archive, so its claims are not reviewed again.");

  const subjectOf = async (version: Plan, library: Library): Promise<Subject> => ({
    plan: version,
    kind,
    policy,
    repository,
    siblings: await library.siblingsOf(version.path),
    otherPlans: (strings) => head.openPlansWith(strings, plan.path),
  });
  const subject = await subjectOf(plan, head);
  const byCode = await verify(subject, services);
  const result = (await model?.extend(subject, byCode, previous)) ?? byCode;
  let findings = applySeverities(result.findings, policy.settings);
  if (previous && base && findings.length > 0 && planState(previous) !== "superseded") {
    const earlier = await verify(await subjectOf(previous, base), services);
    findings = markInherited(findings, applySeverities(earlier.findings, policy.settings));
  }
  const silenced = applySilences(findings, plan, policy.settings);
  return { ...result, findings: silenced.findings, notes: [...result.notes, ...silenced.notes] };
}
