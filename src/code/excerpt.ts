import { countWhile } from "../core/collections.js";
import type { Outline } from "./types.js";

/** A longer definition is cut down to its head. */
const LONGEST_KEPT = 80;
export const CUT = "only its head was read";

/** Goes on with the statement that an earlier line of the same indentation began. */
const CONTINUES = /^\s*(?:[)\]}>]|\{\s*$|<\/|\/>|(?:end|else|elif|elsif|except|finally|catch|rescue|ensure|where)\b)/;
const ASIDE = /^\s*(?:$|\/\/|#|\/\*)/;
/** Without the lines that turn PHP on and off, its code would read as a page's text. */
const SWITCH = /^\s*(?:<\?php|\?>)/;
/** What may open a string or a comment of several lines; or else a whole one of one line, in which nothing opens. */
const TEXT = /("""|'''|`|r#+"|\/\*|<<[<~-])|\/\/.*|# .*|"(?:[^"\\\n]|\\.){0,400}"|'(?:[^'\\\n]|\\.){0,400}'|\\./g;

export interface Excerpt {
  text: string;
  /** The number that each of its lines has in the file. */
  lines: number[];
  /** The first and the last line of each wanted block that was too long to keep. */
  cut: Map<number, number>;
}

/**
 * Cuts a file down to some of its lines and the blocks around them, by indentation, so that finding one definition
 * costs the same in a file of any length.
 */
export class Excerpts {
  private readonly lines: string[];
  private readonly starts: number[];
  /** -1 for a blank line, a comment, or a line inside a string. */
  private readonly indents: number[];
  /** Whether each line starts inside a string or a comment. */
  private readonly inText: Uint8Array;
  private readonly switches: number[];

  constructor(text: string) {
    this.lines = text.split("\n");
    this.starts = startsOf(this.lines);
    this.switches = this.lines.flatMap((line, at) => (SWITCH.test(line) ? at : []));
    this.inText = new Uint8Array(this.lines.length);
    const token = new RegExp(TEXT);
    for (let match = token.exec(text); match; match = token.exec(text)) {
      const [, open] = match;
      if (!open) continue;
      const close = open === "/*" ? "*/" : open.startsWith("r") ? `"${open.slice(1, -1)}` : open;
      // The end of a here-document is not sought.
      const end = open.startsWith("<") ? -1 : text.indexOf(close, token.lastIndex);
      token.lastIndex = end < 0 ? text.length : end + close.length;
      this.inText.fill(1, this.lineAt(match.index) + 1, this.lineAt(token.lastIndex - 1) + 1);
    }
    this.indents = this.lines.map((line, at) => (this.inText[at] || ASIDE.test(line) ? -1 : line.search(/\S/)));
  }

  around(offsets: number[]): Excerpt {
    const kept = new Set(this.switches);
    const cut = new Map<number, number>();
    for (const offset of offsets) {
      let line = this.lineAt(offset);
      while (this.inText[line]) line--;
      const end = this.next(this.statementAt(line).at(-1) as number, 1, this.indentOf(line));
      if (end - line <= LONGEST_KEPT) for (let inner = line; inner < end; inner++) kept.add(inner);
      else cut.set(line + 1, this.next(end, -1, Number.POSITIVE_INFINITY) + 1);
      for (let at = line; at >= 0; at = this.parentOf(at)) for (const own of this.statementAt(at)) kept.add(own);
    }
    for (const line of kept) if (this.inText[line + 1]) kept.add(line + 1);
    const numbers = [...kept].sort((a, b) => a - b);
    return {
      cut,
      text: numbers.map((line) => `${this.lines[line]}\n`).join(""),
      lines: numbers.map((line) => line + 1),
    };
  }

  private lineAt(offset: number): number {
    return countWhile(this.starts, (start) => start <= offset) - 1;
  }

  private indentOf(line: number): number {
    return (this.lines[line] as string).search(/\S|$/);
  }

  /** The nearest line of code in one direction that is indented no more than this. Past the file's edge if none is. */
  private next(line: number, direction: 1 | -1, indent: number): number {
    const { indents } = this;
    const isOver = (own = 0) => own < 0 || own > indent;
    let at = line + direction;
    while (at >= 0 && at < indents.length && isOver(indents[at])) at += direction;
    return at;
  }

  private parentOf(line: number): number {
    const indent = this.indentOf(line);
    return indent === 0 ? -1 : this.next(line, -1, indent - 1);
  }

  /** The lines that open, carry on and close the statement of a line: `if (a) {`, `} else {` and `}`. */
  private statementAt(line: number): number[] {
    const indent = this.indentOf(line);
    const continues = (at: number) => this.indents[at] === indent && CONTINUES.test(this.lines[at] as string);
    let first = line;
    while (continues(first) && this.next(first, -1, indent) >= 0) first = this.next(first, -1, indent);
    const own = [first];
    for (let at = this.next(first, 1, indent); continues(at); at = this.next(at, 1, indent)) own.push(at);
    return own;
  }
}

/** An excerpt and its outline as if the other lines of the file were there, and empty. */
export function inPlace({ text, lines, cut }: Excerpt, outline: Outline): { text: string; outline: Outline } {
  const rows = text.split("\n").slice(0, -1);
  const starts = startsOf(rows);
  const padded = (offset: number) => {
    const row = countWhile(starts, (start) => start <= offset);
    return offset + (lines[row - 1] ?? row) - row;
  };
  const placed = renumbered(outline, (line) => lines[Math.min(line, lines.length) - 1] ?? line);
  return {
    text: rows.map((row, at) => "\n".repeat((lines[at] ?? 0) - (lines[at - 1] ?? 1)) + row).join(""),
    outline: {
      ...placed,
      // A body that was left out is no stub.
      definitions: placed.definitions.map((each) => {
        const endLine = cut.get(each.line);
        return endLine === undefined ? each : { ...each, endLine, stub: undefined, open: CUT };
      }),
      comments: outline.comments.map(padded),
      strings: outline.strings.map(padded),
    },
  };
}

/** The same outline, with other numbers for its lines. */
export const renumbered = (outline: Outline, lineFor: (line: number) => number): Outline =>
  JSON.parse(JSON.stringify(outline), (key, value) => (key === "line" || key === "endLine" ? lineFor(value) : value));

function startsOf(lines: string[]): number[] {
  let next = 0;
  return lines.map(({ length }) => {
    next += length + 1;
    return next - length - 1;
  });
}
