import type { Reading } from "../types.js";

/** Something on GitHub. `repository` is `owner/name`. */
export type GitHubTarget = { repository: string } & (
  | { type: "repository" }
  /** `orDiscussion` is for a bare number, which issues, pull requests and discussions share. */
  | { type: "issue"; number: number; orDiscussion?: boolean }
  /** A commit, a branch or a tag. */
  | { type: "revision"; revision: string }
  /** What follows `blob/` or `tree/`: a revision, which may hold slashes, and then a path. */
  | { type: "file"; location: string }
);

export type IssueState = "open" | "closed" | "merged";

/** A plan's words about something outside the repository. */
export interface OutsideMention {
  /** The text as the plan wrote it. */
  subject: string;
  line: number;
}

/** A package, and a version, range or tag in its ecosystem's own notation. */
export interface Requirement {
  name: string;
  wanted?: string;
}

export interface PackageMention<Registry extends string = string> extends OutsideMention, Requirement {
  /** Absent when the plan does not say, so that the repository's manifests must. */
  registry?: Registry;
  reading: Reading;
  /** The name may not be a package's at all. */
  unsure?: boolean;
  /** The plan takes it from an index of its own choosing. */
  ownIndex?: boolean;
  /** `wanted` is as prose gives it, where "2.1" means any 2.1, and not yet in the registry's notation. */
  loose?: boolean;
  /** The plan calls `wanted` the latest version. */
  latest?: boolean;
  /** The words fit tools and settings too, so it is a package only if a manifest has it. */
  onlyIfDeclared?: boolean;
}

/** A dependency in a snippet of a manifest. `row` counts from 0. */
export interface SnippetEntry extends Requirement {
  row: number;
  subject: string;
  /** The snippet could be some other kind of file. */
  unsure?: boolean;
  ownIndex?: boolean;
}

export interface Snippet {
  rows: string[];
  language: string;
  /** The words that introduce it, which often name its file. */
  caption: string;
}

/** How plans and repositories write about one ecosystem's packages. */
export interface PackageSyntax {
  /** As in "is not on npm". */
  title: string;
  /** Words that tie a sentence to this ecosystem. */
  words: RegExp;
  /** Names that no other ecosystem has. */
  ownNames?: RegExp;
  /** The start of a command, without its flags, whose every operand is installed. */
  installs: RegExp;
  /** The same for a command that fetches and runs its first operand. */
  runs?: RegExp;
  /** Those of `runs` that prefer a program which is installed already. */
  runsLocally?: RegExp;
  flags?: {
    /** Flags that take no value. Any other is taken to have one, so that a value is never read as a package. */
    bare?: RegExp;
    /** Its value is the package to run. */
    package?: RegExp;
    /** The package does not come from a registry. */
    local?: RegExp;
  };
  /** Nothing for what is not a registry's package: a path, an address, an archive. */
  parse(operand: string): Requirement | undefined;
  /** Puts a loose version in this ecosystem's notation, where the two differ. */
  loosely?(version: string): string;
  snippet?(snippet: Snippet): SnippetEntry[];
  /** The files in which a repository may name a registry of its own, and the lines that do so for a package. */
  ownIndex?: { files: RegExp; lines(name: string): RegExp };
}

export interface UrlMention extends OutsideMention {
  url: string;
  /** Words that the plan says the page has. */
  quotation?: string;
}

/** How plans write one catalogue's identifiers. */
export interface CitationSyntax {
  /** As in "arXiv has no such paper". */
  title: string;
  /** Global. Its first group is the identifier, in text or in an address. */
  pattern: RegExp;
}

export interface CitationMention<Catalogue extends string = string> extends OutsideMention {
  catalogue: Catalogue;
  id: string;
  title?: string;
}

export interface ReferenceMention extends OutsideMention {
  /** Its `repository` is empty when the plan means its own. */
  target: GitHubTarget;
  state?: IssueState;
  /** The last line that a file link points at. */
  lastLine?: number;
}
