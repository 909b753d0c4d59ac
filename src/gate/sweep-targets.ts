import type { Settings } from "../config/settings.js";
import { absent } from "../core/answer.js";
import { uniqueBy } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import type { Plan } from "../plan/types.js";
import { lastRewrite } from "../repo/history.js";
import type { Ground } from "../sweep/ground.js";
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
  ground: Ground,
  { sweepSince }: Settings,
  named: NamedPlan[] | undefined,
): Promise<SweepTargets> {
  const all =
    named ?? (await library.paths()).filter((path) => library.kindOf(path) === "plan").map((path) => ({ path }));
  const wanted: NamedPlan[] = [];
  for (const plan of all) {
    if (named || !sweepSince || ((await dateOf(ground, plan.path)) ?? sweepSince) >= sweepSince) wanted.push(plan);
  }

  const targets: SweepTargets = { plans: [], unreadable: [], tooOld: all.length - wanted.length };
  const texts = await library.snapshot.read(wanted.map(({ path }) => path));
  for (const { path, text } of uniqueBy(wanted, (plan) => plan.path)) {
    try {
      const content = text ?? (await requireText(library, path, texts.get(path) ?? absent));
      if (named && content.trim() === "")
        throw new CouldNotRun(`${path} is empty. Write the plan, or remove the file.`);
      targets.plans.push(await library.parse(path, content));
    } catch (error) {
      // A name that the user mistyped is a fault of the command, not of a plan.
      if (!(error instanceof CouldNotRun) || (text === undefined && !ground.files.isFile(path))) throw error;
      targets.unreadable.push({ path, error: error.message });
    }
  }
  return targets;
}

/** The date in a plan's path, or else that of the last commit that changed its text. */
async function dateOf(ground: Ground, path: string): Promise<string | undefined> {
  return /\d{4}-[01]\d-[0-3]\d/.exec(path)?.[0] ?? lastRewrite(await ground.lifeOf(path))?.date;
}
