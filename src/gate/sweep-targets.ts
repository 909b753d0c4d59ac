import type { Settings } from "../config/settings.js";
import { absent } from "../core/answer.js";
import { uniqueBy } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { dateInName } from "../plan/dates.js";
import { isDelta } from "../plan/delta.js";
import type { Plan } from "../plan/types.js";
import { lastRewrite } from "../repo/history.js";
import type { World } from "../world/world.js";
import type { NamedPlan } from "./change.js";
import type { Library } from "./library.js";
import { requireText } from "./targets.js";

export interface SweepTargets {
  plans: Plan[];
  unreadable: { path: string; error: string }[];
  /** How many plans `sweepSince` left out. */
  tooOld: number;
}

/** The plans that were named, or else every plan that is recent enough. */
export async function findSweepTargets(
  library: Library,
  world: World,
  { sweepSince }: Settings,
  named: NamedPlan[] | undefined,
): Promise<SweepTargets> {
  const all =
    named ??
    (await library.paths())
      .filter((path) => library.kindOf(path) === "plan" || isDelta(path))
      .map((path) => ({ path }));
  const wanted: NamedPlan[] = [];
  for (const plan of all) {
    if (named || !sweepSince || ((await dateOf(world, plan.path)) ?? sweepSince) >= sweepSince) wanted.push(plan);
  }

  const targets: SweepTargets = { plans: [], unreadable: [], tooOld: all.length - wanted.length };
  const texts = await library.snapshot.read(wanted.map(({ path }) => path));
  for (const { path, text } of uniqueBy(wanted, (plan) => plan.path)) {
    try {
      const content = text ?? (await requireText(library, path, texts.get(path) ?? absent));
      if (named && content.trim() === "")
        throw new CouldNotRun(`${path} is empty. Write the plan, or remove the file.`);
      const plan = await library.parse(path, content);
      if (named || isDelta(path) || library.kindOfPlan(plan) === "plan") targets.plans.push(plan);
    } catch (error) {
      // A name that the user mistyped is a fault of the command, not of a plan.
      if (!(error instanceof CouldNotRun) || (text === undefined && !world.files.isFile(path))) throw error;
      targets.unreadable.push({ path, error: error.message });
    }
  }
  return targets;
}

/** The date in a plan's path, or else that of the last commit that changed its text. */
async function dateOf(world: World, path: string): Promise<string | undefined> {
  return dateInName(path) ?? lastRewrite((await (await world.history())?.lineage(path)) ?? [])?.date;
}
