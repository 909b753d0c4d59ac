import type { Section, Silence } from "../types.js";

const SILENCE = /^\s*plan-critic:\s*ignore\s+(?:`([^`]+)`|"([^"]+)"|(\S+))[\s:,-]*(.*)$/is;
const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]*)?>/g;
const HTML_TAGS = new Set(
  "a b br code details div em h1 h2 h3 i img li ol p pre span strong sub sup table td th tr ul".split(" "),
);

const blank = (text: string) => text.replace(/[^\n]/g, "");

/** Removes HTML comments, which a reader never sees, and keeps the silences among them. */
export function stripComments(lines: string[]): { lines: string[]; silences: Silence[] } {
  const silences: Silence[] = [];
  let line = 1;
  const text = lines.join("\n").replace(/\n|`[^`\n]*`|<!--((?:(?!<!--)[\s\S])*?)-->/g, (match, comment?: string) => {
    if (match === "\n") line++;
    if (comment === undefined) return match;
    const [, spanned, quoted, word, reason = ""] = SILENCE.exec(comment) ?? [];
    const target = spanned ?? quoted ?? word;
    if (target) silences.push({ target, reason: reason.replace(/\s+/g, " ").trim(), line });
    line += blank(match).length;
    return blank(match);
  });
  return { lines: text.split("\n"), silences };
}

/**
 * Turns XML-like tags that start a line into sections, and leaves their content as plain Markdown.
 * A parser would take it for HTML or, being indented, for code.
 */
export function liftTags(lines: string[]): { lines: string[]; tags: Section[] } {
  const closed = new Set(lines.flatMap((line) => [...line.matchAll(/<\/([a-z][\w-]*)>/g)].map(([, name]) => name)));
  const tags: Section[] = [];
  const open: Section[] = [];
  let dedent = dedenter();
  const lifted = lines.map((source, index) => {
    const inside = open.length > 0;
    const text = source.replace(TAG, (match, closing: string, name: string, offset: number) => {
      if (!closed.has(name) || HTML_TAGS.has(name)) return match;
      if (closing) {
        const position = open.findLastIndex(({ title }) => title === name);
        if (position < 0) return match;
        for (const tag of open.splice(position)) tag.endLine = index + 1;
      } else {
        if (source.slice(0, offset).replace(TAG, "").trim() !== "") return match;
        const tag: Section = { kind: "tag", title: name, depth: 7, line: index + 1, endLine: index + 1 };
        tags.push(tag);
        open.push(tag);
      }
      return "";
    });
    if (text === source) return inside ? dedent(text) : text;
    dedent = dedenter();
    return text.trimStart();
  });
  return { lines: lifted, tags };
}

/** Takes the indentation off one line after another, except for what nests a line under an item of a list. */
function dedenter(): (line: string) => string {
  let items: number[] = [];
  return (line) => {
    const indent = line.search(/\S/);
    if (indent < 0) return "";
    items = items.filter((item) => item + 1 < indent);
    const nested = "    ".repeat(items.length) + line.slice(indent);
    if (/^\s*(?:[-*+]|\d{1,2}[.)]) \S/.test(line)) items.push(indent);
    return nested;
  };
}
