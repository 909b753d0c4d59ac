import { once } from "../core/collections.js";
import { createDialect, type Definitions } from "../plan/markdown/dialect.js";
import { isMarked } from "./markers.js";

export type Command =
  { name: "rerun" } | { name: "waive"; id: string; reason: string } | { name: "help"; problem?: string };

const COMMAND = /^\s*\/critic(?:\s+(\S+)(?:\s+(.*))?)?$/i;
const WAIVER = /^`?([0-9a-f]{6})`?[:,]?(?:\s+(\S.*))?$/i;

const dialect = once(createDialect);

/** Anyone may comment, so the work of parsing one is bounded. */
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
  const definitions: Definitions = {};
  return dialect()
    .blocks(text, definitions)
    .filter((_, index, tokens) => tokens[index - 1]?.type === "paragraph_open" && tokens[index - 1]?.level === 0)
    .flatMap(({ content }) => openLines(content, definitions))
    .flatMap((line) => parseLine(line) ?? []);
}

/** The lines of a paragraph that do not begin inside a code span, an HTML comment or other markup. */
function openLines(paragraph: string, definitions: Definitions): string[] {
  const breaks = dialect()
    .inline(paragraph, definitions)
    .filter(({ tag, level }) => tag === "br" && level === 0);
  const starts = [0, ...breaks.map(({ offset }) => paragraph.indexOf("\n", offset) + 1)];
  return starts.map((start) => paragraph.slice(start).split("\n", 1)[0] ?? "");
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
