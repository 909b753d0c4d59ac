import type { Command } from "../shell/types.js";

/** What the plan does with a thing. */
export type Action = "create" | "use" | "change" | "delete";

/**
 * How the plan says it. Only `ordered` ("Modify x") and `stated` ("the existing x") are its own word about this
 * repository. `mentioned` only names the thing. `supposed` allows that it is not there: an example, a condition, an
 * option, the past. `negated` says that it is not there, or not to be done. `attributed` puts it in a library, another
 * repository or an earlier version.
 */
export type Voice = "ordered" | "stated" | "mentioned" | "supposed" | "negated" | "attributed";

/** What shows the reading: the verb "Modify", the heading "Files to create". `explain` puts it into words. */
export interface Cue {
  kind:
    | "none"
    | "verb"
    | "predicate"
    | "place"
    | "mark"
    | "row"
    | "column"
    | "heading"
    | "phrase"
    | "optional"
    | "quotation"
    | "lines"
    | "link"
    | "attachment"
    | "home"
    | "tree"
    | "snippet"
    | "argument"
    | "run"
    | "install"
    | "stack";
  word?: string;
}

export interface Reading {
  action: Action;
  voice: Voice;
  /** The words leave no other reading: "Modify: x", as against "add a test to x", where x may be new. */
  explicit: boolean;
  /** An order to whoever does the work, whose result stays in the repository. "The installer creates x" is none. */
  binding?: boolean;
  cue: Cue;
}

/** Lines count from 1, and include their end. */
export interface LineSpan {
  line: number;
  endLine: number;
}

/** What says that a piece of work is done. */
export interface DoneMark {
  line: number;
  /** Its own box; its phase's title or status; all the boxes of its phase; the plan's status; the plan's folder; the summary of the work. */
  by: "box" | "phase" | "boxes" | "status" | "folder" | "summary";
  /** The plan or phase is called done, while this work's own box is open. */
  boxOpen?: boolean;
}

interface ReferenceTo<Kind extends string> extends Reading {
  kind: Kind;
  /** The text as the plan wrote it, which its line holds. */
  subject: string;
  line: number;
  /** The index of its step. */
  step?: number;
  done?: DoneMark;
}

export interface LineRange {
  start: number;
  end: number;
}

/** What a sentence says of a thing's users: there are none, they are only in `places`, or the thing is not there yet. */
export interface Usage {
  says: "unused" | "only" | "missing";
  places: string[];
}

export interface PathReference extends ReferenceTo<"path"> {
  /** With forward slashes, and without lines, anchor or symbol. A folder may end in a slash. */
  path: string;
  ranges: LineRange[];
  /** The plan says "around" or "~" before the lines. */
  approximate?: boolean;
  anchor?: string;
  /** It is the target of a Markdown link. */
  linked?: boolean;
  /** A test runner takes it for a part of a path: `cart.test.ts` also selects `src/old-cart.test.tsx`. */
  partial?: boolean;
  /** It stands in a drawn tree, whose root may be named for the project rather than for a folder. */
  drawn?: boolean;
  /** It stands in a list that a tool reads, which gives paths in full. */
  rooted?: boolean;
  /** The names and the code quoted in its sentence, one of which the cited lines should hold. */
  holds?: string[];
  /** The plain words among those names, which may be anywhere in a file by chance. */
  mayHold?: string[];
  /** Where the plan moves or copies it to. The source of a move has the action `delete`. */
  movedTo?: string;
  /** Its action is `delete`, but the words take away only something in it. */
  partly?: boolean;
  usage?: Usage;
}

export interface SymbolReference extends ReferenceTo<"symbol"> {
  /** It could as well be an ordinary word or a brand, so its absence from the code shows nothing. */
  wordlike: boolean;
  /** The identifier to look for: the last part of `cart.total()`. */
  name: string;
  /** The plan says that it is code: it writes `total()`, or "the function `total`". */
  isCode?: boolean;
  /** What stands before the name: `cart`. */
  qualifier?: string;
  /** The file that the plan puts it in, as written. */
  file?: string;
  /** The plan says that the file defines it, and not just that it is there. */
  definedThere?: boolean;
  usage?: Usage;
  /** Its action is `delete`, but the words take away only a use of it, or something named after it. */
  partly?: boolean;
  /** The plan changes its parameters, or gives it a new case. `strict calls` break only where no parameter can be optional. */
  breaks?: "calls" | "strict calls" | "matches";
  /** Set on the source of a rename, whose action is `delete`. */
  renamedTo?: string;
}

export interface QuoteReference extends ReferenceTo<"quote"> {
  code: string;
  file?: string;
}

export interface CommandReference extends ReferenceTo<"command"> {
  runner: "npm" | "pnpm" | "yarn" | "bun" | "make" | "just" | "task" | "mise";
  script: string;
  /** The word after it: an argument, or the recipe in `just db migrate`. */
  next?: string;
  /** The word can only be a script: `yarn run lint`, but not `yarn lint`, which may be a program. */
  onlyScript: boolean;
  /** Where it may run, as a `Command` has them. */
  folders: string[];
  /** The workspaces that it selects, as written. */
  workspaces?: string[];
  /** The Makefile or the like that a flag names. */
  file?: string;
}

export interface DependencyReference extends ReferenceTo<"dependency"> {
  name: string;
  version?: string;
  /** It is written as a package is, in a code span or with an `@`, and not as a product. */
  exact: boolean;
  /** The plan puts it in a manifest, and does not only call it installed. */
  declared: boolean;
}

/** One thing that the plan names, with what it does to it and in what voice. */
export type Reference = PathReference | SymbolReference | QuoteReference | CommandReference | DependencyReference;

/** A block of source code. `line` is that of its first line of code. */
export interface Snippet extends LineSpan {
  /** As its fence gives it, or empty. */
  language: string;
  text: string;
  /** The file that it belongs in, as written. */
  file?: string;
  /** Code to write; code shown as it is today; code shown for contrast with what replaces it; or an aside. */
  shows: "planned" | "current" | "before" | "example";
  step?: number;
  done?: DoneMark;
}

/** One unit of work: a task's heading or tag with all under it, or an item of a list of steps. */
export interface Step extends LineSpan {
  title: string;
  /** "task 3", in lower case, where the plan numbers it. */
  label?: string;
  box?: "open" | "ticked";
  done?: DoneMark;
  references: Reference[];
  snippets: Snippet[];
  commands: Command[];
  /** The parts of it that say how to tell that it is finished. */
  checks: LineSpan[];
  /** The other steps that it names. */
  dependsOn: { label: string; subject: string; line: number }[];
}
