import { groupBy, unique } from "../../core/collections.js";
import { searchReceipt } from "../../core/receipt.js";
import type { Witness } from "../../core/schema.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { SymbolReference } from "../../plan/types.js";
import { CHANGES_CODE, RENAMES } from "../../plan/wording/grammar.js";
import { baseName, folderOf, stemOf } from "../../repo/file-index.js";
import { isCode, isProse, isSource } from "../../repo/file-kinds.js";
import { likeNames } from "../../repo/near-name.js";
import { type NearMiss, nearest, otherNumber, spelling, wordsOfName } from "../../repo/resemblance.js";
import { siteReceipt } from "../../world/code.js";
import { Planned, referencesOf } from "../../world/planned.js";
import { claimOn, type Group, isOrder, strongest } from "../group.js";
import type { Diagnostic, RuleContext } from "../rule.js";
import { isMisremembered, sharesSubject, writes } from "./misremembered.js";

interface Suspect {
  group: Group<SymbolReference>;
  near?: NearMiss;
  /** The real name to suggest. */
  offer?: string;
  mistaken: boolean;
  /** With none, the plan may mean a new name, or a library's. */
  refuted: boolean;
  witness?: Witness;
}

/** The names in the code that resemble the missing ones, each with the files that hold it. */
interface Surroundings {
  holders: Map<string, string[]>;
  /** The files and folders that the plan names. */
  named: string[];
  /** The spellings of the repository's file and folder names, and of their dotted parts. */
  modules: Set<string>;
}

const singular = (name: string) => spelling(name).replace(/s$/, "");

/** Judges the names that are in no code, at base or head. Most are new, or a library's. */
export async function checkMissingSymbols(
  context: RuleContext,
  references: SymbolReference[],
  named: string[],
): Promise<Diagnostic[]> {
  const { world, planned } = context;
  const groups = [...groupBy(references, ({ name }) => name)].filter(
    ([name, group]) => group.some(({ wordlike }) => !wordlike) && !planned.name(name).some(({ explicit }) => explicit),
  );
  if (groups.length === 0) return [];
  const names = groups.map(([name]) => name);
  const [{ holders, unread }, inDocuments] = await Promise.all([
    likeNames(world.repository, names, named),
    // A step that edits a document names its keys and headings.
    world.repository.search({
      terms: names,
      within: named.filter((path) => isProse(path) && !planned.plans.some((plan) => plan.path === path)),
    }),
  ]);
  const modules = new Set([...world.files.names()].flatMap((name) => name.split(".").map(spelling)));
  const documented = new Set(inDocuments.hits.map(({ match }) => match));
  const suspects = groups.flatMap(([name, group]) => {
    const suspect = weigh(context, group, { holders, named, modules });
    return suspect && (suspect.mistaken || !documented.has(name)) ? [suspect] : [];
  });

  const others = await context.otherPlans(suspects.filter(({ refuted }) => refuted).map(({ group }) => group[0].name));
  const elsewhere = new Planned(others, world.files);
  return Promise.all(
    suspects.map((suspect) => {
      const { name } = suspect.group[0];
      // With nothing like it in the code, a name that another open plan shares is most likely that plan's.
      const maker = suspect.mistaken ? elsewhere.name(name)[0]?.plan : others.find((other) => writes(other, name));
      const hidden = unread.find((path) => couldHold(context, path, suspect.group));
      const doubt = maker ? `The open plan ${maker.path} may create it.` : hidden && `${hidden} could not be searched.`;
      return report(context, suspect, doubt, holders);
    }),
  );
}

/** A file that was not read weakens only a claim that could lie in it. */
function couldHold({ plan, world }: RuleContext, path: string, group: Group<SymbolReference>): boolean {
  const { file, name } = group.find((each) => each.file) ?? group[0];
  if (file) return world.paths({ path: file }, plan.path).includes(path);
  if (path.endsWith(".sql")) return !/[a-z][A-Z]/.test(name) && !group.some((each) => each.isCode);
  return isSource(path) && !/\.(html|css)$/.test(path);
}

