import type { Answer } from "../core/answer.js";
import type { Revision } from "../core/receipt.js";

export interface Entry {
  type: "file" | "link" | "submodule";
  /** Known for a commit, not for the work tree. */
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
   * `*` stands for any part of an identifier.
   */
  mode?: "word" | "prefix" | "substring";
  /** Only these files. */
  within?: readonly string[];
  /** File name endings to leave out, such as ".md". */
  skipEndings?: readonly string[];
  /** Stop after some tens of thousands of hits. */
  bounded?: boolean;
}

export interface SearchResult {
  hits: Hit[];
  /** Files that could not be searched. While there are any, no hit is no proof of absence. */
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
