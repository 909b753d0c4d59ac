import type { Policy } from "../config/policy.js";
import type { Profile } from "../config/settings.js";
import { foundValue } from "../core/answer.js";
import { CouldNotRun } from "../core/errors.js";
import type { PlanResult } from "../core/schema.js";
import { count } from "../core/text.js";
import type { Plan } from "../plan/types.js";
import { applicability } from "../rules/dimension/evaluate.js";
import type { Ruled } from "../rules/rule.js";
import type { Services } from "../rules/services.js";
import type { World } from "../world/world.js";
import { LimitReached } from "./client/budget.js";
import { Model } from "./client/model.js";
import { diagnosticOf, type Judge, withDiagnostics } from "./diagnostics.js";
import { digestOf } from "./evidence/proof.js";
import { Rounds } from "./jobs/completeness.js";
import { converge, type Settled } from "./jobs/converge.js";
import { GrowingRegistry } from "./jobs/growing-registry.js";
import { Memory } from "./memory.js";
import { type Job, Pass } from "./pass.js";
import { ReportDiscarded } from "./runner.js";

/** Part of every key that a sweep has stored. To change it is to have every plan swept again. */
const EDITION = "0.1.0";

interface Sweep {
  /** Each plan, with its sibling files. */
  plans: Map<Plan, Plan[]>;
  world: World;
  policy: Policy;
  judge(diagnostics: Ruled[], trial: { plan: Plan; profile: Profile; isRecord(): boolean }): ReturnType<Judge>;
}

/** One plan on its way through the rounds. */
interface Swept {
  pass: Pass;
  job: Job;
  rounds: Rounds;
  result: PlanResult;
  settled?: Settled;
  /** Why its rounds were cut short. */
  stopped?: CouldNotRun;
}

/** Adds the model's rounds to what code found in each plan that is not superseded. */
export async function sweepWithModel(
  sweep: Sweep,
  byCode: Map<Plan, PlanResult>,
  access: NonNullable<Services["model"]>,
  services: Services,
  { task, memory: remembered }: { task?: string; memory?: string },
) {
  const { world, policy } = sweep;
  const model = new Model(access, policy.settings.model);
  const registry = new GrowingRegistry(policy);
  const memory = new Memory(remembered, model.name, policy.checklist);
  const all: Swept[] = [];
  for (const [plan, result] of byCode) {
    if (result.state === "superseded") continue;
    const siblings = sweep.plans.get(plan) ?? [];
    const pass = new Pass({ plan, siblings, world, policy }, model, services, task);
    const files = [...(await world.repository.head.read(pass.runner.evidence.named)).values()];
    const texts = [plan, ...siblings].map(({ path, lines }) => JSON.stringify([path, lines]));
    const inputs = [
      JSON.stringify(policy.registry),
      task ?? "",
      ...texts,
      ...files.map((one) => foundValue(one) ?? ""),
    ];
    const job = { name: "completeness", units: [pass.whole(digestOf(EDITION, model.name, ...inputs))] };
    await pass.recall(memory, [job]);
    if (pass.unread(job).length > 0) pass.record.rounds = undefined;
    const settled = pass.record.rounds;
    for (const { id, question, trigger } of settled?.dimensions ?? [])
      registry.offer({ id, question, words: [trigger].flat() }, plan);
    const rounds = Object.assign(new Rounds(pass, job, registry, result.findings), { asked: settled?.asked ?? [] });
    all.push({ pass, job, rounds, result, settled });
  }

  if (!access.withheld) await runRounds(all, registry, policy);
  const results = new Map(byCode);
  for (const swept of all) results.set(swept.pass.subject.plan, concluded(swept, registry, sweep));
  const unreviewed = all.filter(({ rounds }) => rounds.asked.length === 0).length;
  const why = access.withheld ?? all.findLast(({ stopped }) => stopped)?.stopped?.message;
  const notes = unreviewed > 0 ? [`The model did not review ${count(unreviewed, "plan")}. ${why}`] : [];
  return {
    results,
    notes: [...notes, ...registry.notes()],
    dimensionsPatch: registry.patch(),
    memory: memory.pack().text,
  };
}

