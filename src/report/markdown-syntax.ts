// Text from plans, files, pages and models enters our Markdown only through these functions.
import { shorten, withoutControls, withThousands } from "../core/text.js";

const LONGEST_TEXT = 1000;

/** A code span, or a word that GitHub would turn into a mention, a cross-reference or a link. */
const LITERAL = /`([^`]+)`|[\w./+-]{0,100}(?:@[\w.-]|#\d|\bGH-\d|:\/\/|www\.)(?:[^\s`]*[\w/])?/gi;

/** What acts even inside a code span: a table's cell border, our markers, and a workflow command. */
const ESCAPES_A_SPAN = /\||<!--|##\[/;

const oneLine = (text: string) => shorten(withoutControls(text).replace(/\s+/g, " ").trim(), LONGEST_TEXT);
const escaped = (text: string) => text.replace(/[\\`*_[\]<>|~$&#!]/g, "\\$&");
const longestTicks = (text: string) => (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

export function code(text: string): string {
  const line = oneLine(text);
  if (line === "") return "";
  if (ESCAPES_A_SPAN.test(line)) {
    return `<code>${line.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</code>`;
  }
  const ticks = "`".repeat(longestTicks(line) + 1);
  return ticks.length === 1 ? `\`${line}\`` : `${ticks} ${line} ${ticks}`;
}

/** One inert line that keeps its code spans. */
export function prose(text: string): string {
  const line = oneLine(text);
  let result = "";
  let end = 0;
  for (const match of line.matchAll(LITERAL)) {
    // Two spans that touch would share their backticks.
    const gap = escaped(line.slice(end, match.index)) || (end > 0 ? " " : "");
    result += gap + code(match[1] ?? match[0]);
    end = match.index + match[0].length;
  }
  return (result + escaped(line.slice(end))).replace(/^(\d*)([-+=:]|[.)](?= ))/, "$1\\$2");
}

export function fence(text: string, language: string): string {
  const ticks = "`".repeat(Math.max(3, longestTicks(text) + 1));
  return `${ticks}${language}\n${withoutControls(text).replace(/\n$/, "")}\n${ticks}`;
}

/** `label` is Markdown already. Anything but a web address leaves it unlinked. */
export function link(label: string, url: string | undefined): string {
  if (!url || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return label;
  const href = new URL(url).href.replace(/[\s()<>[\]\\`|]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `[${label}](${href})`;
}

export const quoted = (line: string): string => line && `> ${line}`;

export const folded = (title: string, body: string): string =>
  `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;

export const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

type Part = string | false | undefined;

export const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join("\n\n");

export const dotted = (...parts: Part[]): string => parts.filter(Boolean).join(" · ");

/** The first `rows` items, and a line that counts the rest. */
export function firstRows<T>(items: readonly T[], rows: number, render: (shown: T[]) => string): string {
  const hidden = items.length - rows;
  return paragraphs(
    rows > 0 && items.length > 0 && render(items.slice(0, rows)),
    hidden > 0 && `${withThousands(hidden)} more left out for length.`,
  );
}

/** The fullest rendering that fits in `limit` characters. `render` shows at most `rows` items of each list. */
export function fitted(limit: number, render: (rows: number) => string): string {
  let text = render(Number.POSITIVE_INFINITY);
  for (let rows = 256; text.length > limit && rows >= 0; rows = rows === 0 ? -1 : rows >> 1) text = render(rows);
  return shorten(text, limit);
}
