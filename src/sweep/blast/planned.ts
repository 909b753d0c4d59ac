import { folderOf } from "../../claims/paths/file-index.js";
import { pathMentions } from "../../claims/paths/planned.js";
import { isCode, PROSE_ENDINGS } from "../../claims/symbols/lookup.js";
import { unique } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { count } from "../../core/text.js";
import type { Mention, Plan } from "../../plan/types.js";
import { FinishedWork } from "../finished.js";
import type { Ground } from "../ground.js";
import { isSetAside, takesWholeFile, wordingOf } from "../wording.js";
import { removalsIn } from "./removals.js";
import { isAnalysable, listUsers, outlinesOf, type Used, uncoveredNote, userFinder } from "./users.js";

/** A name that more files hold is too common to tell which of them the plan means. */
const HOLDERS_PARSED = 40;

export interface Blast {
  findings: FindingDraft[];
  notes: string[];
}

/** For each file or exported name that a plan has yet to delete or rename, the users that the plan does not mention. */
export async function unmentionedUsers(ground: Ground, plan: Plan, siblings: Plan[]): Promise<Blast> {
  const finished = new FinishedWork(plan);
  const pending = removalsIn(plan).filter((mention) => {
    const wording = wordingOf(plan, mention);
    const partial = wording && mention.kind === "path" && !takesWholeFile(wording);
    return wording && !partial && !isSetAside(plan, wording) && !finished.at(mention.line);
  });
  const files = pending.flatMap((mention) => {
    const path = mention.kind === "path" ? ground.resolveSurely(plan, mention) : undefined;
    return path !== undefined && ground.files.isFile(path) && isCode(path) ? [{ mention, path }] : [];
  });
  const symbols = await definitionsOf(ground, plan, pending);
  const targets: (Used & { mention: Mention })[] = [...(await withPackageNames(ground, files)), ...symbols];
  const analysable = targets.filter(({ path }) => isAnalysable(path));

  const mentioned = new Set(
    [plan, ...siblings].flatMap((part) => pathMentions(part).flatMap((at) => ground.resolve(part, at))),
  );
  const leaving = pending.flatMap((mention) =>
    mention.kind === "path" ? (ground.resolveSurely(plan, mention) ?? []) : [],
  );
  const covered = (path: string) => mentioned.has(path) || leaving.some((folder) => path.startsWith(`${folder}/`));
  const usersOf = await userFinder(ground.head, analysable, covered);

  const findings: FindingDraft[] = [];
  for (const target of analysable) {
    const users = await usersOf(target);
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

/** Go and Java import a package, so a file's users are those of its names. Moving it within its package changes nothing. */
async function withPackageNames<T extends Used & { mention: Mention }>(ground: Ground, files: T[]): Promise<T[]> {
  const packaged = files.map(({ path }) => path).filter((path) => /\.(go|java)$/.test(path));
  const outlines = await outlinesOf(ground.head, packaged);
  return files.flatMap((file) => {
    const exports = outlines.get(file.path)?.exports;
    if (!exports) return [file];
    const movedTo = file.mention.kind === "path" ? file.mention.movedTo : undefined;
    const sameFolder = movedTo?.endsWith(".go") && folderOf(file.path).endsWith(folderOf(movedTo));
    return sameFolder ? [] : [{ ...file, names: exports.flatMap(({ name, owner }) => (owner ? [] : [name])) }];
  });
}

/** The file that exports each name: the one that the plan gives, or else the only one. */
async function definitionsOf(ground: Ground, plan: Plan, mentions: Mention[]) {
  const symbols = mentions.filter((mention) => mention.kind === "symbol");
  const terms = unique(symbols.map(({ name }) => name));
  const { hits } = await ground.head.search({ terms, skipEndings: PROSE_ENDINGS });
  const definitions: (Used & { mention: Mention })[] = [];
  for (const mention of symbols) {
    const { name, file } = mention;
    const homes = file === undefined ? undefined : ground.resolve(plan, { path: file });
    const holders = unique(hits.flatMap(({ match, path }) => (match === name && isCode(path) ? [path] : [])));
    const candidates = holders.filter((path) => homes?.includes(path) ?? true);
    if (holders.length < 2 || candidates.length > HOLDERS_PARSED) continue;
    const outlines = [...(await outlinesOf(ground.head, candidates))];
    const definers = outlines.filter(([, { exports }]) => exports.some((one) => one.name === name && one.signature));
    const path = outlines.length === 0 ? candidates[0] : definers.length === 1 ? definers[0]?.[0] : undefined;
    if (path !== undefined) definitions.push({ mention, path, names: [name] });
  }
  return definitions;
}
