import { classifier } from "../../../config/classify.js";
import { groupBy } from "../../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../../core/receipt.js";
import { count } from "../../../core/text.js";
import { presupposes } from "../../../plan/reading/reading.js";
import { extensionOf, isFileName } from "../../../plan/references/path-token.js";
import type { PathMention } from "../../../plan/types.js";
import { CODE_EXTENSIONS } from "../../../plan/wording/files.js";
import { baseName, endsWithPath, type FileIndex, folderOf, stemOf } from "../../../repo/file-index.js";
import { type NearMiss, otherNumber } from "../../../repo/resemblance.js";
import { bare, isAnchored, resolvePath } from "../../../repo/resolve-path.js";
import { untrackedTest } from "../../../repo/untracked.js";
import type { CheckedClaim, ClaimContext } from "../checker.js";
import { because, claimOf, type Group, strongest } from "../claim.js";
import { Lexicon, type Ruling, rule } from "../ruling.js";
import { ELSEWHERE, reachesElsewhere } from "./elsewhere.js";
import { nearPath } from "./near-path.js";
import { PlannedPaths, pathMentions } from "./planned.js";
import { type Fate, fatesOf } from "./renames.js";

const TEST_FILE = /(^|[/_.-])(tests?|specs?)[_.-][^/]*$|Tests?\.\w+$/;

interface Suspect {
  path: string;
  group: Group<PathMention>;
  near?: NearMiss;
  ruling: Ruling;
}

/** Judges the paths that are at neither base nor head. Few of them are mistakes. */
export async function checkMissing(
  context: ClaimContext,
  planned: PlannedPaths,
  mentions: PathMention[],
): Promise<CheckedClaim[]> {
  const { plan, repository } = context;
  const { files } = repository;
  const known = new Set(pathMentions(plan).flatMap((mention) => resolvePath(files, plan.path, mention)[0] ?? []));
  const lexicon = new Lexicon(plan);
  const kindOf = classifier(context.settings);

  let suspects = [...groupByPath(mentions)].flatMap(([path, group]): Suspect[] => {
    const mention = strongest(group);
    if (!isPathlike(files, path, mention)) return [];
    const found = nearPath(files, path);
    const near = found?.name !== plan.path && (isFileName(path) || found?.likeness === "spelling") ? found : undefined;
    // A test is more often new than not, however the plan lists it.
    const test = TEST_FILE.test(path);
    // Other plans, and notes that a plan only points to, are often kept out of git, or belong to the tool that wrote it.
    const note = path.endsWith(".md") && !mention.linked && mention.ranges.length === 0;
    const background = note && (mention.intent === "exists" || kindOf(path) === "plan");
    const moved = near?.likeness === "another folder";
    const misplaced =
      moved &&
      (files.endingWith(folderOf(path)).length === 0 || near.sole) &&
      (isAnchored(files, path) || presupposes(mention)) &&
      (near.sole || (presupposes(mention) && sharesFolders(path, near.name)));
    const misnamed = near !== undefined && !moved && lexicon.isTelling(stemOf(baseName(path)), near, mention);
    const telling = (misplaced || misnamed) && !known.has(near?.name ?? "") && (!test || mention.firm);
    // Once the work has begun, what it removes may never have been committed.
    const removed = mention.intent === "delete" || group.some(({ movedTo }) => movedTo);
    if (removed && !telling && isUnderway(context)) return [];
    const ruling = rule(group, {
      makers: planned.makers(path),
      near: (test || background) && !telling ? undefined : near,
      telling,
      ours: !test && !background && isOurs(files, path, mention),
    });
    // Whether the plan leans on a document or not, a link to one that is not there is dead.
    const dead = ruling === "unsettled" && mention.linked && path.endsWith(".md") && presupposes(mention);
    return ruling ? [{ path, group, near, ruling: dead ? "slip" : ruling }] : [];
  });
  if (suspects.length === 0) return [];

  const untracked = await untrackedTest(repository);
  suspects = suspects.filter(({ path }) => !untracked(path));
  const refuted = suspects.filter(({ ruling }) => ruling !== "unsettled").map(({ path }) => path);
  const [others, fates] = await Promise.all([context.otherPlans(refuted.map(baseName)), fatesOf(repository, refuted)]);
  const plannedElsewhere = others.map((other) => ({ other, paths: new PlannedPaths([other], files) }));

  const elsewhere = refuted.length > 0 && reachesElsewhere(plan, context.siblings, files);

  // What the plan deletes and the history has deleted is done, not wrong.
  const pending = suspects.filter(({ path, group }) => !(fates.has(path) && strongest(group).intent === "delete"));
  return pending.map((suspect) => {
    const maker = plannedElsewhere.find(({ paths }) =>
      paths.makers(suspect.path).some(({ intent }) => intent === "create"),
    )?.other;
    const opaque = files.opaqueParent(suspect.path);
    const doubt = opaque
      ? `It would lie in ${opaque}, a submodule or link that was not read.`
      : maker && `The open plan ${maker.path} creates it.`;
    return report(context, suspect, fates.get(suspect.path), doubt ?? (elsewhere ? ELSEWHERE : undefined));
  });
}

