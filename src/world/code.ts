import type { Language } from "../code/languages.js";
import type { Definition, Import, Outline } from "../code/types.js";
import type { Answer } from "../core/answer.js";
import { fileReceipt } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";
import type { Snippet } from "../plan/types.js";
import type { Snapshot } from "../repo/snapshot.js";

/** A line of a file at one revision. */
export interface Site {
  snapshot: Snapshot;
  path: string;
  line: number;
  /** The line itself. */
  text: string;
}

export const siteReceipt = ({ snapshot, path, line, text }: Site): Receipt =>
  fileReceipt(snapshot, path, { startLine: line, text: text.slice(0, 1000) });

export type Defined = Definition & Site;

/** Code whose names can be resolved: one version of a file, or a snippet. */
export interface Scope {
  /** Empty for a snippet whose file is not known. */
  path: string;
  language: Language;
  text: string;
  outline: Outline;
}

export type Parsed = Scope & { snapshot: Snapshot };

/** Where a word stands. `text` is a file with no grammar, in which only the word could be sought. */
export type Occurrence = Site & { in: "code" | "string" | "comment" | "text" };

/**
 * The code of a World, at its head and its bases. Search picks the files, and each blob is parsed once. Vendored and
 * built code defines nothing. `absent` is an answer only when all that could hold the thing was read.
 */
export interface Code {
  /** The outline of each version of a file. Empty where there is no grammar. */
  outlines(path: string): Promise<Parsed[]>;
  /** The outline of a plan's code, with the plan's own line numbers. */
  snippet(snippet: Snippet): Promise<Outline | undefined>;
  /** The likeliest definition of a name, trying `near` files first and parsing as little as it can. */
  definition(name: string, near?: string[]): Promise<Defined | undefined>;
  /** Every definition of a name. Unavailable when too many files hold the word to parse them all. */
  definitions(name: string): Promise<Answer<Defined[]>>;
  /** The types of a name. It parses fewer files than `definitions`, so it can answer for a name that is much used. */
  types(name: string): Promise<Defined[]>;
  /** A member of a type, wherever it is written: its body, a base, an extension, another file of its package. */
  member(type: Defined, name: string): Promise<Answer<Defined>>;
  /** All its members that can be listed. `open` says why there may be more. */
  members(type: Defined): Promise<{ members: Defined[]; open?: string }>;
  /** The files that an import in `from` means. Unavailable for a library's module, or where we cannot tell. */
  module(from: string, specifier: string, language?: Language): Promise<Answer<string[]>>;
  /** What a module's file offers under a name, through re-exports. */
  export(path: string, name: string): Promise<Answer<Site>>;
  /** The same for a module as an import in `from` writes it, which may have several files. */
  imported(from: Pick<Scope, "path" | "language">, specifier: string, name: string): Promise<Answer<Site>>;
  /** Where such a module is or would be, without a file's ending. Empty for a library's. */
  places(from: Pick<Scope, "path" | "language">, specifier: string): Promise<string[]>;
  /** What a name such as `Cart` or `queue.Job` means there. Several are overloads or versions; none is a library's, or not known. */
  resolve(scope: Scope, name: string): Promise<Defined[]>;
  /** The type of a variable that is declared with, or made by calling, what is `meant` or its `member`. */
  typeOfValue(meant: Defined[], member?: string): Promise<Defined[]>;
  /** The matches that list every case of an enum and have no catch-all. */
  exhaustiveMatches(type: Defined): Promise<Site[]>;
  /** The first use of a definition in each file, its own included. Never a namesake's: in doubt, a use is left out. */
  users(definition: Defined): Promise<Site[]>;
  /** An import that takes a name from a library, which makes our own definition of it one meaning among others. */
  libraryImport(name: string): Promise<Site | undefined>;
  /** What each version of a file imports. */
  imports(path: string): Promise<Import[]>;
  /** The imports of a file by other files. */
  importers(path: string): Promise<Site[]>;
  /** The best place where a word stands outside prose files: code before a string, and that before a comment. */
  occurrence(word: string, near?: string[]): Promise<Occurrence | undefined>;
}
