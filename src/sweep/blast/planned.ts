import { groupBy, unique } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { count } from "../../core/text.js";
import type { Mention, PathMention, Plan, SymbolMention } from "../../plan/types.js";
import { folderOf } from "../../repo/file-index.js";
import { pathMentions } from "../../rules/claim/paths/planned.js";
import { isCode, PROSE_ENDINGS } from "../../rules/claim/symbols/lookup.js";
import { removalsIn } from "../commitments.js";
import type { Ground } from "../ground.js";
import { type FindUsers, isAnalysable, listUsers, outlinesOf, type Used, uncoveredNote, userFinder } from "./users.js";

/** A name that more files hold is too common to tell which of them the plan means. */
const HOLDERS_PARSED = 40;

export interface Blast {
  findings: FindingDraft[];
  notes: string[];
}

type Target = Used & { mention: Mention };

/**
 * For each file or exported name that a plan has yet to delete or rename, the users that the plan does not mention.
 * The plans, each given with its siblings, share two searches.
 */
export async function unmentionedUsers(ground: Ground, plans: Map<Plan, Plan[]>): Promise<Map<Plan, Blast>> {
  const pending = new Map([...plans.keys()].map((plan) => [plan, pendingRemovals(plan)]));
  const terms = unique(
    [...pending.values()].flat().flatMap((mention) => (mention.kind === "symbol" ? [mention.name] : [])),
  );
  const hitsOf = groupBy((await ground.head.search({ terms, skipEndings: PROSE_ENDINGS })).hits, ({ match }) => match);
  const holdersOf = (name: string) => unique(hitsOf.get(name)?.map(({ path }) => path) ?? []).filter(isCode);

  const targets = new Map<Plan, Target[]>();
  for (const [plan, mentions] of pending) {
    const found: (Target | undefined)[] = [];
    for (const mention of mentions) {
      if (mention.kind === "path") found.push(await fileTarget(ground, plan, mention));
      if (mention.kind === "symbol") found.push(await symbolTarget(ground, plan, mention, holdersOf(mention.name)));
    }
    targets.set(
      plan,
      found.filter((target) => target !== undefined),
    );
  }

  const usersOf = await userFinder(
    ground.head,
    [...targets.values()].flat().filter(({ path }) => isAnalysable(path)),
  );
  const blasts = new Map<Plan, Blast>();
  for (const [plan, own] of targets) {
    if (own.length > 0) blasts.set(plan, await report(own, usersOf, coverage(ground, plan, plans.get(plan) ?? [])));
  }
  return blasts;
}

const pendingRemovals = (plan: Plan) => removalsIn(plan).flatMap(({ mention, done }) => (done ? [] : [mention]));

async function fileTarget(ground: Ground, plan: Plan, mention: PathMention): Promise<Target | undefined> {
  const path = ground.resolveSurely(plan, mention);
  if (path === undefined || !ground.files.isFile(path) || !isCode(path)) return undefined;
  if (!/\.(go|java)$/.test(path)) return { mention, path };
  // Go and Java import a package, so a file's users are those of its names, and Go does not care what a file is called.
  if (mention.movedTo?.endsWith(".go") && folderOf(path).endsWith(folderOf(mention.movedTo))) return undefined;
  const exports = (await outlinesOf(ground.head, [path])).get(path)?.exports ?? [];
  return { mention, path, names: exports.flatMap(({ name, owner }) => (owner ? [] : [name])) };
}

/** The file that exports a name: the one that the plan gives, or else the only one. */
async function symbolTarget(
  ground: Ground,
  plan: Plan,
  mention: SymbolMention,
  holders: string[],
): Promise<Target | undefined> {
  const { name, file } = mention;
  const homes = file === undefined ? undefined : ground.resolve(plan, { path: file });
  const candidates = holders.filter((path) => homes?.includes(path) ?? true);
  if (holders.length < 2 || candidates.length > HOLDERS_PARSED) return undefined;
  const outlines = [...(await outlinesOf(ground.head, candidates))];
  const definers = outlines.filter(([, { exports }]) => exports.some((one) => one.name === name && one.signature));
  const path = outlines.length === 0 ? candidates[0] : definers.length === 1 ? definers[0]?.[0] : undefined;
  return path === undefined ? undefined : { mention, path, names: [name] };
}

/** Tells the files that a plan accounts for: those that it names, and those in a folder that it removes. */
function coverage(ground: Ground, plan: Plan, siblings: Plan[]): (path: string) => boolean {
  const named = new Set(
    [plan, ...siblings].flatMap((part) => pathMentions(part).flatMap((at) => ground.resolve(part, at))),
  );
  const leaving = removalsIn(plan).flatMap(({ mention: at }) =>
    at.kind === "path" ? (ground.resolveSurely(plan, at) ?? []) : [],
  );
  return (path) => named.has(path) || leaving.some((folder) => path.startsWith(`${folder}/`));
}

async function report(targets: Target[], usersOf: FindUsers, covered: (path: string) => boolean): Promise<Blast> {
  const findings: FindingDraft[] = [];
  for (const target of targets.filter(({ path }) => isAnalysable(path))) {
    const users = await usersOf(target, covered);
    if (users.length === 0) continue;
    const { subject, line } = target.mention;
    const { names, receipts } = listUsers(users);
    const message = `The plan removes or renames ${subject}, and does not mention ${count(users.length, "file that uses", "files that use")} it: ${names}. Add each to the plan.`;
    findings.push({
      rule: "delivery/unmentioned-users",
      subject,
      line,
      severity: "minor",
      class: "other",
      message,
      receipts,
    });
  }
  const paths = targets.map(({ path }) => path);
  return { findings, notes: uncoveredNote(paths, "The users of what the plan removes were not sought") };
}
