import { groupBy, unique } from "../../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../../core/receipt.js";
import { presupposes } from "../../../plan/reading/reading.js";
import type { Plan, SymbolMention } from "../../../plan/types.js";
import { folderOf, stemOf } from "../../../repo/file-index.js";
import type { Text } from "../../../repo/repository.js";
import { type NearMiss, nearest, otherNumber, wordsOfName } from "../../../repo/resemblance.js";
import { resolvePath } from "../../../repo/resolve-path.js";
import type { CheckedClaim, ClaimContext } from "../checker.js";
import { because, claimOf, type Group, strongest } from "../claim.js";
import { ELSEWHERE, reachesElsewhere } from "../paths/elsewhere.js";
import { PlannedPaths } from "../paths/planned.js";
import { type Evidence, Lexicon, type Ruling, rule } from "../ruling.js";
import { isCode, likeliest, type Place, type Sightings } from "./lookup.js";
import { plannedSymbols, spelling } from "./planned.js";

/** A name that the plan's own files do not settle. */
export interface Wanted {
  name: string;
  group: Group<SymbolMention>;
  makers: Evidence["makers"];
  /** The mention that puts it in a file, and that file. */
  home?: { mention: SymbolMention; file: Text };
}

/** The files and folders that the plan names, and the text of those that were read. */
interface Neighbourhood {
  paths: string[];
  texts: Text[];
}

interface Suspect extends Wanted {
  near?: NearMiss;
  /** The real name to suggest, and where it is. */
  offer?: string;
  place?: Place;
  telling: boolean;
  ruling: Ruling;
}

/** Judges the names that are in no code, at base or head. Most are new, or a library's. */
export async function checkMissing(
  context: ClaimContext,
  wanted: Wanted[],
  sightings: Sightings,
  neighbourhood: Neighbourhood,
): Promise<CheckedClaim[]> {
  const suspects = wanted.length > 0 ? findSuspects(context, wanted, sightings, neighbourhood) : [];
  if (suspects.length === 0) return [];
  const { plan, siblings, repository } = context;
  const others = await context.otherPlans(
    suspects.flatMap(({ name, ruling }) => (ruling === "unsettled" ? [] : [name])),
  );
  const otherMakers = new Map(others.map((other) => [other, plannedSymbols(other)]));
  const [unread] = sightings.unread;
  const general = unread
    ? `${unread} could not be searched.`
    : reachesElsewhere(plan, siblings, repository.files)
      ? ELSEWHERE
      : undefined;

  return suspects.map((suspect) => {
    const { name, telling } = suspect;
    // With nothing like it in the code, a name that another open plan shares is most likely that plan's.
    const mayCreate = (other: Plan) =>
      telling
        ? otherMakers
            .get(other)?.(name)
            .some(({ intent }) => intent === "create")
        : other.lines.some((line) => line.includes(name));
    const maker = others.find(mayCreate);
    return report(context, suspect, maker ? `The open plan ${maker.path} may create it.` : general);
  });
}

const singular = (name: string) => spelling(name).replace(/s$/, "");

function findSuspects(
  { plan, siblings, repository: { files } }: ClaimContext,
  wanted: Wanted[],
  { places }: Sightings,
  { paths, texts }: Neighbourhood,
): Suspect[] {
  const starts = new Set(wanted.map(({ name }) => name.slice(0, 3)));
  const nearby = texts.flatMap(({ snapshot, path, text }) =>
    unique(text.match(/\w{5,}/g) ?? []).flatMap((match) =>
      starts.has(match.slice(0, 3)) ? [{ snapshot, path, match }] : [],
    ),
  );
  const inCode = groupBy(
    [
      ...nearby,
      ...[...places].flatMap(([match, found]) =>
        found.filter(({ path }) => isCode(path)).map((place) => ({ ...place, match })),
      ),
    ],
    ({ match }) => match,
  );
  const identifiers = [...inCode.keys()].filter((name) => wordsOfName(name).length > 1);
  const spellings = new Set([...places.keys(), ...identifiers].map(singular));
  const modules = new Set([...files.names()].map((name) => spelling(stemOf(name))));
  const inPlan = new Set(plan.lines.join("\n").match(/\w+/g));
  const lexicon = new Lexicon(plan);
  const planned = new PlannedPaths([plan, ...siblings], files);

  return wanted.flatMap((symbol): Suspect[] => {
    const { name, group, makers, home } = symbol;
    const mention = strongest(group);
    const lost = group.flatMap(({ file }) =>
      file && resolvePath(files, plan.path, { path: file }).length === 0 ? [file] : [],
    );
    if (modules.has(spelling(name)) || (spellings.has(singular(name)) && !mention.firm)) return [];

    const sameStyle = (other: string) =>
      other.includes("_") === name.includes("_") || spelling(other) === spelling(name);
    const near = nearest(
      name,
      identifiers.filter((other) => other.startsWith(name.slice(0, 3)) && sameStyle(other)),
    );
    const found = (near && inCode.get(near.name)) ?? [];
    const close =
      near?.likeness === "spelling" ||
      (near?.sole && wordsOfName(near.name).length > 2) ||
      found.some(({ path }) => paths.includes(path) || paths.includes(folderOf(path)));
    const telling = near !== undefined && close && !inPlan.has(near.name) && lexicon.isTelling(name, near, mention);
    // A missing file is the claim to report, not each name that the plan puts in it, unless that is a slip of its own.
    if (lost.length > 0 && (!telling || lost.some((file) => planned.makers(file).length > 0))) return [];
    // `yaml.safeLoad` is a library's unless the repository has a `yaml`.
    const foreign = group.some(
      ({ qualifier = "" }) => /^(?!this\b|self\b)[a-z]/.test(qualifier) && !modules.has(spelling(qualifier)),
    );
    if (foreign && !home && !(telling && presupposes(mention))) return [];

    const ruling = rule(group, {
      makers,
      near,
      telling,
      ours: home !== undefined || (mention.firm && mention.intent !== "delete"),
    });
    if (!ruling) return [];
    const offer = near?.name ?? otherNumber(name, identifiers);
    const place = offer === undefined ? undefined : likeliest(offer, inCode.get(offer) ?? []);
    return [{ ...symbol, near, offer, place, telling, ruling }];
  });
}

function report(
  { repository }: ClaimContext,
  { name, group, near, offer, place, ruling }: Suspect,
  doubt: string | undefined,
): CheckedClaim {
  const searched = searchReceipt(`all code for the word ${name}`, repository.snapshots, "no match outside prose files");
  const hint = offer ? ` The nearest real name is ${offer}.` : "";
  if (doubt || ruling === "unsettled") {
    return claimOf(
      "symbol",
      group,
      "UNVERIFIED",
      `${name} is not in the code. ${doubt ?? `It may be new, or come from a library.${hint}`}`,
      [searched],
    );
  }
  const mention = strongest(group);
  const receipts = place ? [searched, fileReceipt(place.snapshot, place.path)] : [searched];
  return claimOf("symbol", group, "REFUTED", `${name} is not in the code. ${because(mention)}${hint}`, receipts, {
    severity: ruling === "slip" ? "minor" : undefined,
    correction:
      near?.sole && near.likeness === "spelling" ? mention.subject.slice(0, -name.length) + near.name : undefined,
  });
}
