import { groupBy, unique } from "../core/collections.js";
import { fileReceipt, searchReceipt } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";
import { presupposes } from "../plan/reading.js";
import type { SymbolMention } from "../plan/types.js";
import type { CheckedClaim, ClaimChecker, ClaimContext } from "./checker.js";
import { because, claimOf, type Group, strongest } from "./claim.js";
import { nearest, wordsOfName } from "./likeness.js";
import { ELSEWHERE, reachesElsewhere } from "./paths/elsewhere.js";
import { folderOf, stemOf } from "./paths/file-index.js";
import { pathMentions } from "./paths/planned.js";
import { resolvePath } from "./paths/resolve.js";
import type { Text } from "./repository.js";
import { Lexicon, rule } from "./ruling.js";
import { isCode, likeliest, type Sightings, searchCode, sighting } from "./symbols/lookup.js";
import { plannedSymbols, spelling, symbolMentions } from "./symbols/planned.js";

/** The files that a plan names settle most of its symbols, and give the receipts that a reader expects. */
const NAMED_FILES_READ = 80;

interface Wanted {
  name: string;
  group: Group<SymbolMention>;
  /** The mention that puts it in a file, and the versions of that file. */
  home?: { mention: SymbolMention; texts: Text[] };
}

export const checkSymbols: ClaimChecker = async (context) => {
  const { plan, siblings, repository } = context;
  const makersOf = plannedSymbols(plan, siblings);
  const said = symbolMentions(plan).filter(({ intent }) => intent !== "none");
  const groups = [...groupBy(said, ({ name }) => name)].filter(([, group]) => isWorthSeeking(group));
  if (groups.length === 0) return [];

  const resolve = (path: string) =>
    resolvePath(repository.files, plan.path, { path }).filter((found) => repository.files.isFile(found));
  const homes = unique(said.flatMap(({ file }) => (file ? resolve(file).slice(0, 5) : [])));
  const named = unique(
    pathMentions(plan).flatMap((mention) => resolvePath(repository.files, plan.path, mention)[0] ?? []),
  );
  const texts = await repository.texts(unique([...homes, ...named.filter(isCode).slice(0, NAMED_FILES_READ)]));

  const claims: CheckedClaim[] = [];
  const wanted: Wanted[] = [];
  for (const [name, group] of groups) {
    const mention = group.find(({ file, intent }) => file && intent !== "create");
    const candidates = mention?.file ? resolve(mention.file) : [];
    const home = mention && { mention, texts: texts.filter(({ path }) => candidates.includes(path)) };
    const receipt = firstSighting(home?.texts.length ? home.texts : texts, name);
    if (receipt) claims.push(confirmed(group, receipt));
    else
      wanted.push({
        name,
        group,
        home: home?.texts.length && candidates.length <= 5 && isCode(candidates[0] ?? "") ? home : undefined,
      });
  }

  const doubtful = wanted.filter(
    ({ name, group }) => group.some(({ wordlike }) => !wordlike) && !makersOf(name).some(({ firm }) => firm),
  );
  const sightings = await searchCode(
    repository,
    wanted.map(({ name }) => name),
    doubtful.map(({ name }) => name),
  );
  const [present, absent] = await Promise.all([
    checkPresent(context, wanted, sightings),
    checkAbsent(
      context,
      doubtful.filter(({ name }) => !sightings.places.has(name)),
      sightings,
      named,
    ),
  ]);
  return [...claims, ...present, ...absent];
};

/** A name that the plan only creates is no claim, and a plain lower-case word is seldom a symbol. */
function isWorthSeeking(group: Group<SymbolMention>): boolean {
  return group.some(
    ({ intent, firm, wordlike, name, qualifier, file }) =>
      !(intent === "create" && firm) && (!wordlike || /^[A-Z]/.test(name) || qualifier || file),
  );
}

function firstSighting(texts: Text[], name: string): Receipt | undefined {
  for (const text of texts) {
    const receipt = sighting(text, name);
    if (receipt) return receipt;
  }
  return undefined;
}

const confirmed = (group: Group<SymbolMention>, receipt: Receipt) =>
  claimOf("symbol", group, "CONFIRMED", `${group[0].name} is in ${receipt.path}.`, [receipt]);

