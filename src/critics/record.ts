import { unique } from "../core/collections.js";
import { familyOf } from "../plan/family.js";
import { doneMarks } from "../plan/finished.js";
import { isOwnVoice } from "../plan/reading/reading.js";
import { countWhile } from "../plan/sections.js";
import type { Plan, Reference } from "../plan/types.js";
import { differing } from "../repo/changes.js";
import { isSource, PROSE_ENDINGS } from "../repo/file-kinds.js";
import { removedLately } from "../repo/history.js";
import { bare } from "../repo/resolve-path.js";
import { referencesOf } from "../world/planned.js";
import type { World } from "../world/world.js";

/** A name that fits more files than this names none of them. */
const NAMESAKES = 3;
const NAMES_TRIED = 20;

/**
 * Tells which lines of a plan are a record, not a proposal: a finished step, all of a plan that is archived or has
 * its summary, and all of a plan whose work is in the same change, or at the base already.
 */
export async function recordTest(plan: Plan, siblings: Plan[], world: World): Promise<(line: number) => boolean> {
  const { summary } = familyOf(plan.path);
  if (summary && world.files.isFile(summary)) return () => true;
  // The plans of a GSD phase are carried out one by one. Other siblings share their work.
  const parts = summary ? [plan] : [plan, ...siblings];
  if (plan.done || hasLanded(parts, world)) return () => true;
  for (const test of [editsNamedFiles, editsNamedSymbols, hasRemoved]) if (await test(parts, world)) return () => true;
  const marks = doneMarks(plan);
  const begun = plan.steps.some(({ done }) => done);
  const inStep = (line: number) =>
    (plan.steps[countWhile(plan.steps, ({ endLine }) => endLine < line)]?.line ?? Number.POSITIVE_INFINITY) <= line;
  // What stands between the steps describes the code as it was before the first of them.
  return (line) => marks[line] !== undefined || (begun && !inStep(line));
}

async function editsNamedFiles(plans: Plan[], world: World): Promise<boolean> {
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

/** The change edits or adds the file that defines a name which the plan works on. */
async function editsNamedSymbols(plans: Plan[], { repository, code }: World): Promise<boolean> {
  const { base, head } = repository;
  const worked = plans
    .flatMap((plan) => referencesOf(plan, "symbol"))
    .filter(({ wordlike, voice }) => !wordlike && (voice === "ordered" || voice === "mentioned"));
  if (!base || worked.length === 0) return false;
  const edited = await differing(base, head, [...(await head.entries()).keys()].filter(isSource));
  const { hits } = await head.search({ terms: worked.map(({ name }) => name), within: edited, first: true });
  for (const name of unique(hits.map(({ match }) => match)).slice(0, NAMES_TRIED)) {
    const defined = await code.definition(name, edited);
    if (defined && !defined.local && edited.includes(defined.path)) return true;
  }
  return false;
}

/** Something that the plan deletes was there until a few commits ago, so the plan is committed after its work. */
async function hasRemoved(plans: Plan[], world: World): Promise<boolean> {
  const { git, head } = world.repository;
  const isRemoval = (each: Reference) => each.action === "delete" && each.voice === "ordered";
  const paths = plans.flatMap((plan) =>
    referencesOf(plan, "path").filter((each) => isRemoval(each) && world.paths(each, plan.path).length === 0),
  );
  const names = plans.flatMap((plan) =>
    referencesOf(plan, "symbol").filter((each) => isRemoval(each) && !each.wordlike),
  );
  const terms = unique(names.map(({ name }) => name));
  const { hits } = await world.repository.search({ terms, first: true, skipEndings: PROSE_ENDINGS });
  const gone = terms.filter((term) => !hits.some(({ match }) => match === term));
  return removedLately(git, head.commit, unique(paths.map(({ path }) => bare(path))).filter(isSource), gone);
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
