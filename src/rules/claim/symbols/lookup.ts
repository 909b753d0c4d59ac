import { groupBy, unique } from "../../../core/collections.js";
import { fileReceipt } from "../../../core/receipt.js";
import type { Receipt } from "../../../core/schema.js";
import { extensionOf } from "../../../plan/references/path-token.js";
import { CODE_EXTENSIONS } from "../../../plan/wording/files.js";
import type { Hits, Repository, Text } from "../../../repo/repository.js";
import { wordsOfName } from "../../../repo/resemblance.js";
import type { Snapshot } from "../../../repo/snapshot.js";
import { linesWith } from "../source-lines.js";

/** A name that occurs only in prose is no evidence that the code has it. */
export const PROSE_ENDINGS = [".md", ".mdx", ".mdc", ".markdown", ".rst", ".txt", ".adoc"];
const SKIPPED_ENDINGS = [...PROSE_ENDINGS, ".map", ".svg", ".lock", "-lock.json", "-lock.yaml", ".jsonl", ".log"];
const BUILT = /(^|\/)(dist|build|vendor|node_modules|assets|static)\/|\.min\./;
const SHORTEST_STEM = 6;

export const isCode = (path: string): boolean => CODE_EXTENSIONS.has(extensionOf(path));

export interface Place {
  snapshot: Snapshot;
  path: string;
}

export interface Sightings {
  /** For each identifier that begins like a wanted name, the files that hold it. */
  places: Map<string, Place[]>;
  /** Source files that could not be searched. */
  unread: string[];
}

/** One search for all the names, wide enough to bring back their near misses as well. */
export async function searchCode(repository: Repository, exact: string[], widened: string[]): Promise<Sightings> {
  const wide = await repository.search({
    terms: unique([...exact, ...widened.flatMap(nearMissTerms)]),
    mode: "prefix",
    skipEndings: SKIPPED_ENDINGS,
    bounded: true,
  });
  // Where names begin alike by the thousand, only the closest variants are worth their cost.
  const { hits, unread } = wide.cut
    ? await searchWords(repository, unique([...exact, ...widened.flatMap(variants)]))
    : wide;
  return {
    places: groupBy(hits, ({ match }) => match),
    unread: unread.filter((path) => isCode(path) && !BUILT.test(path) && !path.endsWith(".html")),
  };
}

/** Some hits for each word that the code has. A word that floods one search is left out of the next. */
async function searchWords(repository: Repository, terms: string[]): Promise<Hits> {
  const result = await repository.search({ terms, skipEndings: SKIPPED_ENDINGS, bounded: true });
  if (!result.cut) return result;
  const seen = new Set(result.hits.map(({ match }) => match));
  const rest = await searchWords(
    repository,
    terms.filter((term) => !seen.has(term)),
  );
  return { hits: [...result.hits, ...rest.hits], unread: rest.unread };
}

function splitLastWord(name: string): { head: string; last: string } | undefined {
  const start = name.search(/(?:(?<=_)[A-Za-z\d]+|[A-Z]+[a-z\d]*)$/);
  return start < 3 ? undefined : { head: name.slice(0, start).replace(/_+$/, ""), last: name.slice(start) };
}

/** What a name's near misses look like: they differ from it in the last word, or in the middle. */
function nearMissTerms(name: string): string[] {
  const { head, last } = splitLastWord(name) ?? {};
  if (!head || !last) return [];
  // One word alone, such as `get`, starts too many names to bring them all back.
  const start = wordsOfName(head).length > 1 ? head : name.slice(0, name.length - last.length + 1);
  return [start, `${head.slice(0, SHORTEST_STEM)}*${last}`];
}

/** The name without its last word, and in the other number. */
function variants(name: string): string[] {
  const head = splitLastWord(name)?.head ?? "";
  return [...(wordsOfName(head).length > 1 ? [head] : []), name.endsWith("s") ? name.slice(0, -1) : `${name}s`];
}

/** The file most likely to define a name: source before tests and data, and one named after it before the rest. */
export function likeliest(name: string, places: Place[]): Place | undefined {
  const key = name.toLowerCase().replaceAll("_", "");
  const rank = ({ path }: Place) =>
    (isCode(path) ? 0 : 4) +
    (/test|spec|mock/i.test(path) || BUILT.test(path) ? 2 : 0) +
    (path.toLowerCase().replace(/[-_]/g, "").includes(`${key}.`) ? 0 : 1);
  return places.reduce<Place | undefined>((best, next) => (best && rank(best) <= rank(next) ? best : next), undefined);
}

/** The line of a file that declares a name, or else the first that holds it. */
export function sighting({ snapshot, path, text }: Text, name: string): Receipt | undefined {
  if (!text.includes(name)) return undefined;
  const lines = text.split("\n");
  const [startLine] = linesWith(lines, name);
  return startLine === undefined
    ? undefined
    : fileReceipt(snapshot, path, { startLine, text: lines[startLine - 1]?.slice(0, 1000) });
}