/** A dimension that joins the registry sends each plan that it applies to round again, under the same cap. */
async function runRounds(all: Swept[], registry: GrowingRegistry, policy: Policy): Promise<void> {
  const dimensionsOf = ({ subject }: Pass) => {
    const results = applicability(subject.plan, registry.dimensions, []);
    return registry.dimensions.filter((_, index) => results[index]?.applies);
  };
  const isDue = ({ settled, stopped, pass, rounds }: Swept) =>
    !stopped &&
    (!settled || (settled.outcome === "converged" && dimensionsOf(pass).some(({ id }) => !rounds.asked.includes(id))));
  for (let due = all.filter(isDue); due.length > 0; due = all.filter(isDue)) {
    for (const swept of due) {
      const { pass, job, rounds, settled } = swept;
      try {
        swept.settled = await converge(
          policy.registry.convergence,
          () => rounds.next(dimensionsOf(pass)),
          settled?.rounds,
        );
        pass.file(job, job.units, pass.opinionsOn(job, job.units));
        const dimensions = registry.added.filter(({ id }) => rounds.asked.includes(id));
        pass.record.rounds = { ...swept.settled, asked: rounds.asked, dimensions };
      } catch (error) {
        if (!(error instanceof CouldNotRun)) throw error;
        swept.stopped = error;
        // Another plan may fit a limit or get a usable report, but a failing server would fail for each.
        if (!(error instanceof LimitReached || error instanceof ReportDiscarded)) return;
      }
    }
  }
}

function concluded(swept: Swept, registry: GrowingRegistry, { policy, judge }: Sweep): PlanResult {
  const { pass, job, rounds, result, settled, stopped } = swept;
  const { plan } = pass.subject;
  const { work } = pass.runner;
  const diagnostics = pass.record.opinions.flatMap((opinion) => diagnosticOf(pass, [job], opinion));
  if (settled && !stopped && settled.outcome !== "converged") diagnostics.push(handOver(plan, settled));
  // A sweep holds finished work to its word, so nothing is excused as a record.
  const trial = { plan, profile: policy.settings.profile, isRecord: () => false };
  const limited = stopped instanceof LimitReached;
  const fails = stopped && !limited && policy.settings.model.onFailure === "could-not-run";
  const cutShort = stopped && !fails && (rounds.asked.length > 0 || !limited);
  const next = settled?.outcome === "converged" ? "Work through the findings." : "A person should read this plan.";
  const uncovered = stopped ? [stopped.message] : [];
  return {
    ...withDiagnostics(pass, result, diagnostics, (found) => judge(found, trial)),
    notes: [...result.notes, ...(cutShort ? [`The model's rounds were cut short. ${stopped.message}`] : [])],
    errors: [...result.errors, ...(fails ? uncovered : [])],
    dimensions: [...(result.dimensions ?? []), ...applicability(plan, registry.added, [])].map((one) =>
      rounds.asked.includes(one.id) ? { ...one, checkedBy: [...one.checkedBy, "model"] } : one,
    ),
    activity:
      settled && work.requests > 0
        ? { ...work, mode: "full", why: endOf(settled), asides: [], uncovered, next }
        : undefined,
  };
}

function endOf({ outcome, rounds }: Settled): string {
  const after = `after ${count(rounds, "round")}`;
  if (outcome === "converged") return `The model's rounds ran dry ${after}.`;
  return outcome === "capped"
    ? `The model's rounds reached their cap ${after}, and had not run dry.`
    : `The model's rounds were halted ${after}: the last brought nothing that could be accepted.`;
}

/** Rounds that did not run dry hand the plan over to a person. */
const handOver = (plan: Plan, settled: Settled): Ruled => ({
  rule: "dimension/convergence",
  subject: "rounds",
  line: 1,
  message: `${endOf(settled)} More may be missing, so a person should read this plan.`,
  receipts: [{ locator: `${count(settled.rounds, "round")} over ${plan.path}`, excerpt: settled.outcome }],
});
