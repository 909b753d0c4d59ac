import { unique } from "../../core/collections.js";
import type { Witness } from "../../core/schema.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { SymbolReference } from "../../plan/types.js";
import { CHANGES_CODE, RENAMES } from "../../plan/wording/grammar.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { isCode } from "../../repo/file-kinds.js";
import { type NearMiss, nearest, otherNumber, spelling, wordsOfName } from "../../repo/resemblance.js";
import { referencesOf } from "../../world/planned.js";
import { type Group, isOrder, strongest } from "../group.js";
import type { RuleContext } from "../rule.js";
import { isMisremembered, sharesSubject, writes } from "./misremembered.js";
import { hasUnseenCode } from "./unseen-code.js";

export interface Suspect {
  group: Group<SymbolReference>;
  near?: NearMiss;
  /** The real name to suggest. */
  offer?: string;
  /** The plan probably meant `near`. */
  mistaken: boolean;
  /** If not, the plan may mean a new name, or a library's. */
  refuted: boolean;
  witness?: Witness;
}

/** The names in the code that resemble the missing ones, each with the files that hold it. */
export interface Surroundings {
  holders: Map<string, string[]>;
  /** The files and folders that the plan names. */
  named: string[];
  /** The spellings of the repository's file and folder names, and of their dotted parts. */
  modules: Set<string>;
}

/** A missing name, and how it compares with the real ones. */
interface Facts {
  group: Group<SymbolReference>;
  /** The mention that claims the most. */
  said: SymbolReference;
  near?: NearMiss;
  /** `near`, if the plan probably meant that. */
  meant?: NearMiss;
  /** `near` differs only in spelling, or is in a file or folder that the plan names. */
  isClose: boolean;
  /** It is a typo for one real name, and for no other. */
  isTypo: boolean;
  /** The files that the plan puts the name in. */
  files: string[];
  /** Those of them that do not exist. */
  missingFiles: string[];
}

/** Nothing if the plan claims nothing by the name. */
type Outcome = Pick<Suspect, "refuted" | "witness"> | undefined;

const refuted = (witness?: Witness): Outcome => ({ refuted: true, witness });

const singular = (name: string) => spelling(name).replace(/s$/, "");

/** What to make of a name that is in no code. Nothing if the plan claims nothing by it. */
export function weighSymbol(
  context: RuleContext,
  group: Group<SymbolReference>,
  around: Surroundings,
): Suspect | undefined {
  const { name, explicit } = strongest(group);
  if (group.some(isAlreadyRemoved) || around.modules.has(spelling(name))) return undefined;
  const candidates = [...around.holders.keys()].filter((other) => other !== name && other.startsWith(name.slice(0, 3)));
  const isInflected = !explicit && candidates.some((other) => singular(other) === singular(name));
  if (isInflected) return undefined;

  const facts = factsOf(context, group, candidates, around);
  if (isInMissingFile(context, facts) || isFromLibrary(facts, around)) return undefined;
  const isPerhapsCreated = context.planned.name(name).length > 0;
  const outcome = isPerhapsCreated ? whenPerhapsCreated(context, facts) : whenNotCreated(context, facts);
  if (!outcome) return undefined;
  const { near, meant } = facts;
  return { group, near, offer: near?.name ?? otherNumber(name, candidates), mistaken: meant !== undefined, ...outcome };
}

/** Finished work has removed or renamed it, as it said it would. */
const isAlreadyRemoved = ({ action, cue, done }: SymbolReference) =>
  done && (action === "delete" || RENAMES.test(cue.word ?? ""));

function factsOf(
  { plan, world }: RuleContext,
  group: Group<SymbolReference>,
  candidates: string[],
  { holders, named }: Surroundings,
): Facts {
  const said = strongest(group);
  const { name } = said;
  const sameStyle = (other: string) => other.includes("_") === name.includes("_") || spelling(other) === spelling(name);
  const near = nearest(
    name,
    candidates.filter((other) => wordsOfName(other).length > 1 && sameStyle(other)),
  );
  const isNamed = (path: string) => named.includes(path) || named.includes(folderOf(path));
  const isClose = near?.likeness === "spelling" || (holders.get(near?.name ?? "") ?? []).some(isNamed);
  const isDistinctive = near?.sole && wordsOfName(near.name).length > 2;
  const isMeant =
    near && (isClose || isDistinctive) && !writes(plan, near.name) && isMisremembered(plan, name, near, said);
  const meant = isMeant ? near : undefined;
  const isTypo = meant?.likeness === "spelling" && meant.sole;
  const files = unique(group.flatMap(({ file }) => file ?? []));
  const missingFiles = files.filter((path) => world.paths({ path }, plan.path).length === 0);
  return { group, said, near, meant, isClose, isTypo, files, missingFiles };
}

