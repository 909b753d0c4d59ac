import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { isMarked } from "./markers.js";

export type Command =
  { name: "rerun" } | { name: "waive"; id: string; reason: string } | { name: "help"; problem?: string };

const COMMAND = /^\s*\/critic(?:\s+(\S+)(?:\s+(.*))?)?$/i;
const WAIVER = /^`?([0-9a-f]{6})`?[:,]?(?:\s+(\S.*))?$/i;

/** Parsing Markdown can take quadratic time, and anyone may comment. */
const LONGEST_COMMENT = 4000;

/** Cheap enough to ask of every comment. Ours hold none, even when a person's token wrote them. */
export const mayHoldCommand = (body: string | null | undefined): body is string =>
  typeof body === "string" && /\/critic\b/i.test(body) && !isMarked(body);

export const mayHoldWaiver = (body: string | undefined): boolean =>
  mayHoldCommand(body) && /\/critic\s+waive\b/i.test(body);

/** The commands of a comment: one a line, in its own paragraphs. Quotes, lists, code and HTML hold none. */
export function parseCommands(body: string | null | undefined): Command[] {
  if (!mayHoldCommand(body)) return [];
  const whole = body.replace(/\r\n?/g, "\n").trimStart();
  const text = whole.length > LONGEST_COMMENT ? whole.slice(0, whole.lastIndexOf("\n", LONGEST_COMMENT) + 1) : whole;
  const lines = text.split("\n");
  return fromMarkdown(text)
    .children.flatMap((block) => (block.type === "paragraph" ? openLines(block, block.children) : []))
    .flatMap((line) => parseLine(lines[line - 1] ?? "") ?? []);
}

/** The lines of a paragraph that do not begin inside a code span or an HTML comment. */
function openLines(paragraph: Nodes, children: Nodes[]): number[] {
  const range = ({ position }: Nodes) => {
    const { start, end } = position ?? { start: { line: 1 }, end: { line: 0 } };
    return Array.from({ length: end.line - start.line + 1 }, (_, index) => start.line + index);
  };
  const enclosed = children.flatMap((child) => (child.type === "text" ? [] : range(child).slice(1)));
  const afterBreaks = children.flatMap((child) => (child.type === "break" ? range(child) : []));
  return range(paragraph).filter((line) => !enclosed.includes(line) || afterBreaks.includes(line));
}

function parseLine(line: string): Command | undefined {
  const match = COMMAND.exec(line.trimEnd());
  if (!match) return undefined;
  const [, word = "help", rest = ""] = match;
  const name = word.toLowerCase().replace(/[.,!]$/, "");
  if (name === "rerun" || name === "help") return { name };
  if (name !== "waive") return { name: "help", problem: `There is no command called \`${word}\`.` };
  const [, id, reason] = WAIVER.exec(rest) ?? [];
  if (!id) return { name: "help", problem: "A waiver starts with the finding's id, which has six characters." };
  if (!reason) return { name: "help", problem: "A waiver needs a reason, on the same line as the id." };
  return { name, id: id.toLowerCase(), reason };
}
