/** A plan as plain data, so that it can cross a worker boundary. Lines count from 1, and ranges include their end. */
export interface Plan {
  path: string;
  lines: string[];
  sections: Section[];
  blocks: Block[];
  tasks: Task[];
  metadata: Metadata;
  mentions: Mention[];
  silences: Silence[];
}

/** A titled part: under a heading, a bold label, an XML-like tag or a front-matter key. */
export interface Section {
  kind: "heading" | "label" | "tag" | "key";
  title: string;
  /** A heading's level; 7 for the other kinds. */
  depth: number;
  line: number;
  endLine: number;
}

/** A heading, paragraph, table row or code block, with the text above it that governs how it is read. */
export interface Block {
  kind: "heading" | "prose" | "row" | "code";
  /** Where `text` starts: for fenced code, the line after the fence. */
  line: number;
  endLine: number;
  /** Emphasis is dropped, code spans keep one backtick a side, links show their text, and lines stay lines. */
  text: string;
  links: Link[];
  /** The headings above it, outermost first. */
  headings: string[];
  /** What introduces it, outermost first: tags, a lead-in paragraph, parent list items. */
  leads: string[];
  /** It is the first paragraph of a list item. */
  listed?: boolean;
  /** It belongs to a task whose box is ticked. */
  ticked?: boolean;
  /** A row's cells, which `text` joins with " | ". */
  cells?: { header: string; text: string }[];
  /** Set on fenced code. */
  fence?: { language: string; info: string; balanced: boolean };
}

export interface Link {
  url: string;
  text: string;
  line: number;
}

export interface Task {
  text: string;
  done: boolean;
  /** The line of its box, and the last line of all that is nested under it. */
  line: number;
  endLine: number;
}

export interface Field<T> {
  /** The text as the plan wrote it. */
  raw: string;
  line: number;
  /** Absent when the text could not be read; `problem` then says why. */
  value?: T;
  problem?: string;
}

export type PlanStatus = "NOT IMPLEMENTED" | "IMPLEMENTED" | "SUPERSEDED";

export interface Metadata {
  status?: Field<PlanStatus>;
  /** As YYYY-MM-DD. */
  lastVerified?: Field<string>;
  supersededBy?: Field<string>;
}

/**
 * What the plan means by naming a thing. `modify`, `delete` and `exists` presuppose it, and `passing` only names it.
 * `possible` allows that it is not there: an example, a condition, a rejected alternative. `none` says that it is not.
 */
export type Intent = "create" | "modify" | "delete" | "exists" | "passing" | "possible" | "none";

export interface Reading {
  intent: Intent;
  /** The words leave no other reading: "Modify: x", as against "add a test to x". */
  firm: boolean;
  /** The words that show the intent, as a clause: `it follows "Modify"`. */
  why: string;
}

interface MentionOf<Kind extends string> extends Reading {
  kind: Kind;
  /** The text as the plan wrote it, which its line holds. */
  subject: string;
  line: number;
}

export interface LineRange {
  start: number;
  end: number;
}

export interface PathMention extends MentionOf<"path"> {
  /** With forward slashes, and without lines, anchor or symbol. A folder may end in a slash. */
  path: string;
  ranges: LineRange[];
  /** The plan says "around" or "~" before the lines. */
  approximate?: boolean;
  anchor?: string;
  /** It is the target of a Markdown link. */
  linked?: boolean;
  /** It stands in a drawn tree, whose root may be named for the project rather than for a folder. */
  drawn?: boolean;
  /** What the plan says the cited lines hold. */
  holds?: string;
  /** Set on the source of a move or rename. */
  movedTo?: string;
}

export interface SymbolMention extends MentionOf<"symbol"> {
  /** It could as well be an ordinary word or a brand, so its absence from the code shows nothing. */
  wordlike: boolean;
  /** The identifier to look for: the last part of `cart.total()`. */
  name: string;
  /** What stands before the name: `cart`. */
  qualifier?: string;
  /** The file that the plan puts it in, as written. */
  file?: string;
}

export interface QuoteMention extends MentionOf<"quote"> {
  code: string;
  file?: string;
}

export interface CommandMention extends MentionOf<"command"> {
  runner: "npm" | "pnpm" | "yarn" | "bun" | "make" | "just" | "task" | "mise";
  script: string;
  /** The word can only be a script: `yarn run lint`, but not `yarn lint`, which may be a program. */
  explicit: boolean;
  /** The folder or workspace that it runs in, where the plan says so. */
  scope?: string;
}

export interface DependencyMention extends MentionOf<"dependency"> {
  name: string;
  version?: string;
}

export type Mention = PathMention | SymbolMention | QuoteMention | CommandMention | DependencyMention;

/** `<!-- plan-critic: ignore TARGET REASON -->`, where the target is a finding's id or subject. */
export interface Silence {
  target: string;
  reason: string;
  line: number;
}
