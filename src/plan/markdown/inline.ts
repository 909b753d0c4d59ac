import { lineAt } from "../sections.js";
import type { Link } from "../types.js";
import type { InlineToken } from "./dialect.js";

export interface Inline {
  text: string;
  links: Link[];
}

/** A block's inline content as `Block.text` describes it. */
export function flatten(tokens: InlineToken[], source: string, firstLine: number): Inline {
  const links: Link[] = [];
  const opened: { token: InlineToken; start: number; line: number }[] = [];
  const written = { text: source, line: firstLine };
  let text = "";
  let line = firstLine;
  let struck = 0;
  const append = (part: string) => {
    text += part;
    if (part.includes("\n")) line += part.split("\n").length - 1;
  };

  for (const token of tokens) {
    const { type, content } = token;
    if (token.tag === "s") struck += token.nesting;
    if (struck > 0 || token.tag === "s" || (type === "text" && content === "")) continue;
    append("\n".repeat(Math.max(0, lineAt(written, token.offset) - line)));

    if (type === "text" || type === "text_special") append(withoutMarkup(content.replace(/[\r\n]/, " ")));
    else if (type === "html_inline") append(withoutMarkup(content));
    else if (type === "code_inline") append(`\`${codeOf(token, source).replaceAll("`", "'")}\``);
    else if (token.tag === "br") append("\n");
    else if (type === "image") links.push({ url: String(token.attrGet("src")), text: "", line });
    else if (token.nesting > 0) opened.push({ token, start: text.length, line });
    else if (token.nesting < 0) {
      const { token: opener = token, start = 0, line: from = line } = opened.pop() ?? {};
      if (type === "link_close")
        links.push({ url: String(opener.attrGet("href")), text: text.slice(start), line: from });
      else if (isLiteral(opener, token, source))
        text = text.slice(0, start) + token.markup + text.slice(start) + token.markup;
    }
  }
  return { text, links: links.filter(({ url }) => url !== "") };
}

const withoutMarkup = (text: string) => text.replaceAll("`", "'").replace(/<br\s*\/?>/gi, "; ");

/** A code span with its line breaks, which the parser turns into spaces. */
function codeOf({ content, markup, offset }: InlineToken, source: string): string {
  const from = (start: number) => source.slice(start, start + content.length);
  const start = offset + markup.length;
  const padded = from(start).replaceAll("\n", " ") !== content;
  return from(padded ? start + 1 : start).replace(/\n[ \t]+/g, "\n");
}

/** `src/__tests__/a.ts` and `__init__.py` parse as emphasis, but their underscores are part of a name. */
function isLiteral({ offset: start }: InlineToken, { offset, markup }: InlineToken, source: string): boolean {
  const end = offset + markup.length;
  const underscores = markup.startsWith("_");
  const inPath = source[start - 1] === "/" && (underscores || source[end] === "/");
  return inPath || (underscores && /^(\/|\.\w)/.test(source.slice(end, end + 2)));
}
