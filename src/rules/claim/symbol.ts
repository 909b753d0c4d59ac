import { groupBy, unique } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { SymbolMention } from "../../plan/types.js";
import type { Repository, Text } from "../../repo/repository.js";
import { resolvePath } from "../../repo/resolve-path.js";
import type { CheckedClaim, ClaimChecker } from "./checker.js";
import { claimOf, type Group } from "./claim.js";
import { pathMentions } from "./paths/planned.js";
import { isCode, likeliest, type Sightings, searchCode, sighting } from "./symbols/lookup.js";
import { checkMissing, type Wanted } from "./symbols/missing.js";
import { plannedSymbols, symbolMentions } from "./symbols/planned.js";

/** The files that a plan names settle most of its symbols, and give the receipts that a reader expects. */
const NAMED_FILES_READ = 80;
/** A file name that fits more files than this names none of them. */
const HOMES = 5;
/** In a larger repository a plain word such as `Request` is everywhere, and finding it shows nothing. */
const FILES_SEARCHED_FOR_WORDS = 20_000;

export const checkSymbols: ClaimChecker = async (context) => {
  const { plan, siblings, repository } = context;
  const { files } = repository;
  const makersOf = plannedSymbols(plan, siblings);
  const said = symbolMentions(plan).filter(({ intent }) => intent !== "none");
  const groups = [...groupBy(said, ({ name }) => name)].filter(([, group]) => isWorthSeeking(group));
  if (groups.length === 0) return [];

  const homesOf = ({ file }: SymbolMention) => {
    const paths = file ? resolvePath(files, plan.path, { path: file }).filter(isCode) : [];
    return paths.length <= HOMES ? paths : [];
  };
  const named = unique(pathMentions(plan).flatMap((mention) => resolvePath(files, plan.path, mention)[0] ?? []));
  const texts = await repository.texts(
    unique([...said.flatMap(homesOf), ...named.filter(isCode).slice(0, NAMED_FILES_READ)]),
  );

  const claims: CheckedClaim[] = [];
  const wanted: Wanted[] = [];
  for (const [name, group] of groups) {
    const mention = group.find(({ file, intent }) => file && intent !== "create");
    const homes = mention ? homesOf(mention) : [];
    const inHome = texts.filter(({ path }) => homes.includes(path));
    const receipt = firstSighting(inHome.length > 0 ? inHome : texts, name);
    if (receipt) claims.push(confirmed(group, receipt));
    else
      wanted.push({ name, group, makers: makersOf(name), home: mention && inHome[0] && { mention, file: inHome[0] } });
  }

  const distinctive = wanted.filter(({ group }) => group.some(({ wordlike }) => !wordlike));
  const doubtful = distinctive.filter(({ makers }) => !makers.some(({ firm }) => firm));
  const namesOf = (symbols: Wanted[]) => symbols.map(({ name }) => name);
  const sightings = await searchCode(
    repository,
    namesOf(files.size > FILES_SEARCHED_FOR_WORDS ? distinctive : wanted),
    namesOf(doubtful),
  );
  const missing = doubtful.filter(({ name }) => !sightings.places.has(name));
  const rest = await Promise.all([
    checkFound(repository, wanted, sightings),
    checkMissing(context, missing, sightings, { paths: named, texts }),
  ]);
  return [...claims, ...rest.flat()];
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
async function checkFound(repository: Repository, wanted: Wanted[], { places }: Sightings): Promise<CheckedClaim[]> {
  const found = wanted.flatMap((symbol) => {
    const place = likeliest(symbol.name, places.get(symbol.name) ?? []);
    return place ? [{ ...symbol, place }] : [];
  });
  const texts = groupBy(await repository.texts(found.map(({ place }) => place.path)), ({ path }) => path);

  return found.map(({ name, group, makers, home, place }) => {
    const receipt = firstSighting(texts.get(place.path) ?? [], name) ?? fileReceipt(place.snapshot, place.path);
    if (!home || !presupposes(home.mention) || home.mention.wordlike) return confirmed(group, receipt);
    const passesOn = /export \*|import \*|::\*/.test(home.file.text);
    if (passesOn || makers.some(({ firm }) => firm)) return confirmed(group, receipt);

    const note = `${name} is not in ${home.file.path}; it is in ${place.path}. It is taken to be there because ${home.mention.why}.`;
    const receipts = [searchReceipt(`${home.file.path} for ${name}`, repository.snapshots, "no match"), receipt];
    const plain = home.mention.firm && makers.length === 0;
    return claimOf("symbol", [home.mention], plain ? "REFUTED" : "UNVERIFIED", note, receipts);
  });
}
