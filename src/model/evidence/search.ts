import { groupBy, unique, uniqueBy } from "../../core/collections.js";
import { count } from "../../core/text.js";
import type { Hit } from "../../repo/snapshot.js";
import { type Files, passageOf } from "./files.js";
import { type Fetched, nothing } from "./request.js";

const MOST_PLACES = 6;
const MOST_LOOSE_PLACES = 2;
const MOST_WORDS = 6;
const LINES_AROUND = 8;
/** Shown whole, so that several searches share one receipt. */
const SMALL_FILE = 1000;
const GENERATED = [".lock", "-lock.json", "-lock.yaml", ".sum", ".min.js", ".map", ".svg"];

interface Place {
  path: string;
  line: number;
  weight: number;
}

/** The places that hold the text or, when none does, those that hold most of its rarer words. */
export async function searchFiles(files: Files, query: string): Promise<Fetched> {
  if (query.length < 3) return nothing("Search for at least three characters.");
  const exact = await placesOf(files, [query]);
  const places = exact.length > 0 ? exact : await placesOf(files, spellingsOf(query));
  const limit = exact.length > 0 ? MOST_PLACES : MOST_LOOSE_PLACES;
  const shown = await Promise.all(
    places.slice(0, limit).map(async ({ path, line }) => {
      const around = (await files.versions(path)).map((version) =>
        version.text.length <= SMALL_FILE
          ? passageOf(version, 1)
          : passageOf(version, Math.max(1, line - LINES_AROUND), line + LINES_AROUND),
      );
      return uniqueBy(around, ({ text }) => text).filter(({ text }) => text !== "");
    }),
  );
  const passages = shown.flat();
  if (passages.length === 0) return nothing("Nothing was found. That proves nothing: the code may use other words.");
  if (exact.length === 0) return { passages, remark: "No exact match; the nearest:" };
  const more = places.length - limit;
  return { passages, remark: more > 0 ? `Not shown: ${count(more, "more place")}.` : undefined };
}

function spellingsOf(query: string): string[] {
  const words = unique(query.match(/[\p{L}\p{N}_]{4,}/gu) ?? []).sort((a, b) => b.length - a.length);
  return words.slice(0, MOST_WORDS).flatMap((word) => {
    const stem = word.replace(/(?<=.{4})(?:ing|ed|es|s)$/, "");
    return [stem, stem.toLowerCase(), stem.toUpperCase(), stem.charAt(0).toUpperCase() + stem.slice(1)];
  });
}

/** Runs of nearby hits, the weightiest first. A word weighs less, the more files hold it. */
async function placesOf(files: Files, terms: string[]): Promise<Place[]> {
  const search = { terms: unique(terms), mode: "substring", skipEndings: GENERATED } as const;
  const seen = new Set<string>();
  const hits: Hit[] = [];
  for (const snapshot of files.snapshots) {
    for (const [path, inFile] of groupBy((await snapshot.search(search)).hits, ({ path }) => path)) {
      if (!seen.has(path) && !files.hides(path)) for (const hit of inFile) hits.push(hit);
      seen.add(path);
    }
  }
  const wordOf = ({ match }: Hit) => match.toLowerCase();
  const spread = new Map(
    [...groupBy(hits, wordOf)].map(([word, all]) => [word, uniqueBy(all, (hit) => hit.path).length]),
  );
  const runs: [Hit, ...Hit[]][] = [];
  for (const hit of hits) {
    const run = runs.at(-1);
    if (run?.[0].path === hit.path && hit.line - run[0].line <= LINES_AROUND) run.push(hit);
    else runs.push([hit]);
  }
  const weigh = (run: Hit[]) => unique(run.map(wordOf)).reduce((sum, word) => sum + 1 / (spread.get(word) ?? 1), 0);
  return runs.map((run) => ({ ...run[0], weight: weigh(run) })).sort((a, b) => b.weight - a.weight);
}
