import { unique } from "../core/collections.js";
import { decodeText } from "../core/text.js";
import { blobsOf } from "./blobs.js";
import type { Git } from "./git.js";
import { Searcher } from "./search.js";

export interface BlobSearch {
  /** For each word, the blobs that hold it. */
  holders: Map<string, Set<string>>;
  /** The blobs that are too large, or not in this clone. */
  unread: Set<string>;
}

const asFiles = (ids: string[]) => unique(ids).map((oid) => ({ path: oid, oid }));

/** The text of each blob, by id. One that is binary, too large or not in this clone is left out. */
export async function readBlobs(git: Git, ids: string[]): Promise<Map<string, string>> {
  await git.ensureBlobs(ids);
  const texts = new Map<string, string | undefined>();
  await blobsOf(git).each(asFiles(ids), ({ oid }, bytes) => {
    if (bytes.outcome === "found") texts.set(oid, decodeText(bytes.value));
  });
  return new Map(ids.filter((id) => texts.get(id) !== undefined).map((id) => [id, texts.get(id) ?? ""]));
}

/** Searches earlier versions of files, by blob id, for whole identifiers. */
export async function searchBlobs(git: Git, ids: string[], words: string[]): Promise<BlobSearch> {
  const holders = new Map<string, Set<string>>();
  if (ids.length === 0 || words.length === 0) return { holders, unread: new Set() };
  await git.ensureBlobs(ids);
  const searcher = new Searcher(git, asFiles(ids), (files, visit) => blobsOf(git).each(files, visit));
  const { hits, unread } = await searcher.search({ terms: words, first: true });
  for (const { path, match } of hits) holders.set(match, (holders.get(match) ?? new Set()).add(path));
  return { holders, unread: new Set(unread) };
}
