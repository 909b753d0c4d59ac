import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  Library,
  applySeverities,
  applySilences,
  choosePolicy,
  concludePlans,
  findTargets,
  markInherited,
  unreviewed,
  verify
} from "./chunk-WE4Q6KPH.js";
import {
  evaluateDimensions
} from "./chunk-NBAHJ5Q3.js";
import {
  Repository,
  removalsIn
} from "./chunk-WWMVJNZ3.js";
import {
  FinishedWork
} from "./chunk-HDTGIQI6.js";
import {
  isArchived,
  planState
} from "./chunk-CVIELYSC.js";
import {
  concludeReport
} from "./chunk-OFFTMLKJ.js";
import {
  createFinding,
  distinctFindings
} from "./chunk-S4327RLW.js";
import {
  once
} from "./chunk-OC2OFPTY.js";

// src/gate/review.ts
var COVERED_BY_VERIFIER = ["correctness", "completeness"];
var NOTHING_FOUND = { findings: [], notes: [] };
async function reviewChange(change, services) {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const head = new Library(change.head, settings, services);
  const base = change.base && new Library(change.base, settings, services);
  const bases = [change.base, change.tip].filter((snapshot) => snapshot !== void 0);
  const [targets, repository] = await Promise.all([
    findTargets(head, base, change.plans),
    Repository.open(change.git, change.head, bases)
  ]);
  const model = services.model && targets.length > 0 ? (await import("./review-RDHUSNJI.js")).openModelReview(services, settings, change) : void 0;
  const gate = once(async () => {
    const { DeliveryGate } = await import("./gate-Z6GIJFJJ.js");
    return new DeliveryGate(
      change,
      targets.map(({ plan }) => plan),
      services
    );
  });
  const results = broken ? [broken] : [];
  for (const target of targets) {
    services.progress(`Reviewing ${target.plan.path}`);
    results.push(await reviewTarget({ policy, repository, head, base, model, gate, services }, target));
  }
  const plans = await concludePlans(results, change, settings);
  return { report: concludeReport(plans, notes), settings, memory: model?.memory() ?? change.memory };
}
async function reviewTarget(review, target) {
  const { plan, kind, previous } = target;
  const state = planState(plan);
  const skipped = (note) => ({ ...unreviewed(plan.path, kind, state), notes: [note] });
  if (state === "superseded") return skipped("The plan is superseded, so it is not reviewed.");
  const archived = previous && isArchived(plan.path) && !isArchived(previous.path);
  const result = archived ? skipped("The plan moved to an archive, so its claims are not reviewed again.") : await verifyTarget(review, target);
  const { settings } = review.policy;
  const delivery = await checkDelivery(review, target);
  const findings = [...result.findings, ...applySeverities(asFindings(plan, delivery.findings), settings)];
  const silenced = applySilences(findings, plan, settings);
  return { ...result, findings: silenced.findings, notes: [...result.notes, ...delivery.notes, ...silenced.notes] };
}
async function verifyTarget(review, { plan, kind, previous }) {
  const { policy, repository, head, base, model, services } = review;
  const subjectOf = async (version, library) => ({
    plan: version,
    kind,
    policy,
    repository,
    siblings: await library.siblingsOf(version.path),
    otherPlans: (strings) => head.openPlansWith(strings, plan.path)
  });
  const subject = await subjectOf(plan, head);
  const byCode = await verify(subject, services);
  const result = await withDimensions(review, subject, await model?.extend(subject, byCode, previous) ?? byCode);
  let findings = applySeverities(result.findings, policy.settings);
  if (previous && base && findings.length > 0 && planState(previous) !== "superseded") {
    const old = await subjectOf(previous, base);
    const earlier = await withDimensions(review, old, await verify(old, services));
    findings = markInherited(findings, applySeverities(earlier.findings, policy.settings));
  }
  return { ...result, findings };
}
async function withDimensions({ gate }, subject, result) {
  const { plan, siblings, kind, policy } = subject;
  if (kind !== "plan") return result;
  const { results, findings } = evaluateDimensions(plan, siblings, policy.registry.dimensions, COVERED_BY_VERIFIER);
  const blast = removalsIn(plan).some(({ done }) => !done) && await (await gate()).blastRadius(plan, siblings) || NOTHING_FOUND;
  return {
    ...result,
    findings: [...result.findings, ...asFindings(plan, [...findings, ...blast.findings])],
    notes: [...result.notes, ...blast.notes],
    dimensions: results
  };
}
async function checkDelivery({ head, base, gate }, { plan, kind, previous }) {
  const finishes = base && kind === "plan" && new FinishedWork(plan).exceeds(previous && new FinishedWork(previous));
  return finishes ? (await gate()).deliver(plan, await head.siblingsOf(plan.path), previous) : NOTHING_FOUND;
}
var asFindings = ({ path }, drafts) => distinctFindings(drafts.map((draft) => createFinding(path, draft)));

export {
  reviewChange
};