/** Names that the code has, though perhaps not in the file where the plan puts them. */
async function checkPresent(
  { plan, siblings, repository }: ClaimContext,
  wanted: Wanted[],
  { places }: Sightings,
): Promise<CheckedClaim[]> {
  const found = wanted.flatMap((symbol) => {
    const place = likeliest(symbol.name, places.get(symbol.name) ?? []);
    return place ? [{ ...symbol, place }] : [];
  });
  const texts = groupBy(await repository.texts(found.map(({ place }) => place.path)), ({ path }) => path);
  const makersOf = plannedSymbols(plan, siblings);
  return found.map(({ name, group, home, place }) => {
    const receipt = firstSighting(texts.get(place.path) ?? [], name) ?? fileReceipt(place.snapshot, place.path);
    const [file] = home?.texts ?? [];
    const misplaced =
      home &&
      file &&
      presupposes(home.mention) &&
      !home.mention.wordlike &&
      makersOf(name).every(({ firm }) => !firm) &&
      !/export \*|import \*|::\*/.test(file.text);
    if (!misplaced) return confirmed(group, receipt);
    const note = `${name} is not in ${file.path}; it is in ${place.path}. The plan puts it there: ${home.mention.why}.`;
    const receipts = [searchReceipt(`${file.path} for ${name}`, repository.snapshots, "no match"), receipt];
    const plain = home.mention.firm && makersOf(name).length === 0;
    return claimOf("symbol", [home.mention], plain ? "REFUTED" : "UNVERIFIED", note, receipts);
  });
}

async function checkAbsent(
  context: ClaimContext,
  wanted: Wanted[],
  { places, unread }: Sightings,
  namedFiles: string[],
): Promise<CheckedClaim[]> {
  const { plan, siblings, repository } = context;
  const makersOf = plannedSymbols(plan, siblings);
  const named = new Set(plan.lines.join("\n").match(/\w+/g));
  const identifiers = [...places].flatMap(([name, found]) =>
    wordsOfName(name).length > 1 && found.some(({ path }) => isCode(path)) ? [name] : [],
  );
  const isNearby = (name: string) =>
    places.get(name)?.some(({ path }) => namedFiles.includes(path) || namedFiles.includes(folderOf(path))) ?? false;

  const lexicon = new Lexicon(plan);
  const modules = new Set([...repository.files.names()].map((name) => spelling(stemOf(name))));
  const spellings = new Set([...places.keys()].map((name) => spelling(name).replace(/s$/, "")));

  const suspects = wanted.flatMap(({ name, group, home }) => {
    const mention = strongest(group);
    // `gogit.PlainInit` is a library's unless the repository has a `gogit`.
    const foreign = group.some(
      ({ qualifier }) =>
        qualifier && /^[a-z]/.test(qualifier) && !/^(this|self)\b/.test(qualifier) && !modules.has(spelling(qualifier)),
    );
    // A missing file is the claim to report, not each name that the plan puts in it.
    const homeless = group.some(
      ({ file }) => file && resolvePath(repository.files, plan.path, { path: file }).length === 0,
    );
    if (homeless || modules.has(spelling(name)) || (spellings.has(spelling(name).replace(/s$/, "")) && !mention.firm))
      return [];
    const near = nearest(
      name,
      identifiers.filter(
        (other) =>
          other.startsWith(name.slice(0, 3)) &&
          (other.includes("_") === name.includes("_") || spelling(other) === spelling(name)),
      ),
    );
    const telling =
      near !== undefined &&
      !named.has(near.name) &&
      lexicon.isTelling(name, near, mention) &&
      (near.likeness === "spelling" || isNearby(near.name) || (near.sole && wordsOfName(near.name).length > 2));
    if (foreign && !home && !(telling && presupposes(mention))) return [];
    const ruling = rule(group, {
      makers: makersOf(name),
      near,
      telling,
      ours: home !== undefined || (mention.firm && mention.intent !== "delete"),
    });
    return ruling ? [{ name, group, near, telling, ruling }] : [];
  });
  const others = await context.otherPlans(
    suspects.flatMap(({ name, ruling }) => (ruling === "unsettled" ? [] : [name])),
  );
  const elsewhere = suspects.length > 0 && reachesElsewhere(plan, siblings, repository.files) ? ELSEWHERE : undefined;
  const plannedElsewhere = others.map((other) => ({ other, makers: plannedSymbols(other) }));

  return suspects.map(({ name, group, near, telling, ruling }) => {
    const searched = searchReceipt(
      `all code for the word ${name}`,
      repository.snapshots,
      "no match outside prose files",
    );
    const hint = near ? ` The nearest real name is ${near.name}.` : "";
    // With nothing like it in the code, a name that another open plan shares is most likely that plan's.
    const maker = plannedElsewhere.find(
      ({ other, makers }) =>
        makers(name).some(({ intent }) => intent === "create") ||
        (!telling && other.lines.some((line) => line.includes(name))),
    )?.other;
    const doubt = unread[0]
      ? `${unread[0]} could not be searched.`
      : maker
        ? `The open plan ${maker.path} may create it.`
        : elsewhere;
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
    const place = near && likeliest(near.name, places.get(near.name) ?? []);
    return claimOf(
      "symbol",
      group,
      "REFUTED",
      `${name} is not in the code.${hint} ${because(mention)}`,
      place ? [searched, fileReceipt(place.snapshot, place.path)] : [searched],
      {
        severity: ruling === "slip" ? "minor" : undefined,
        correction:
          near?.sole && near.likeness === "spelling" ? mention.subject.slice(0, -name.length) + near.name : undefined,
      },
    );
  });
}