/** Something that the plan creates is there, or something that it deletes or modifies is part of this change. */
function isUnderway({ plan, repository }: ClaimContext): boolean {
  return pathMentions(plan).some(({ intent, firm, path, movedTo }) => {
    const made = movedTo ?? (intent === "create" && firm ? path : undefined);
    const gone = intent === "delete" && repository.holder(bare(path)) !== repository.head;
    const edited = intent === "modify" && repository.isEdited(bare(path));
    return gone || edited || (made !== undefined && repository.files.has(bare(made)));
  });
}

/** All but one of its folders are in the other path too. */
function sharesFolders(path: string, other: string): boolean {
  const [own, real] = [folderOf(path).split("/"), folderOf(other).split("/")];
  return own.length > 1 && own.filter((folder) => !real.includes(folder)).length <= 1;
}

/** `read/write`, `/api/users` and `Node.js` have the shape of a path and are none. */
function isPathlike(files: FileIndex, path: string, mention: PathMention): boolean {
  const anchored = isAnchored(files, path);
  if (mention.path.startsWith("/")) return anchored && isFileName(path);
  if (isFileName(path)) return !/^[A-Z]\w*\.js$/.test(path) || mention.intent === "modify";
  return anchored && (files.endingWith(folderOf(path)).length > 0 || mention.firm);
}

/** Whether a path would be a tracked file of this repository, if it existed. */
function isOurs(files: FileIndex, path: string, { intent, linked, path: written }: PathMention): boolean {
  const changed = intent === "modify" || intent === "delete";
  // With no ending it may be a module of a library that shares its name with a folder.
  if (!isFileName(path)) return files.has(folderOf(path)) && (changed || written.endsWith("/"));
  const extension = extensionOf(path);
  if (!CODE_EXTENSIONS.has(extension)) return isAnchored(files, path) || linked === true;
  return changed || (files.hasExtension(extension) && (isAnchored(files, path) || linked === true));
}

/** A path and its shortened repeats are one mistake. */
function groupByPath(mentions: PathMention[]): Map<string, Group<PathMention>> {
  const byName = groupBy(new Set(mentions.map(({ path }) => bare(path))), baseName);
  const fullest = (path: string) =>
    byName
      .get(baseName(path))
      ?.filter((other) => endsWithPath(other, path))
      .sort((a, b) => b.length - a.length)[0] ?? path;
  return groupBy(
    mentions.toSorted((a, b) => a.line - b.line),
    ({ path }) => fullest(bare(path)),
  );
}

function report(
  { repository }: ClaimContext,
  { path, group, near, ruling }: Suspect,
  fate: Fate | undefined,
  doubt: string | undefined,
): CheckedClaim {
  const mention = strongest(group);
  const subject = mention.subject.replace(/(?<=\w)(?::~?L?\d|#).*$/, "");
  const searched = searchReceipt(
    `${count(repository.files.size, "path")} for ${path}`,
    repository.snapshots,
    "no file or folder has that path or ends with it",
  );
  if (doubt || ruling === "unsettled") {
    const unclear = presupposes(mention)
      ? "It may be new, or belong elsewhere."
      : "The plan does not say whether it should be.";
    const hint = near && !doubt ? ` The nearest real path is ${near.name}.` : "";
    return claimOf(
      "path",
      group,
      "UNVERIFIED",
      `${path} is not in the repository. ${doubt ?? unclear}${hint}`,
      [searched],
      { subject },
    );
  }

  const renamed = fate?.renamedTo && repository.files.has(fate.renamedTo) ? fate.renamedTo : undefined;
  const real =
    renamed ?? near?.name ?? otherNumber(baseName(path), repository.files.inFolder(folderOf(path)), baseName);
  const history = fate
    ? ` It was ${fate.renamedTo ? `renamed to ${fate.renamedTo}` : "deleted"} in ${fate.commit.slice(0, 7)}.`
    : "";
  const hint = real && !renamed ? ` The nearest real path is ${real}.` : "";
  const certain =
    renamed !== undefined ||
    (near?.sole === true && (near.likeness === "spelling" || near.likeness === "another folder"));
  const receipts = real ? [searched, fileReceipt(repository.holder(real), real)] : [searched];
  return claimOf("path", group, "REFUTED", `${path} does not exist. ${because(mention)}${history}${hint}`, receipts, {
    subject,
    severity: ruling === "slip" ? "minor" : undefined,
    correction: certain && subject === path ? real : undefined,
  });
}
