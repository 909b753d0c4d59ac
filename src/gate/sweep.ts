import type { Settings } from "../config/settings.js";
import type { PlanResult } from "../core/schema.js";
import { count } from "../core/text.js";
import { concludeReport, unreviewed } from "../core/verdict.js";
import { critique } from "../critics/completeness.js";
import { judge } from "../critics/judge.js";
import { familyOf } from "../plan/family.js";
import { planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import { commitSnapshot } from "../repo/commit-snapshot.js";
import { Repository } from "../repo/repository.js";
import type { Snapshot } from "../repo/snapshot.js";
import type { Services } from "../rules/services.js";
import { readSummary } from "../sweep/delivery/summary.js";
import { Ground } from "../sweep/ground.js";
import { World } from "../world/world.js";
import { applySeverities, applySilences, concludePlans } from "./adjust.js";
import type { Change, Outcome } from "./change.js";
import { Library } from "./library.js";
import { choosePolicy } from "./policy.js";
import { findSweepTargets, type SweepTargets } from "./sweep-targets.js";

/** Runs the completeness critic over the plans that were named, or over every plan. */
export async function sweepRepository(change: Change, services: Services): Promise<Outcome> {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const library = new Library(change.head, settings, services);
  const ground = new Ground(await Repository.open(change.git, change.head));
  const targets = await findSweepTargets(library, ground, settings, change.plans);

  const plans = new Map<Plan, Plan[]>();
  await change.head.read(targets.plans.flatMap(({ path }) => familyOf(path).siblings));
  for (const plan of targets.plans) plans.set(plan, await library.siblingsOf(plan.path));
  const sweep = {
    plans,
    others: change.plans ? await rivalsOf(library, targets.plans) : [],
    summary: await readSummary(change.task, services, notes),
    committed: await committedUnder(change),
    ground,
    policy,
  };
  const byCode = await critique(sweep, services);
  const byModel =
    services.model && plans.size > 0
      ? await (await import("../model/sweep.js")).sweepWithModel(
          { plans, policy, judge, world: await World.open(change.git, change.head) },
          byCode,
          services.model,
          services,
          change,
        )
      : undefined;
  notes.push(...(await scopeNotes(ground, targets, settings)), ...(byModel?.notes ?? []));

  const results = [
    ...(broken ? [broken] : []),
    ...[...(byModel?.results ?? byCode)].map(([plan, result]) => adjusted(plan, result, settings)),
    ...targets.unreadable.map(({ path, error }) => ({ ...unreviewed(path, "plan"), errors: [error] })),
  ];
  const reports = await concludePlans(results, change, settings);
  const report = { ...concludeReport(reports, notes), dimensionsPatch: byModel?.dimensionsPatch };
  return { report, settings, memory: byModel?.memory ?? change.memory };
}

function adjusted(plan: Plan, result: PlanResult, settings: Settings): PlanResult {
  const { findings, notes } = applySilences(applySeverities(result.findings, settings), plan, settings);
  return { ...result, findings, notes: [...result.notes, ...notes] };
}

/** The other open plans that speak of a file which one of these is to change. */
async function rivalsOf(library: Library, plans: Plan[]): Promise<Plan[]> {
  const open = plans.filter((plan) => planState(plan) === "open");
  const changed = open
    .flatMap(({ mentions }) => mentions)
    .flatMap((mention) =>
      mention.kind === "path" && mention.firm && mention.intent !== "exists" ? [mention.path] : [],
    );
  const rivals = await library.openPlansWith(changed, open[0]?.path ?? "");
  return rivals.filter((rival) => !plans.includes(rival) && library.kindOf(rival.path) === "plan");
}

async function committedUnder({ git, head }: Change): Promise<Snapshot | undefined> {
  const commit = head.commit ? undefined : await git.headCommit();
  return commit ? commitSnapshot(git, commit) : undefined;
}

/** What the sweep did not look at, so that a clean result is not taken for more than it is. */
async function scopeNotes(ground: Ground, { plans, unreadable, tooOld }: SweepTargets, settings: Settings) {
  const notes: string[] = [];
  if (tooOld > 0) notes.push(`The sweep skips ${count(tooOld, "plan")} from before ${settings.sweepSince}.`);
  else if (plans.length + unreadable.length === 0) notes.push('No file matches the "plans" globs of the settings.');
  if (plans.some((plan) => planState(plan) === "open") && !(await ground.past()))
    notes.push("This clone has no history, so drift in the repository was not checked. Fetch the history to check it.");
  return notes;
}
