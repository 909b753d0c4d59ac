import { groupBy } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import type { Witness } from "../../core/schema.js";
import { count } from "../../core/text.js";
import { presupposes } from "../../plan/reading/reading.js";
import { extensionOf, isFileName } from "../../plan/references/path-token.js";
import type { PathReference } from "../../plan/types.js";
import { baseName, endsWithPath, type FileIndex, folderOf, stemOf } from "../../repo/file-index.js";
import { isCode, isProse, isTestPath } from "../../repo/file-kinds.js";
import { type Fate, History } from "../../repo/history.js";
import { nearPath, otherEnding } from "../../repo/near-path.js";
import { type NearMiss, otherNumber } from "../../repo/resemblance.js";
import { bare, isAnchored } from "../../repo/resolve-path.js";
import { Planned, referencesOf } from "../../world/planned.js";
import { claimOn, type Group, isOrder, strongest } from "../group.js";
import type { Diagnostic, RuleContext } from "../rule.js";
import { isMisremembered, sharesSubject } from "./misremembered.js";
import { isNextDoor, pathWitness } from "./path-witness.js";

interface Suspect {
  path: string;
  group: Group<PathReference>;
  near?: NearMiss;
  /** With none, the plan may mean a new file, or one that is not ours. */
  refuted: boolean;
  witness?: Witness;
}

/** The real paths that a plan names, and those of them that it gives with a folder. One that writes both means two files. */
type Known = Record<"any" | "placed", Set<string>>;

/** Judges the paths that are at neither base nor head. Few of them are mistakes. */
export async function checkMissingPaths(context: RuleContext, references: PathReference[]): Promise<Diagnostic[]> {
  const { plan, world } = context;
  const realOf = (some: PathReference[]) => new Set(some.flatMap((each) => world.paths(each, plan.path)[0] ?? []));
  const all = referencesOf(plan, "path");
  const known = { any: realOf(all), placed: realOf(all.filter(({ path }) => path.includes("/"))) };
  const suspects: Suspect[] = [];
  for (const [path, group] of groupByPath(references)) {
    const suspect = weigh(context, path, group, known);
    if (suspect && !(await world.isUntracked(path))) suspects.push(suspect);
  }
  const paths = suspects.filter(({ group }) => presupposes(strongest(group))).map(({ path }) => path);
  const refuted = suspects.filter((suspect) => suspect.refuted).map(({ path }) => baseName(path));
  const [others, fates] = await Promise.all([
    context.otherPlans(refuted),
    History.fatesOf(world.repository.git, world.repository.head.commit, paths),
  ]);
  const elsewhere = new Planned(others, world.files);

  return suspects.flatMap((suspect) => {
    const fate = fates.get(suspect.path);
    // What the plan deletes and the history has deleted is done, not wrong.
    if (fate && suspect.group.some(({ action }) => action === "delete")) return [];
    const opaque = world.files.opaqueParent(suspect.path);
    const maker = elsewhere.path(suspect.path).find(({ action }) => action === "create");
    const doubt = opaque
      ? `It would lie in ${opaque}, a submodule or link that was not read.`
      : maker && `The open plan ${maker.plan.path} creates it.`;
    return report(context, suspect, fate, doubt);
  });
}

/** Nothing if the plan claims nothing by the path. */
function weigh(context: RuleContext, path: string, group: Group<PathReference>, known: Known): Suspect | undefined {
  const { plan, planned, world } = context;
  const { files } = world;
  const said = strongest(group);
  const makers = planned.path(path);
  if (makers.some(({ explicit }) => explicit) || !isPathlike(files, path, said)) return undefined;
  const found =
    nearPath(files, path, known.any) ?? (said.explicit && presupposes(said) ? otherEnding(files, path) : undefined);
  const near = found?.name !== plan.path && (isFileName(path) || found?.likeness === "spelling") ? found : undefined;
  const stem = stemOf(baseName(path));
  const moved = near?.likeness === "another folder";
  // A test is more often new than not, however the plan lists it.
  const mayBeNew = isTestPath(path) && !said.explicit;
  const mistaken =
    near !== undefined &&
    !(moved ? known.placed : known.any).has(near.name) &&
    !mayBeNew &&
    (moved ? isMisplaced(files, path, near, said) : isMisremembered(plan, stem, near, said));
  const slip = mistaken && near.likeness === "spelling" && near.sole;
  const ours = isOurs(files, path, said);
  const suspect = (refuted: boolean, witness?: Witness) => ({ path, group, near, refuted, witness });
  const witnessed = () =>
    suspect(true, pathWitness(context, { path, group, ours, meant: mistaken ? near : undefined }));

  // A file that the plan moves with its folder is still in the old one.
  if (moved && makers.some((maker) => path.startsWith(`${maker.path}/`))) return undefined;
  // A new file beside it, or in it, may show that the folder is new. It does not show that this one is.
  const isOwnMaker = makers.some((maker) => baseName(maker.path) === baseName(path));
  if (makers.length > 0 && !isOwnMaker && presupposes(said) && said.action === "use" && isFileName(path))
    return said.explicit || (near?.sole && moved) ? suspect(true) : undefined;
  if (makers.length > 0) {
    // "Modify: x" and later "write tests in x" leave x taken for granted, if the repository has what x was meant to be.
    if (mistaken && !moved && !slip && !sharesSubject(stem, stemOf(baseName(near.name)))) return undefined;
    if (mistaken && said.explicit && presupposes(said)) return witnessed();
    const usedFirst = group.some((each) => presupposes(each) && makers.every(({ line }) => each.line < line));
    return slip || (mistaken && usedFirst) ? suspect(true) : undefined;
  }
  if ((isOrder(said) && ours) || (presupposes(said) && mistaken)) return witnessed();
  // Notes that a plan only points to are often kept out of git, or belong to the tool that wrote it.
  const isNote = isProse(path) && !said.linked && said.ranges.length === 0;
  if (presupposes(said) && ours && !isNote && (said.explicit || (said.linked && isProse(path)))) return suspect(true);
  if (slip || (mistaken && said.voice === "mentioned")) return suspect(true);
  if (!said.explicit && group.some(({ voice }) => voice === "supposed")) return undefined;
  return presupposes(said) || (ours && !isNote && !mayBeNew) ? suspect(false) : undefined;
}

