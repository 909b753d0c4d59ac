import { unique } from "../core/collections.js";
import { familyOf } from "../plan/family.js";
import { doneMarks } from "../plan/finished.js";
import { isOwnVoice } from "../plan/reading/reading.js";
import { countWhile } from "../plan/sections.js";
import type { Plan } from "../plan/types.js";
import { differing } from "../repo/changes.js";
import { isSource } from "../repo/file-kinds.js";
import { bare } from "../repo/resolve-path.js";
import { referencesOf } from "../world/planned.js";
import type { World } from "../world/world.js";

/** A name that fits more files than this names none of them. */
const NAMESAKES = 3;

/**
 * Tells which lines of a plan are a record, not a proposal: a finished step, all of a plan that is archived or has
 * its summary, and all of a plan whose work is in the same change, or at the base already.
 */
export async function recordTest(plan: Plan, siblings: Plan[], world: World): Promise<(line: number) => boolean> {
  const { summary } = familyOf(plan.path);
  if (summary && world.files.isFile(summary)) return () => true;
  // The plans of a GSD phase are carried out one by one. Other siblings share their work.
  const parts = summary ? [plan] : [plan, ...siblings];
  if (plan.done || hasLanded(parts, world) || (await editsNamedCode(parts, world))) return () => true;
  const marks = doneMarks(plan);
  const begun = plan.steps.some(({ done }) => done);
  const inStep = (line: number) =>
    (plan.steps[countWhile(plan.steps, ({ endLine }) => endLine < line)]?.line ?? Number.POSITIVE_INFINITY) <= line;
  // What stands between the steps describes the code as it was before the first of them.
  return (line) => marks[line] !== undefined || (begun && !inStep(line));
}

async function editsNamedCode(plans: Plan[], world: World): Promise<boolean> {
  const { base, head } = world.repository;
  if (!base) return false;
  const named = plans.flatMap((plan) =>
    referencesOf(plan, "path").flatMap((reference) => {
      const paths = isOwnVoice(reference) || reference.voice === "mentioned" ? world.paths(reference, plan.path) : [];
      return paths.length <= NAMESAKES ? paths : paths.filter((path) => path === reference.path);
    }),
  );
  return (await differing(base, head, unique(named).filter(isSource))).length > 0;
}

/** Most of the source files that it creates are at the base. One such file is a mistake of its own, and lifts nothing. */
function hasLanded(plans: Plan[], { repository }: World): boolean {
  const created = plans
    .flatMap((plan) => referencesOf(plan, "path"))
    .filter(({ action, explicit, voice }) => action === "create" && explicit && voice === "ordered");
  const paths = unique(created.map(({ path }) => bare(path))).filter((path) => path.includes("/") && isSource(path));
  const there = paths.filter((path) => repository.atBase(path)).length;
  return there >= 2 && there * 2 > paths.length;
}
