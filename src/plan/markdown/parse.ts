import type { Section, Silence } from "../types.js";
import { createDialect, type Definitions } from "./dialect.js";
import { type Fence, findFences } from "./fences.js";
import { flatten, type Inline } from "./inline.js";
import { liftTags, stripComments } from "./markup.js";
import { buildTree, type Node } from "./tree.js";

/** An HTML block would hide the Markdown in it. */
const dialect = createDialect(["html_block"]);

export interface ParsedMarkdown {
  nodes: Node[];
  depth: number;
  /** The lines of its two delimiters. */
  frontMatter?: { line: number; endLine: number };
  fences: Fence[];
  tags: Section[];
  silences: Silence[];
  inline(source: string, line: number): Inline;
}

/** Fenced code is most of a plan's bytes and needs no parsing, so the parser is given the rest. */
export function parseMarkdown(planLines: string[]): ParsedMarkdown {
  const fences = findFences(planLines);
  const unfenced = [...planLines];
  for (const { open, close } of fences) unfenced.fill("", open - 1, close);
  const { lines: uncommented, silences } = stripComments(unfenced);
  const { lines, tags } = liftTags(uncommented);

  const tagEdges = new Set(tags.flatMap(({ line, endLine }) => [line, endLine + 1]));
  const kept: string[] = [];
  const origins: number[] = [];
  const keep = (text: string, line: number) => {
    if (text.trim() === "" && !kept.at(-1)) return;
    kept.push(text.trim() === "" ? "" : text);
    origins.push(line);
  };
  for (const [index, text] of lines.entries()) {
    if (tagEdges.has(index + 1)) keep("", index + 1);
    keep(text, index + 1);
  }

  const matter = frontMatterLength(kept);
  const [line = 1, endLine = 1] = [origins[0], origins[matter - 1]];
  const texts = kept.fill("", 0, matter);
  const definitions: Definitions = {};
  return {
    ...buildTree(dialect.blocks(texts.join("\n"), definitions), { texts, origins }),
    frontMatter: matter > 0 ? { line, endLine } : undefined,
    fences,
    tags,
    silences,
    inline: (source, firstLine) => flatten(dialect.inline(source, definitions), source, firstLine),
  };
}

/** In lines, with its YAML or TOML delimiters. One that is never closed is a rule. */
function frontMatterLength([first = "", ...rest]: string[]): number {
  const delimiter = first.trimEnd();
  const close = ["---", "+++"].includes(delimiter) ? rest.findIndex((text) => text.trimEnd() === delimiter) : -1;
  return close < 0 ? 0 : close + 2;
}
