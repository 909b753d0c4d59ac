import type { FileKind } from "../config/classify.js";
import { type Answer, absent, foundValue } from "../core/answer.js";
import { uniqueBy } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { revisionName } from "../core/receipt.js";
import { nearestWord } from "../core/text.js";
import { isDelta, proposalOf } from "../plan/delta.js";
import type { Plan } from "../plan/types.js";
import { isEmpty } from "../plan/work.js";
import { differing, findRenames } from "../repo/changes.js";
import type { NamedPlan } from "./change.js";
import type { Library } from "./library.js";

const MAX_PLANS = 200;

/** A file to review. */
export interface Target {
  plan: Plan;
  kind: FileKind;
  /** The base's copy, under the name that it had there. */
  previous?: Plan;
}

/** The plans that were named, or else those that differ from the base. */
export async function findTargets(
  head: Library,
  base: Library | undefined,
  named: NamedPlan[] | undefined,
): Promise<Target[]> {
  const wanted: NamedPlan[] = uniqueBy(
    named ? await withDeltas(head, named) : (await changedPaths(head, base)).map((path) => ({ path })),
    ({ path }) => path,
  );
  if (!named && wanted.length > MAX_PLANS) {
    throw new CouldNotRun(
      `This change has ${wanted.length} plans, more than the limit of ${MAX_PLANS}. Split it, or list some under "ignore" in the settings.`,
    );
  }
  const paths = wanted.map(({ path }) => path);
  const [texts, previous] = await Promise.all([head.snapshot.read(paths), base && previousCopies(head, base, paths)]);

  const targets = wanted.map(async ({ path, text }) => {
    const content = text ?? (await requireText(head, path, texts.get(path) ?? absent));
    const plan = await head.parse(path, content);
    return { plan, kind: head.kindOfPlan(plan), previous: previous?.get(path) };
  });
  const found = await Promise.all(targets);
  if (found[0] && found.every(({ plan }) => isEmpty(plan)))
    throw new CouldNotRun(`${found[0].plan.path} is empty. Write the plan, or remove the file.`);
  return found;
}

/** An OpenSpec proposal brings the deltas of its change. */
async function withDeltas(head: Library, named: NamedPlan[]): Promise<NamedPlan[]> {
  const isTheirs = (path: string) => isDelta(path) && named.some((plan) => plan.path === proposalOf(path));
  return [
    ...named,
    ...(await head.markdown()).filter((path) => isTheirs(path) && head.kindOf(path)).map((path) => ({ path })),
  ];
}

async function changedPaths(head: Library, base: Library | undefined): Promise<string[]> {
  if (!base)
    throw new CouldNotRun(
      "There is no base to find changed plans against. Name a plan, or give --base (--base HEAD for uncommitted changes).",
    );
  return differing(base.snapshot, head.snapshot, await head.paths());
}

async function previousCopies(head: Library, base: Library, paths: string[]): Promise<Map<string, Plan | undefined>> {
  const [before, after] = await Promise.all([base.snapshot.entries(), head.snapshot.entries()]);
  const gone = (await base.paths()).filter((path) => !after.has(path));
  const added = (await head.markdown()).filter((path) => !before.has(path));
  const renames = await findRenames(base.snapshot, head.snapshot, added, gone);
  const originOf = (path: string) => (before.has(path) ? path : renames.get(path));
  const copies = await base.load(paths.flatMap((path) => originOf(path) ?? []));
  return new Map(paths.map((path) => [path, copies.find((copy) => copy.path === originOf(path))]));
}

export async function requireText({ snapshot }: Library, path: string, answer: Answer<string>): Promise<string> {
  const text = foundValue(answer);
  if (text !== undefined) return text;
  if (answer.outcome === "unavailable")
    throw new CouldNotRun(`${path} cannot be read: ${answer.reason}. A plan is a Markdown file of at most 1 MB.`);
  const near = nearestWord(
    path,
    [...(await snapshot.entries()).keys()].filter((other) => /\.md$/i.test(other)),
  );
  throw new CouldNotRun(
    `${path} is not a file in ${revisionName(snapshot)}. ${near ? `Did you mean ${near}?` : "Check the path."}`,
  );
}
