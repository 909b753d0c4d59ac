import type { Witness } from "../../core/schema.js";
import { presupposes } from "../../plan/reading/reading.js";
import { extensionOf, isFileName } from "../../plan/references/path-token.js";
import type { PathReference } from "../../plan/types.js";
import { baseName, type FileIndex, folderOf, stemOf } from "../../repo/file-index.js";
import { isCode, isProse, isTestPath } from "../../repo/file-kinds.js";
import { nearPath, otherEnding } from "../../repo/near-path.js";
import type { NearMiss } from "../../repo/resemblance.js";
import { isAnchored } from "../../repo/resolve-path.js";
import { type Group, isOrder, strongest } from "../group.js";
import type { RuleContext } from "../rule.js";
import { isMisremembered, sharesSubject } from "./misremembered.js";
import { isNextDoor, pathWitness } from "./path-witness.js";

export interface Suspect {
  path: string;
  group: Group<PathReference>;
  near?: NearMiss;
  /** If not, the plan may mean a new file, or one that is not ours. */
  refuted: boolean;
  witness?: Witness;
}

/** The real paths that a plan names, and those of them that it gives with a folder. One that writes both means two files. */
type Known = Record<"any" | "placed", Set<string>>;

/** A missing path, and how it compares with the real ones. */
interface Facts {
  path: string;
  group: Group<PathReference>;
  /** The mention that claims the most. */
  said: PathReference;
  /** It would be a tracked file of this repository, if it existed. */
  ours: boolean;
  near?: NearMiss;
  /** `near`, if the plan probably meant that. */
  meant?: NearMiss;
  /** `near` has the same name, in another folder. */
  moved: boolean;
  /** It is a typo for one real path, and for no other. */
  isTypo: boolean;
  /** A test is more often new than not, however the plan lists it. */
  mayBeNewTest: boolean;
}

/** Only a path that is "refuted, may block" is given a witness, if it has one. */
type Outcome = "no claim" | "unverified" | "refuted" | "refuted, may block";

/** What to make of a path that is at neither base nor head. Nothing if the plan claims nothing by it. */
export function weighPath(
  context: RuleContext,
  path: string,
  group: Group<PathReference>,
  known: Known,
): Suspect | undefined {
  const makers = context.planned.path(path);
  if (makers.some(({ explicit }) => explicit) || !isPathlike(context.world.files, path, strongest(group)))
    return undefined;
  const facts = factsOf(context, path, group, known);
  const outcome = makers.length > 0 ? whenPerhapsCreated(facts, makers) : whenNotCreated(facts);
  if (outcome === "no claim") return undefined;
  const witness = outcome === "refuted, may block" ? pathWitness(context, facts) : undefined;
  return { path, group, near: facts.near, refuted: outcome !== "unverified", witness };
}

function factsOf(
  { plan, world: { files } }: RuleContext,
  path: string,
  group: Group<PathReference>,
  known: Known,
): Facts {
  const said = strongest(group);
  const found =
    nearPath(files, path, known.any) ?? (said.explicit && presupposes(said) ? otherEnding(files, path) : undefined);
  const near = found?.name !== plan.path && (isFileName(path) || found?.likeness === "spelling") ? found : undefined;
  const moved = near?.likeness === "another folder";
  const mayBeNewTest = isTestPath(path) && !said.explicit;
  const isMeant = (real: NearMiss) =>
    moved
      ? !known.placed.has(real.name) && isMisplaced(files, path, real, said)
      : !known.any.has(real.name) && isMisremembered(plan, stemOf(baseName(path)), real, said);
  const meant = near && !mayBeNewTest && isMeant(near) ? near : undefined;
  const isTypo = meant?.likeness === "spelling" && meant.sole;
  return { path, group, said, ours: isOurs(files, path, said), near, meant, moved, isTypo, mayBeNewTest };
}

/** Some line may create the path or its folder, though none says so outright. */
function whenPerhapsCreated(
  { path, group, said, near, meant, moved, isTypo }: Facts,
  makers: Pick<PathReference, "path" | "line">[],
): Outcome {
  const movesWithFolder = moved && makers.some((maker) => path.startsWith(`${maker.path}/`));
  if (movesWithFolder) return "no claim";

  // A new file beside it, or in it, may show that the folder is new. It does not show that this one is.
  const onlyOthersAreNew = makers.every((maker) => baseName(maker.path) !== baseName(path));
  const isUsedFile = presupposes(said) && said.action === "use" && isFileName(path);
  if (onlyOthersAreNew && isUsedFile) return said.explicit || (near?.sole && moved) ? "refuted" : "no claim";

  // "Modify: x" and later "write tests in x" leave x taken for granted, if the repository has what x was meant to be.
  if (!meant) return "no claim";
  const isAlike = moved || isTypo || sharesSubject(stemOf(baseName(path)), stemOf(baseName(meant.name)));
  if (!isAlike) return "no claim";
  if (said.explicit && presupposes(said)) return "refuted, may block";
  const usedFirst = group.some((each) => presupposes(each) && makers.every(({ line }) => each.line < line));
  return isTypo || usedFirst ? "refuted" : "no claim";
}

function whenNotCreated({ path, group, said, ours, meant, isTypo, mayBeNewTest }: Facts): Outcome {
  if ((isOrder(said) && ours) || (presupposes(said) && meant)) return "refuted, may block";

  // Notes that a plan only points to are often kept out of git, or belong to the tool that wrote it.
  const isNote = isProse(path) && !said.linked && said.ranges.length === 0;
  const shouldBeTracked = ours && !isNote;
  const isFirm = said.explicit || (said.linked && isProse(path));
  if (presupposes(said) && shouldBeTracked && isFirm) return "refuted";
  if (isTypo || (meant && said.voice === "mentioned")) return "refuted";

  const isOnlySupposed = !said.explicit && group.some(({ voice }) => voice === "supposed");
  if (isOnlySupposed) return "no claim";
  return presupposes(said) || (shouldBeTracked && !mayBeNewTest) ? "unverified" : "no claim";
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
