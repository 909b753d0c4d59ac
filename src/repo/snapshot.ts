import type { Answer } from "../core/answer.js";
import type { Revision } from "../core/receipt.js";

export interface Entry {
  type: "file" | "link" | "submodule";
  /** The blob id. A file of the work tree has one only while it matches the index. */
  oid?: string;
}

export interface Hit {
  path: string;
  line: number;
  /** The text that matched. */
  match: string;
}

export interface Search {
  /** Literal strings, any of which may match. */
  terms: readonly string[];
  /**
   * `word` (the default) matches whole identifiers. `prefix` matches identifiers that begin with a term, in which
   * `*` stands for any part of an identifier; it implies `first`.
   */
  mode?: "word" | "prefix" | "substring";
  /** Just the first hit of each match in each file. For identifiers, this is answered without reading any file again. */
  first?: boolean;
  /**
   * Search data files (tables, dumps, big JSON, lock files, minified bundles) for every term. Otherwise they are searched
   * only for the terms that no source file holds, unless `within` names them.
   */
  data?: boolean;
  /** Only these files. */
  within?: readonly string[];
  /** File name endings to leave out, such as ".md". CMakeLists.txt is code, and stays in. */
  skipEndings?: readonly string[];
  /** Stop after some tens of thousands of hits. */
  bounded?: boolean;
}

export interface SearchResult {
  hits: Hit[];
  /** Files that are too large, or not in this clone. What could lie in one of them is not shown to be absent. */
  unread: string[];
  /** A bounded search was stopped, so these are only the first hits. */
  cut?: boolean;
}

/** A repository at one revision. Every method is batched: ask for all that you need in one call. */
export interface Snapshot extends Revision {
  entries(): Promise<ReadonlyMap<string, Entry>>;
  /** Text with LF line ends. A binary file, a link and a blob that was not fetched are unavailable. */
  read(paths: readonly string[]): Promise<Map<string, Answer<string>>>;
  search(search: Search): Promise<SearchResult>;
}

export async function readOne(snapshot: Snapshot, path: string): Promise<Answer<string>> {
  return (await snapshot.read([path])).get(path) ?? { outcome: "absent" };
}
