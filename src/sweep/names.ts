import { groupBy, once, unique } from "../core/collections.js";
import { fileReceipt } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";
import type { Plan } from "../plan/types.js";
import { baseName } from "../repo/file-index.js";
import { isSource } from "../repo/file-kinds.js";
import type { Edit } from "../repo/history.js";
import { searchBlobs } from "../repo/old-blobs.js";
import type { Text } from "../repo/repository.js";
import { wordsOfName } from "../repo/resemblance.js";
import { pathMentions } from "../rules/claim/paths/planned.js";
import { isCode, likeliest, PROSE_ENDINGS, sighting } from "../rules/claim/symbols/lookup.js";
import { type Ground, NO_HISTORY } from "./ground.js";

/** Versions of source files that are searched, newest first. Older ones count as unread. */
const OLD_VERSIONS_SEARCHED = 20_000;

export interface Whereabouts {
  /** Where the head has the name. */
  present?: Receipt;
  /** The edits that replaced a version which held it, newest first. */
  former: Edit[];
  /** Why not finding it proves nothing. */
  doubt?: string;
}

export interface Names {
  locate(plan: Plan, name: string): Whereabouts;
  /** The identifiers of the head that begin with the same word as a name that it lacks. */
  kinOf(name: string): Promise<string[]>;
}

/** Looks for the names of many plans at once: in the files that each names, then in all code, then in the history. */
export async function locateNames(ground: Ground, wanted: Map<Plan, string[]>): Promise<Names> {
  const asking = [...wanted].filter(([, names]) => names.length > 0);
  const sources = (plan: Plan) => ground.filesNamedBy(plan).filter(isCode);
  const texts = await ground.repository.texts(unique(asking.flatMap(([plan]) => sources(plan))));
  const textOf = new Map(texts.map((text) => [text.path, text]));

  const present = new Map<string, Receipt>();
  const note = (name: string, text: Text | undefined) => {
    const receipt = text && !present.has(name) && sighting(text, name);
    if (receipt) present.set(name, receipt);
  };
  for (const [plan, names] of asking) {
    for (const path of sources(plan)) for (const name of names) note(name, textOf.get(path));
  }
  const unfound = () => unique(asking.flatMap(([, names]) => names)).filter((name) => !present.has(name));

  const { head } = ground;
  const { hits, unread } = await head.search({
    terms: unique(unfound().flatMap(spellings)),
    skipEndings: PROSE_ENDINGS,
  });
  const hitsOf = groupBy(hits, ({ match }) => match);
  for (const name of unfound()) {
    const places = spellings(name).flatMap(
      (word) => hitsOf.get(word)?.map((hit) => ({ ...hit, snapshot: head })) ?? [],
    );
    const best = likeliest(name, places);
    const place = places.find((other) => other === best);
    if (place) present.set(name, fileReceipt(head, place.path, { startLine: place.line, text: place.match }));
  }

  const unreadSource = unread.find((path) => isSource(path) && !path.endsWith(".html"));
  const formerly = await searchHistory(ground, unfound());
  const kin = once(async () => {
    const found = await head.search({
      terms: unique(unfound().map(firstWord)),
      mode: "prefix",
      skipEndings: PROSE_ENDINGS,
    });
    return groupBy(new Set(found.hits.map(({ match }) => match)), firstWord);
  });
  return {
    locate(plan, name) {
      if (present.has(name)) return { present: present.get(name), former: [] };
      const { former, doubt } = formerly(plan, name);
      return { former, doubt: unreadSource ? `${unreadSource} could not be searched.` : doubt };
    },
    kinOf: async (name) => (await kin()).get(firstWord(name)) ?? [],
  };
}

const firstWord = (name: string) => /^[A-Z]*[a-z\d]*_?/.exec(name)?.[0] || name;

async function searchHistory(ground: Ground, names: string[]): Promise<Names["locate"]> {
  const past = names.length > 0 ? await ground.past() : undefined;
  if (!past) return () => ({ former: [], doubt: NO_HISTORY });
  const replaced = past.history.commits
    .flatMap(({ edits }) => edits)
    .filter(({ path, before }) => before !== undefined && isSource(path));
  const editsOf = groupBy(replaced.slice(0, OLD_VERSIONS_SEARCHED), ({ before }) => String(before));
  const { holders, unread } = await searchBlobs(
    past.history.git,
    [...editsOf.keys()],
    unique(names.flatMap(spellings)),
  );
  const unsearched = replaced.filter(({ before = "" }) => unread.has(before) || !editsOf.has(before));
  const unsearchedNames = new Set(unsearched.map(({ path }) => baseName(path)));

  return (plan, name) => {
    const blobs = spellings(name).flatMap((word) => [...(holders.get(word) ?? [])]);
    const former = blobs.flatMap((blob) => editsOf.get(blob) ?? []).sort((a, b) => b.by.rank - a.by.rank);
    // A name would have been written in a file that its plan speaks of, if the plan speaks of any.
    const homes = pathMentions(plan).flatMap(({ path }) => (isCode(path) ? [baseName(path)] : []));
    const gap = (homes.length > 0 ? homes : [...unsearchedNames]).find((home) => unsearchedNames.has(home));
    return { former, doubt: gap && `Earlier versions of ${gap} could not be searched, and one may have held it.` };
  };
}

/** A plan may write `cart_total` for what the code calls `cartTotal` or `CartTotal`. */
function spellings(name: string): string[] {
  const words = wordsOfName(name);
  if (words.length < 2) return [name];
  const pascal = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  const swapped = name.replace(/^./, (first) => (/[a-z]/.test(first) ? first.toUpperCase() : first.toLowerCase()));
  return unique([name, swapped, pascal, words[0] + pascal.slice(words[0]?.length), words.join("_")]);
}
