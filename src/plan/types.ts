import type { DoneMark, Reference, Snippet, Step } from "./references/types.js";
import type { Command } from "./shell/types.js";

export type * from "./references/types.js";
export type * from "./shell/types.js";

/** A plan as plain data, so that it can cross a worker boundary. Lines count from 1, and ranges include their end. */
export interface Plan {
  path: string;
  lines: string[];
  sections: Section[];
  blocks: Block[];
  tasks: Task[];
  metadata: Metadata;
  /** Everything that it names, in the order of its lines. */
  references: Reference[];
  snippets: Snippet[];
  commands: Command[];
  /** In order. They do not overlap, and what lies between them, such as a list of files, belongs to none. */
  steps: Step[];
  /** Set when the plan as a whole is called done. */
  done?: DoneMark;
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
  /** From front matter: the plans of a lower wave run first. */
  wave?: Field<number>;
  /** From front matter's `depends_on`: the plans that run before this one, as written, such as "01-02". */
  dependsOn?: { id: string; line: number }[];
}

/** `<!-- plan-critic: ignore TARGET REASON -->`, where the target is a finding's id or subject. */
export interface Silence {
  target: string;
  reason: string;
  line: number;
}
