import { foundValue } from "../core/answer.js";
import { chunks, unique } from "../core/collections.js";
import { decodeText } from "../core/text.js";
import { loadBlobs } from "./commit-snapshot.js";
import type { Git } from "./git.js";
import { runGrep } from "./grep.js";

// Keeps the command line within what Windows accepts.
const BLOBS_PER_CALL = 450;

export interface BlobSearch {
  /** For each word, the blobs that hold it. */
  holders: Map<string, Set<string>>;
  /** The blobs that are not in this clone. */
  unread: Set<string>;
}

/** The text of each blob, by id. One that is binary, or not in this clone, is left out. */
export async function readBlobs(git: Git, ids: string[]): Promise<Map<string, string>> {
  await git.ensureBlobs(ids);
  const answers = await loadBlobs(git, ids);
  return new Map(
    ids.flatMap((id, index) => {
      const bytes = foundValue(answers[index]);
      const text = bytes && decodeText(bytes);
      return text === undefined ? [] : [[id, text] as const];
    }),
  );
}

/** Searches earlier versions of files, by blob id, for whole identifiers. */
export async function searchBlobs(git: Git, ids: string[], words: string[]): Promise<BlobSearch> {
  const holders = new Map<string, Set<string>>();
  if (ids.length === 0 || words.length === 0) return { holders, unread: new Set() };
  await git.ensureBlobs(ids);
  const unread = await missingBlobs(git, ids);
  const present = unique(ids).filter((id) => !unread.has(id));

  for (const some of chunks(present, BLOBS_PER_CALL)) {
    const result = await runGrep(git, ["--no-line-number", ...some], { terms: words });
    if (result.code > 1) for (const id of some) unread.add(id);
    for (const [, id = "", word = ""] of result.stdout.toString().matchAll(/^(\w+):(.+)$/gm))
      holders.set(word, (holders.get(word) ?? new Set()).add(id));
  }
  return { holders, unread };
}

/** One missing blob would fail the search of all the others, so the objects that are here are listed first. */
async function missingBlobs(git: Git, ids: string[]): Promise<Set<string>> {
  const missing = new Set(ids);
  const listing = await git.ask(["cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)"]);
  for (const [id] of listing?.matchAll(/\w+/g) ?? []) missing.delete(id);
  return missing;
}