/** Nothing if the plan claims nothing by the name. */
function weigh(
  { plan, planned, world }: RuleContext,
  group: Group<SymbolReference>,
  { holders, named, modules }: Surroundings,
): Suspect | undefined {
  const said = strongest(group);
  const { name } = said;
  // Finished work has removed or renamed it, as it said it would.
  if (group.some(({ action, cue, done }) => done && (action === "delete" || RENAMES.test(cue.word ?? ""))))
    return undefined;
  const candidates = [...holders.keys()].filter((other) => other !== name && other.startsWith(name.slice(0, 3)));
  if (modules.has(spelling(name)) || (!said.explicit && candidates.some((other) => singular(other) === singular(name))))
    return undefined;

  const sameStyle = (other: string) => other.includes("_") === name.includes("_") || spelling(other) === spelling(name);
  const near = nearest(
    name,
    candidates.filter((other) => wordsOfName(other).length > 1 && sameStyle(other)),
  );
  const inNamed = holders.get(near?.name ?? "")?.some((path) => named.includes(path) || named.includes(folderOf(path)));
  const isClose = near?.likeness === "spelling" || inNamed;
  const mistaken =
    near !== undefined &&
    (isClose || (near.sole && wordsOfName(near.name).length > 2)) === true &&
    !writes(plan, near.name) &&
    isMisremembered(plan, name, near, said);
  const slip = mistaken && near.likeness === "spelling" && near.sole;
  const suspect = (refuted: boolean, witness?: Witness): Suspect => {
    const offer = near?.name ?? otherNumber(name, candidates);
    return { group, near, offer, mistaken, refuted, witness };
  };

  // A missing file is the claim to report, not each name that the plan puts in it, unless that is a slip of its own.
  const files = unique(group.flatMap(({ file }) => file ?? []));
  const lost = files.filter((path) => world.paths({ path }, plan.path).length === 0);
  if (lost.length > 0 && (!mistaken || lost.some((path) => planned.path(path).length > 0))) return undefined;
  // `yaml.safeLoad` is a library's unless the repository has a `yaml`.
  const ourWords = (holders.get(near?.name ?? "") ?? []).flatMap((path) => wordsOfName(stemOf(baseName(path))));
  const isOurs = (last: string) =>
    modules.has(spelling(last)) || wordsOfName(last).some((word) => ourWords.includes(word));
  const foreign = group.some(
    ({ qualifier = "" }) => /^(?!this\b|self\b)[a-z]/.test(qualifier) && !isOurs(qualifier.replace(/.*\W/, "")),
  );
  if (foreign && files.length === 0 && !(mistaken && presupposes(said))) return undefined;

  const makers = planned.name(name);
  if (makers.length > 0) {
    const usedFirst = group.some(
      (each) => presupposes(each) && makers.every((maker) => maker.plan === plan && each.line < maker.line),
    );
    return slip || (mistaken && (usedFirst || (said.explicit && presupposes(said)))) ? suspect(true) : undefined;
  }
  // "A class that keeps its handle in `timer`. Later, remove `timer`" brings the name in without a word for creating.
  const introduced = group.some(({ voice, line }) => voice === "supposed" && line <= said.line);
  if (
    isOrder(said) &&
    !introduced &&
    !said.qualifier &&
    group.some((each) => each.binding && isOrder(each) && isAboutCode(each))
  )
    return suspect(true, "order");
  if (said.cue.kind === "lines" && !introduced) {
    // Its lines are those of the file that the plan named last, which may be another repository's.
    const last = referencesOf(plan, "path").findLast(({ line, path }) => line <= said.line && isCode(path));
    return suspect(true, !last || world.paths(last, plan.path).length > 0 ? "closed-set" : undefined);
  }
  if (presupposes(said) && mistaken) {
    // "Take the provider from `x`" leans on a name too loosely to say that it is ours.
    const isFirm = said.cue.kind === "home" || (said.action === "use" ? said.explicit : isAboutCode(said));
    const isLike = slip || (isClose && isFirm && sharesSubject(name, near.name));
    return suspect(true, isLike && !introduced ? "near-name" : undefined);
  }
  if (presupposes(said) && said.explicit && !introduced)
    return suspect(true, files.length > lost.length ? "closed-set" : undefined);
  if (slip || (mistaken && said.voice === "mentioned")) return suspect(true);
  if (group.some(({ voice }) => voice === "supposed")) return undefined;
  return presupposes(said) || files.length > 0 ? suspect(false) : undefined;
}

/** "Update `lastSeen`" is as often what the new code will do when it runs. */
const isAboutCode = (said: SymbolReference): boolean =>
  Boolean(said.isCode || said.file) ||
  CHANGES_CODE.test(said.cue.word ?? "") ||
  (said.action !== "delete" && /^[A-Z][a-z]/.test(said.name));

async function report(
  { world }: RuleContext,
  { group, near, offer, refuted, witness }: Suspect,
  doubt: string | undefined,
  holders: Surroundings["holders"],
): Promise<Diagnostic> {
  const { name, subject } = strongest(group);
  const searched = searchReceipt(
    `all code for the word ${name}`,
    world.repository.snapshots,
    "no match outside prose and comments",
  );
  const hint = offer ? ` The nearest real name is ${offer}.` : "";
  if (doubt || !refuted)
    return claimOn(
      group,
      "UNVERIFIED",
      `${name} is not in the code. ${doubt ?? `It may be new, or come from a library.${hint}`}`,
      [searched],
    );
  const real =
    offer &&
    ((await world.code.definition(offer, holders.get(offer))) ??
      (await world.code.occurrence(offer, holders.get(offer))));
  return claimOn(
    group,
    "REFUTED",
    `${name} is not in the code.${hint || " Correct the name, or add a step that defines it."}`,
    real ? [searched, siteReceipt(real)] : [searched],
    {
      witness,
      correction: near?.sole && near.likeness === "spelling" ? subject.slice(0, -name.length) + near.name : undefined,
    },
  );
}
