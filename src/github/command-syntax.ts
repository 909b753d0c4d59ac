import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { parseWithin } from "../core/time-limit.js";
import { isMarked } from "./markers.js";

export type Command =
  { name: "rerun" } | { name: "waive"; id: string; reason: string } | { name: "help"; problem?: string };

const COMMAND = /^\s*\/critic(?:\s+(\S+)(?:\s+(.*))?)?$/i;
const WAIVER = /^`?([0-9a-f]{6})`?[:,]?(?:\s+(\S.*))?$/i;

/** Anyone may comment, and the parser is quadratic on odd input, so its work is bounded. */
const LONGEST_COMMENT = 4000;
const PARSE_MILLISECONDS = 5000;

/** Cheap enough to ask of every comment. Ours hold none, even when a person's token wrote them. */
export const mayHoldCommand = (body: string | null | undefined): body is string =>
  typeof body === "string" && /\/critic\b/i.test(body) && !isMarked(body);

export const mayHoldWaiver = (body: string | undefined): boolean =>
  mayHoldCommand(body) && /\/critic\s+waive\b/i.test(body);

/** The commands of a comment: one a line, in its own paragraphs. Quotes, lists, code and HTML hold none. */
export function parseCommands(body: string | null | undefined): Command[] {
  if (!mayHoldCommand(body)) return [];
  const text = body.replace(/\r\n?/g, "\n").trimStart().slice(0, LONGEST_COMMENT);
  const lines = text.split("\n");
  return paragraphsOf(text).flatMap(({ position, children }) => {
    // A line that begins inside a code span, an HTML comment or other markup is no command.
    const markup = children
      .filter(({ type }) => type !== "text" && type !== "break")
      .flatMap((node) => node.position ?? []);
    const isOpen = (line: number) => !markup.some(({ start, end }) => start.line < line && line <= end.line);
    const first = position?.start.line ?? 1;
    return lines
      .slice(first - 1, position?.end.line)
      .flatMap((line, index) => (isOpen(first + index) && parseLine(line)) || []);
  });
}

/** A line of dashes, as before an email's signature, makes a heading of the paragraph above it. */
function paragraphsOf(text: string) {
  const root = parseWithin(PARSE_MILLISECONDS, () =>
    fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }),
  );
  return typeof root === "string"
    ? []
    : root.children.filter((node) => node.type === "paragraph" || node.type === "heading");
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