/** The file is in another folder, and the written one is not just a place for a new file of a usual name. */
function isMisplaced(files: FileIndex, path: string, near: NearMiss, said: PathReference): boolean {
  if (near.sole) return isAnchored(files, path) || presupposes(said);
  return (
    presupposes(said) && (said.explicit || isNextDoor(path, near)) && files.endingWith(folderOf(path)).length === 0
  );
}

/** `read/write`, `/api/users` and `Node.js` have the shape of a path and are none. */
function isPathlike(files: FileIndex, path: string, said: PathReference): boolean {
  const anchored = isAnchored(files, path);
  if (said.path.startsWith("/")) return anchored && isFileName(path);
  // A heading or a sentence may give `package.json` a capital.
  const isCapitalised =
    !path.includes("/") && files.named(path.replace(/./, (first) => first.toLowerCase())).length > 0;
  if (isFileName(path)) return !/^[A-Z]\w*\.js$/.test(path) && !isCapitalised;
  return anchored && (files.endingWith(folderOf(path)).length > 0 || said.explicit);
}

/** Whether a path would be a tracked file of this repository, if it existed. */
function isOurs(files: FileIndex, path: string, { action, linked, path: written, cue }: PathReference): boolean {
  const changed = action === "change" || action === "delete";
  // With no ending it may be a module of a library that shares its name with a folder.
  if (!isFileName(path))
    return files.has(folderOf(path)) && (changed || written.endsWith("/") || cue.kind === "argument");
  // Settings and data with no folder of ours are as often a user's.
  const placed = isAnchored(files, path) || linked === true;
  if (!isCode(path)) return placed;
  // A bare name in a language that is not here is another repository's.
  return files.hasExtension(extensionOf(path)) ? changed || placed : changed && path.includes("/");
}

/** A path and its shortened repeats are one mistake. */
function groupByPath(references: PathReference[]): Map<string, Group<PathReference>> {
  const byName = groupBy(new Set(references.map(({ path }) => bare(path))), baseName);
  const fullest = (path: string) =>
    byName
      .get(baseName(path))
      ?.filter((other) => endsWithPath(other, path))
      .sort((a, b) => b.length - a.length)[0] ?? path;
  return groupBy(
    references.toSorted((a, b) => a.line - b.line),
    ({ path }) => fullest(bare(path)),
  );
}

function report(
  { world: { repository, files } }: RuleContext,
  { path, group, near, refuted, witness }: Suspect,
  fate: Fate | undefined,
  doubt: string | undefined,
): Diagnostic {
  const said = strongest(group);
  const subject = said.subject.replace(/(?<=\w)(?::~?L?\d|#).*$/, "");
  const scope = `${count(files.size, "path")} for ${path}`;
  const searched = searchReceipt(scope, repository.snapshots, "no file or folder has that path or ends with it");
  if (doubt || !(refuted || fate)) {
    const unclear = presupposes(said)
      ? "It may be new, or belong elsewhere."
      : "The plan does not say whether it should be.";
    const hint = near && !doubt ? ` The nearest real path is ${near.name}.` : "";
    return claimOn(group, "UNVERIFIED", `${path} is not in the repository. ${doubt ?? unclear}${hint}`, [searched], {
      subject,
    });
  }

  const renamed = fate?.renamedTo && files.has(fate.renamedTo) ? fate.renamedTo : undefined;
  const real = renamed ?? near?.name ?? otherNumber(baseName(path), files.inFolder(folderOf(path)), baseName);
  const history = fate
    ? ` It was ${fate.renamedTo ? `renamed to ${fate.renamedTo}` : "deleted"} in ${fate.removal.by.commit.slice(0, 7)}.`
    : "";
  const remedy = real ? ` The nearest real path is ${real}.` : " Correct the path, or add a step that creates it.";
  const hint = renamed ? "" : remedy;
  const certain =
    renamed !== undefined || (near?.sole && (near.likeness === "spelling" || near.likeness === "another folder"));
  const receipts = real ? [searched, fileReceipt(repository.holder(real), real)] : [searched];
  return claimOn(group, "REFUTED", `${path} does not exist.${history}${hint}`, receipts, {
    subject,
    witness: fate && said.explicit ? "history" : witness,
    correction: certain && subject === path ? real : undefined,
  });
}
