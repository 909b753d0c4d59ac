import type { Settings } from "../config/settings.js";
import type { PlanResult } from "../core/schema.js";
import { count } from "../core/text.js";
import { concludeReport, unreviewed } from "../core/verdict.js";
import { sweepPlan, withoutEchoes } from "../critics/completeness.js";
import { judge } from "../critics/judge.js";
import { isDelta } from "../plan/delta.js";
import { planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import { commitSnapshot } from "../repo/commit-snapshot.js";
import { ordersIn, promisesIn, promisesOf } from "../rules/delivery/promises.js";
import type { Services } from "../rules/services.js";
import { Planned } from "../world/planned.js";
import { World } from "../world/world.js";
import { applySeverities, applySilences, concludePlans } from "./adjust.js";
import type { Change, Outcome } from "./change.js";
import { readSummary } from "./delivery.js";
import { Library } from "./library.js";
import { choosePolicy } from "./policy.js";
import { findSweepTargets, type SweepTargets } from "./sweep-targets.js";

/** Runs the completeness critic over the plans that were named, or over every plan. */
export async function sweepRepository(change: Change, services: Services): Promise<Outcome> {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const library = new Library(change.head, settings, services);
  const world = await World.open(change.git, change.head);
  const targets = await findSweepTargets(library, world, settings, change.plans);
  const swept = targets.plans.filter(({ path }) => !isDelta(path));
  const summary = await readSummary(change.task, services, notes);
  const live = swept.filter((plan) => planState(plan) !== "superseded");
  const summarised = summary && (live.find(({ done }) => done) ?? live[0]);
  const shared = {
    world,
    policy,
    change: await uncommitted(change),
    plans: [...swept, ...(change.plans ? await rivalsOf(library, swept) : [])],
    outside: services.outside,
    now: services.now,
  };

  const families = new Map<Plan, Plan[]>();
  const byCode = new Map<Plan, PlanResult>();
  for (const plan of targets.plans) {
    services.progress(`Sweeping ${plan.path}`, plan.path);
    const siblings = await library.siblingsOf(plan.path);
    const own = plan === summarised ? summary : undefined;
    const result = await sweepPlan({
      ...shared,
      plan,
      kind: isDelta(plan.path) ? "document" : "plan",
      siblings,
      planned: new Planned([plan, ...siblings], world.files),
      otherPlans: (strings) => library.openPlansWith(strings, plan.path),
      promises: [...promisesOf(plan), ...(own ? promisesIn(own, plan.metadata.status?.line ?? 1) : [])],
      summary: own,
    });
    const said = siblings.flatMap((sibling) => byCode.get(sibling)?.findings ?? []);
    byCode.set(plan, { ...result, findings: withoutEchoes(result.findings, said) });
    families.set(plan, siblings);
  }
  const byModel =
    services.model && swept.length > 0
      ? await (await import("../model/sweep.js")).sweepWithModel(
          { plans: families, policy, judge, world },
          new Map([...byCode].filter(([{ path }]) => !isDelta(path))),
          services.model,
          services,
          change,
        )
      : undefined;
  notes.push(...(await scopeNotes(world, targets, settings)), ...(byModel?.notes ?? []));

  const results = [
    ...(broken ? [broken] : []),
    ...[...byCode].map(([plan, result]) => adjusted(plan, byModel?.results.get(plan) ?? result, settings)),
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
    .flatMap(ordersIn)
    .flatMap((order) => (order.kind === "path" && order.binding && !order.done ? order.path : []));
  const rivals = await library.openPlansWith(changed, open[0]?.path ?? "");
  return rivals.filter((rival) => !plans.includes(rival) && !isDelta(rival.path));
}

/** A work tree, with the commit that it stands on as its base. */
async function uncommitted({ git, head }: Change): Promise<World | undefined> {
  const commit = head.commit ? undefined : await git.headCommit();
  return commit ? World.open(git, head, [commitSnapshot(git, commit)]) : undefined;
}

/** What the sweep did not look at, so that a clean result is not taken for more than it is. */
async function scopeNotes(world: World, { plans, unreadable, tooOld }: SweepTargets, settings: Settings) {
  const notes: string[] = [];
  if (tooOld > 0) notes.push(`The sweep skips ${count(tooOld, "plan")} from before ${settings.sweepSince}.`);
  else if (plans.length + unreadable.length === 0) notes.push('No file matches the "plans" globs of the settings.');
  if (plans.some((plan) => planState(plan) === "open") && !(await world.history()))
    notes.push("This clone has no history, so drift in the repository was not checked. Fetch the history to check it.");
  return notes;
}