/** A missing file is the claim to report, not each name that the plan puts in it, unless that is a mistake of its own. */
const isInMissingFile = ({ planned }: RuleContext, { missingFiles, meant }: Facts): boolean =>
  missingFiles.some((path) => !meant || planned.path(path).length > 0);

/** `yaml.safeLoad` is a library's unless the repository has a `yaml`. */
function isFromLibrary({ group, said, near, meant, files }: Facts, { holders, modules }: Surroundings): boolean {
  if (files.length > 0 || (meant && presupposes(said))) return false;
  const ourWords = (holders.get(near?.name ?? "") ?? []).flatMap((path) => wordsOfName(stemOf(baseName(path))));
  const isOurs = (last: string) =>
    modules.has(spelling(last)) || wordsOfName(last).some((word) => ourWords.includes(word));
  return group.some(
    ({ qualifier = "" }) => /^(?!this\b|self\b)[a-z]/.test(qualifier) && !isOurs(qualifier.replace(/.*\W/, "")),
  );
}

/** Some line may create the name, though none says so outright. */
function whenPerhapsCreated({ plan, planned }: RuleContext, { group, said, meant, isTypo }: Facts): Outcome {
  const makers = planned.name(said.name);
  const usedFirst = group.some(
    (each) => presupposes(each) && makers.every((maker) => maker.plan === plan && each.line < maker.line),
  );
  const isTakenForGranted = usedFirst || (said.explicit && presupposes(said));
  return isTypo || (meant && isTakenForGranted) ? refuted() : undefined;
}

function whenNotCreated(context: RuleContext, facts: Facts): Outcome {
  const { group, said, meant, isTypo, files, missingFiles } = facts;
  // "A class that keeps its handle in `timer`. Later, remove `timer`" brings the name in without a word for creating.
  const introduced = group.some(({ voice, line }) => voice === "supposed" && line <= said.line);
  if (!introduced && ordersCodeChange(facts))
    return refuted(meant || !hasUnseenCode(context, said.line) ? "order" : undefined);
  if (!introduced && said.cue.kind === "lines") return refuted(citesOurFile(context, said) ? "closed-set" : undefined);
  if (presupposes(said) && meant) return refuted(!introduced && isSurelyMeant(facts, meant) ? "near-name" : undefined);
  const isInRealFile = files.length > missingFiles.length;
  if (!introduced && presupposes(said) && said.explicit) return refuted(isInRealFile ? "closed-set" : undefined);
  if (isTypo || (meant && said.voice === "mentioned")) return refuted();
  if (group.some(({ voice }) => voice === "supposed")) return undefined;
  return presupposes(said) || files.length > 0 ? { refuted: false } : undefined;
}

const ordersCodeChange = ({ group, said }: Facts): boolean =>
  isOrder(said) && !said.qualifier && group.some((each) => each.binding && isOrder(each) && isAboutCode(each));

/** A name's lines are those of the file that the plan named last, which may be another repository's. */
function citesOurFile({ plan, world }: RuleContext, said: SymbolReference): boolean {
  const last = referencesOf(plan, "path").findLast(({ line, path }) => line <= said.line && isCode(path));
  return !last || world.paths(last, plan.path).length > 0;
}

function isSurelyMeant({ said, isTypo, isClose }: Facts, meant: NearMiss): boolean {
  // "Take the provider from `x`" is too loose to say that the name is ours.
  const isFirm = said.cue.kind === "home" || (said.action === "use" ? said.explicit : isAboutCode(said));
  return isTypo || (isClose && isFirm && sharesSubject(said.name, meant.name));
}

/** "Update `lastSeen`" is as often what the new code will do when it runs. */
const isAboutCode = (said: SymbolReference): boolean =>
  Boolean(said.isCode || said.file) ||
  CHANGES_CODE.test(said.cue.word ?? "") ||
  (said.action !== "delete" && /^[A-Z][a-z]/.test(said.name));
