import { countWhile, unique } from "../core/collections.js";
import { dateInName, daysAfter } from "../plan/dates.js";
import { familyOf } from "../plan/family.js";
import { doneMarks } from "../plan/finished.js";
import { isOwnVoice, presupposes } from "../plan/reading/reading.js";
import type { Plan, Reference } from "../plan/types.js";
import { RENAMES, REPLACES } from "../plan/wording/grammar.js";
import { differing } from "../repo/changes.js";
import { isSource, PROSE_ENDINGS } from "../repo/file-kinds.js";
import { everDeleted, removedFrom, removedLately, touchedSince } from "../repo/past.js";
import { bare } from "../repo/resolve-path.js";
import { referencesOf } from "../world/planned.js";
import type { World } from "../world/world.js";

/** A name that fits more files than this names none of them. */
const NAMESAKES = 3;
/** A plan is often committed a day or two after the date in its name. */
const DAYS_OF_GRACE = 3;
const NAMES_TRIED = 20;

/**
 * Tells which lines of a plan are a record, not a proposal: a finished step, all of a plan that is archived or has
 * its summary, and all of a plan whose work is in the same change, or at the base already.
 */
export async function recordTest(
  plan: Plan,
  siblings: Plan[],
  world: World,
  withHistory: boolean,
): Promise<(line: number) => boolean> {
  const { summary } = familyOf(plan.path);
  if (summary && world.files.isFile(summary)) return () => true;
  // The plans of a GSD phase are carried out one by one. Other siblings share their work.
  const parts = summary ? [plan] : [plan, ...siblings];
  if (plan.done || hasLanded(parts, world)) return () => true;
  for (const test of [editsNamedFiles, editsNamedSymbols, ...(withHistory ? [isBehindHistory] : [])])
    if (await test(parts, world)) return () => true;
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

/** The history shows that the plan is committed after its work, or long after it was written. */
async function isBehindHistory(plans: Plan[], world: World): Promise<boolean> {
  for (const test of [wasDeletedBefore, filesChangedSince, namesWereRemoved]) if (await test(plans, world)) return true;
  return false;
}

const isRemoval = (said: Reference) => said.action === "delete" && isOwnVoice(said);

const isReplacement = (said: Reference) =>
  isOwnVoice(said) && [REPLACES, RENAMES].some((verb) => verb.test(said.cue.word ?? ""));

/** Each path that the plans name, with the real ones that it fits. */
const pathsIn = (plans: Plan[], world: World) =>
  plans.flatMap((plan) => referencesOf(plan, "path").map((said) => ({ said, real: world.paths(said, plan.path) })));

/** The history has deleted a file that the plan deletes, or the plan itself, which is then being restored. */
async function wasDeletedBefore(plans: Plan[], world: World): Promise<boolean> {
  const { git, base, head } = world.repository;
  const [plan] = plans as [Plan];
  const deleted = pathsIn(plans, world).flatMap(({ said, real }) =>
    isRemoval(said) && real.length === 0 ? bare(said.path) : [],
  );
  const added = base && !world.repository.atBase(plan.path) ? [plan.path] : [];
  return everDeleted(git, head.commit ?? "HEAD", unique([...added, ...deleted]));
}

/** Source files that the plan names were deleted or changed after the date in its name. */
async function filesChangedSince(plans: Plan[], world: World): Promise<boolean> {
  const [plan] = plans as [Plan];
  const date = dateInName(plan.path);
  if (!date) return false;
  const { git, head } = world.repository;
  const tip = head.commit ?? "HEAD";
  const named = pathsIn(plans, world).flatMap(({ said, real }) =>
    real.length > NAMESAKES ? [] : (real[0] ?? bare(said.path)),
  );
  const sources = unique(named).filter(isSource);
  const gone = sources.filter((path) => !world.files.has(path));
  if (await touchedSince(git, tip, date, gone, { statuses: "D" })) return true;
  return touchedSince(git, tip, daysAfter(date, DAYS_OF_GRACE), sources, { statuses: "M" });
}

/** The history has removed a name that the plan removes or replaces, or, since the plan's date, one that it relies on. */
async function namesWereRemoved(plans: Plan[], world: World): Promise<boolean> {
  const { git, head } = world.repository;
  const tip = head.commit ?? "HEAD";
  const [plan] = plans as [Plan];
  const date = dateInName(plan.path);
  const names = plans.flatMap((each) =>
    referencesOf(each, "symbol").filter((said) => presupposes(said) && !said.wordlike),
  );
  const { hits } = await world.repository.search({
    terms: names.map(({ name }) => name),
    first: true,
    skipEndings: PROSE_ENDINGS,
  });
  const present = new Set(hits.map(({ match }) => match));
  const absent = (some: typeof names) => unique(some.map(({ name }) => name)).filter((name) => !present.has(name));
  if (date && (await removedLately(git, tip, absent(names), date))) return true;
  const removed = absent(names.filter((said) => isRemoval(said) || isReplacement(said)));
  if (await removedLately(git, tip, removed)) return true;
  const files = unique(pathsIn(plans, world).flatMap(({ real }) => (real.length > NAMESAKES ? [] : real))).filter(
    isSource,
  );
  return removedFrom(git, tip, removed, files);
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
