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
import firstRegistry from "./first-registry.json" with { type: "json" };
import { Rounds } from "./jobs/completeness.js";
import { GrowingRegistry } from "./jobs/growing-registry.js";
import { Memory } from "./memory.js";
import { Pass } from "./pass.js";
import { ReportDiscarded } from "./runner.js";

/** Part of every key that a sweep has stored. To change it is to have every plan swept again. */
const EDITION = "0.1.0";
const ENDINGS = {
  converged: "The model's rounds ran dry after %.",
  capped: "The model's rounds reached their cap after %, and had not run dry.",
  stagnated: "The model's rounds were halted after %: the last brought nothing that could be accepted.",
};

interface Sweep {
  /** Each plan, with its sibling files. */
  plans: Map<Plan, Plan[]>;
  world: World;
  policy: Policy;
  judge(diagnostics: Ruled[], trial: { plan: Plan; profile: Profile; isRecord(): boolean }): ReturnType<Judge>;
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
  const all: Rounds[] = [];
  for (const [plan, result] of byCode) {
    if (result.state === "superseded") continue;
    const siblings = sweep.plans.get(plan) ?? [];
    const pass = new Pass({ plan, siblings, world, policy }, model, services, task);
    const files = [...(await world.repository.head.read(pass.runner.evidence.named)).values()];
    const texts = [plan, ...siblings].map(({ path, lines }) => JSON.stringify([path, lines]));
    const named = files.map((one) => foundValue(one) ?? "");
    const keyOf = (dimensions: string) => digestOf(EDITION, model.name, dimensions, task ?? "", ...texts, ...named);
    const job = { name: "completeness", units: [pass.whole(keyOf(JSON.stringify(policy.registry)))] };
    // The first format has no paths, and its keys hold the built-in dimensions of its day.
    const first = memory.records.find(({ path, read }) => !path && read.completeness?.[0] === keyOf(firstRegistry));
    if (first) first.path = plan.path;
    await pass.recall(memory, [job]);
    all.push(new Rounds(pass, job, result, registry));
  }

  if (!access.withheld) await runRounds(all);
  const results = new Map(byCode);
  for (const swept of all) results.set(swept.pass.subject.plan, concluded(swept, registry, sweep));
  const unreviewed = all.filter(({ asked }) => asked.length === 0).length;
  const why = access.withheld ?? all.findLast(({ stopped }) => stopped)?.stopped?.message;
  const notes = unreviewed > 0 ? [`The model did not review ${count(unreviewed, "plan")}. ${why}`] : [];
  return {
    results,
    notes: [...notes, ...registry.notes()],
    dimensionsPatch: registry.patch(),
    memory: memory.pack().text,
  };
}

async function runRounds(all: Rounds[]): Promise<void> {
  for (let rounds = all.find(({ due }) => due); rounds; rounds = all.find(({ due }) => due)) {
    try {
      await rounds.run();
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      rounds.stopped = error;
      // Another plan may fit a limit or get a usable report, but a failing server would fail for each.
      if (!(error instanceof LimitReached || error instanceof ReportDiscarded)) return;
    }
  }
}

function concluded({ pass, job, byCode, asked, stopped }: Rounds, registry: GrowingRegistry, sweep: Sweep): PlanResult {
  const { plan, policy } = pass.subject;
  const { work } = pass.runner;
  const { outcome, rounds = 0 } = pass.record.rounds ?? {};
  const why = outcome && ENDINGS[outcome].replace("%", count(rounds, "round"));
  const diagnostics = pass.record.opinions.flatMap((opinion) => diagnosticOf(pass, [job], opinion));
  if (why && !stopped && outcome !== "converged") {
    const message = `${why} More may be missing, so a person should read this plan.`;
    const receipts = [{ locator: `${count(rounds, "round")} over ${plan.path}`, excerpt: outcome }];
    diagnostics.push({ rule: "dimension/convergence", subject: "rounds", line: 1, message, receipts });
  }
  // A sweep holds finished work to its word, so nothing is excused as a record.
  const trial = { plan, profile: policy.settings.profile, isRecord: () => false };
  const limited = stopped instanceof LimitReached;
  const fails = stopped && !limited && policy.settings.model.onFailure === "could-not-run";
  const cutShort = stopped && !fails && (asked.length > 0 || !limited);
  const next = outcome === "converged" ? "Work through the findings." : "A person should read this plan.";
  const uncovered = stopped ? [stopped.message] : [];
  return {
    ...withDiagnostics(pass, byCode, diagnostics, (found) => sweep.judge(found, trial)),
    notes: [...byCode.notes, ...(cutShort ? [`The model's rounds were cut short. ${stopped.message}`] : [])],
    errors: [...byCode.errors, ...(fails ? uncovered : [])],
    dimensions: [...(byCode.dimensions ?? []), ...applicability(plan, registry.added, [])].map((one) =>
      asked.includes(one.id) ? { ...one, checkedBy: [...one.checkedBy, "model"] } : one,
    ),
    activity: why && work.requests > 0 ? { ...work, mode: "full", why, asides: [], uncovered, next } : undefined,
  };
}
