import type { Policy } from "../../config/policy.js";
import { foundValue } from "../../core/answer.js";
import { unique } from "../../core/collections.js";
import { CouldNotRun } from "../../core/errors.js";
import { createFinding, distinctFindings } from "../../core/finding.js";
import type { PlanResult } from "../../core/schema.js";
import { count } from "../../core/text.js";
import { VERSION } from "../../core/version.js";
import type { Plan } from "../../plan/types.js";
import { applicability } from "../../rules/dimension/evaluate.js";
import type { Services } from "../../rules/services.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import { LimitReached } from "../budget.js";
import { Evidence } from "../evidence/index.js";
import { digestOf } from "../evidence/proof.js";
import { Examiner } from "../examiner.js";
import { Model } from "../model.js";
import { converge, type Settled } from "./converge.js";
import { describeEnd, handOver, standingFindings } from "./findings.js";
import { GrowingRegistry } from "./growing-registry.js";
import { Inquiry } from "./inquiry.js";
import { type PlanRecord, recall, remember } from "./memory.js";

interface Sweep {
  /** Each plan, with its sibling files. */
  plans: Map<Plan, Plan[]>;
  world: World;
  policy: Policy;
}

export interface ModelSweep {
  results: Map<Plan, PlanResult>;
  notes: string[];
  dimensionsPatch?: string;
  memory?: string;
}

/** One plan's course through the rounds. */
interface Course {
  plan: Plan;
  result: PlanResult;
  inquiry: Inquiry;
  key: string;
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
  given: { task?: string; memory?: string },
): Promise<ModelSweep> {
  const { world, policy } = sweep;
  const { settings } = policy;
  const model = new Model(access, settings.model);
  const registry = new GrowingRegistry(policy);
  const records = recall(given.memory);

  const courses: Course[] = [];
  for (const [plan, result] of byCode) {
    if (result.state === "superseded") continue;
    const siblings = sweep.plans.get(plan) ?? [];
    const scope = { plans: [plan, ...siblings], task: given.task, snapshots: [world.repository.head], settings };
    const evidence = new Evidence({ ...scope, sources: services.outside.forPlan(plan) });
    const brief = { plan, siblings, known: result.findings, task: given.task };
    const inquiry = new Inquiry(new Examiner(model, evidence, services.progress), registry, brief);
    const named = unique(referencesOf(plan, "path").flatMap((path) => world.paths(path, plan.path)[0] ?? []));
    const files = [
      ...(await world.repository.head.read(named.filter((path) => world.files.isFile(path)))).values(),
    ].map((file) => foundValue(file) ?? "");
    const texts = scope.plans.map(({ path, lines }) => JSON.stringify([path, lines]));
    const key = digestOf(VERSION, model.name, JSON.stringify(policy.registry), given.task ?? "", ...texts, ...files);

    const record = records.get(key);
    const standing = record && (await standingFindings(plan, record.opinions, evidence, false));
    const settled = standing?.length === record?.opinions.length ? record : undefined;
    if (settled) inquiry.resume(settled);
    courses.push({ plan, result, inquiry, key, settled });
  }

  if (!access.withheld) await runRounds(courses, sweep);
  const results = new Map(byCode);
  for (const course of courses) results.set(course.plan, await concluded(course, registry, sweep));
  const kept = courses.flatMap(({ key, settled, inquiry }): [string, PlanRecord][] => {
    const dimensions = registry.added.filter(({ id }) => inquiry.asked.has(id));
    return settled ? [[key, { ...settled, asked: [...inquiry.asked], opinions: inquiry.opinions, dimensions }]] : [];
  });
  const unreviewed = courses.filter(({ inquiry }) => inquiry.asked.size === 0).length;
  const why = access.withheld ?? courses.findLast(({ stopped }) => stopped)?.stopped?.message;
  const notes = [
    ...(unreviewed > 0 ? [`The model did not review ${count(unreviewed, "plan")}. ${why}`] : []),
    ...registryNotes(registry, policy.registryFile !== undefined),
  ];
  return { results, notes, dimensionsPatch: registry.patch(), memory: remember(kept) };
}

/** A dimension that joins the registry sends each plan that it applies to round again, under the same cap. */
async function runRounds(courses: Course[], { policy }: Sweep): Promise<void> {
  const isDue = ({ settled, stopped, inquiry }: Course) =>
    !stopped &&
    (!settled || (settled.outcome === "converged" && inquiry.applicable().some(({ id }) => !inquiry.asked.has(id))));
  for (let due = courses.filter(isDue); due.length > 0; due = courses.filter(isDue)) {
    for (const course of due) {
      try {
        const { inquiry, settled } = course;
        course.settled = await converge(policy.registry.convergence, () => inquiry.round(), settled?.rounds);
      } catch (error) {
        if (!(error instanceof CouldNotRun)) throw error;
        course.stopped = error;
        // A smaller plan may still fit a limit, but a failing server would fail for each.
        if (!(error instanceof LimitReached)) return;
      }
    }
  }
}

async function concluded(course: Course, registry: GrowingRegistry, { policy }: Sweep): Promise<PlanResult> {
  const { plan, result, inquiry, settled, stopped } = course;
  const { findings, onFailure } = policy.settings.model;
  const drafts = [
    ...(await standingFindings(plan, inquiry.opinions, inquiry.examiner.evidence, findings === "blocking")),
    ...(settled && !stopped ? handOver(plan, settled) : []),
  ];
  const fails = stopped && !(stopped instanceof LimitReached) && onFailure === "could-not-run";
  const work = inquiry.examiner.work();
  const cutShort = stopped && !fails && (inquiry.asked.size > 0 || !(stopped instanceof LimitReached));
  const dimensions = [...(result.dimensions ?? []), ...applicability(plan, registry.added, [])];
  return {
    ...result,
    findings: distinctFindings([...result.findings, ...drafts.map((draft) => createFinding(plan.path, draft))]),
    notes: [...result.notes, ...(cutShort ? [`The model's rounds were cut short. ${stopped.message}`] : [])],
    errors: [...result.errors, ...(fails ? [stopped.message] : [])],
    dimensions: dimensions.map((one) =>
      inquiry.asked.has(one.id) ? { ...one, checkedBy: [...one.checkedBy, "model"] } : one,
    ),
    activity:
      settled && work.jobs.length > 0
        ? {
            ...work,
            mode: "full",
            why: describeEnd(settled),
            uncovered: stopped ? [stopped.message] : [],
            next: settled.outcome === "converged" ? "Work through the findings." : "A person should read this plan.",
          }
        : undefined,
  };
}

function registryNotes({ added, turnedAway }: GrowingRegistry, hasOwnFile: boolean): string[] {
  const notes: string[] = [];
  if (added.length > 0) {
    const ids = added.map(({ id }) => id).join(", ");
    const setting = hasOwnFile ? "" : ', and set "dimensions: dimensions.json" in the settings';
    notes.push(
      `The meta question added ${ids} to this run's dimensions. To keep that, apply the report's patch${setting}.`,
    );
  }
  if (turnedAway.size > 0) notes.push(`Past the inflation threshold, and so not asked: ${[...turnedAway].join(", ")}.`);
  return notes;
}
