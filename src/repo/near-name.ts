import { groupBy, unique } from "../core/collections.js";
import { isSource, PROSE_ENDINGS } from "./file-kinds.js";
import type { Repository } from "./repository.js";
import { wordsOfName } from "./resemblance.js";

const SHORTEST_STEM = 6;
const NEARBY_FILES = 80;

/** The identifiers in source that may be near misses of these names, each with its files. `nearby` files are read whole. */
export async function likeNames(
  repository: Repository,
  names: string[],
  nearby: string[],
): Promise<{ holders: Map<string, string[]>; unread: string[] }> {
  const within = nearby.filter(isSource).slice(0, NEARBY_FILES);
  const [wide, close] = await Promise.all([
    repository.search({
      terms: unique([...names, ...names.flatMap(termsFor)]),
      mode: "prefix",
      skipEndings: PROSE_ENDINGS,
    }),
    repository.search({ terms: unique(names.map((name) => name.slice(0, 3))), mode: "prefix", within }),
  ]);
  const hits = groupBy(
    [...close.hits, ...wide.hits].filter(({ path }) => isSource(path)),
    ({ match }) => match,
  );
  return {
    holders: new Map([...hits].map(([name, found]) => [name, unique(found.map(({ path }) => path))])),
    unread: wide.unread,
  };
}

/** A name's near misses differ from it in the last word, or in the middle. */
function termsFor(name: string): string[] {
  const start = name.search(/(?:(?<=_)[A-Za-z\d]+|[A-Z]+[a-z\d]*)$/);
  if (start < 3) return [];
  const [head, last] = [name.slice(0, start).replace(/_+$/, ""), name.slice(start)];
  // One word alone, such as `get`, starts too many names to bring them all back.
  return [wordsOfName(head).length > 1 ? head : name.slice(0, start + 1), `${head.slice(0, SHORTEST_STEM)}*${last}`];
}
