import type { Token } from "markdown-it";

/** A block of Markdown, on the plan's own lines. */
export interface Node {
  /** The parser's name for it, such as `paragraph`, `list_item` or `tr`. */
  type: string;
  tag: string;
  line: number;
  endLine: number;
  /** Its inline Markdown, not yet parsed. For a row of a table's body, the whole line. */
  source: string;
  children: Node[];
}

/** The lines that were parsed, and the plan's number for each. */
export interface ParsedLines {
  texts: string[];
  origins: number[];
}

const NESTING = new Set(["blockquote", "list_item", "footnote_reference"]);

/** Nests the parser's tokens. `depth` counts the quotes and lists around the innermost block. */
export function buildTree(tokens: Token[], { texts, origins }: ParsedLines): { nodes: Node[]; depth: number } {
  const nodes: Node[] = [];
  const open: Node[] = [];
  let depth = 0;
  let deepest = 0;
  for (const token of tokens) {
    const parent = open.at(-1);
    if (token.nesting < 0) {
      if (NESTING.has(open.pop()?.type ?? "")) depth--;
    } else if (parent && token.type === "inline") parent.source = token.content;
    else {
      const start = token.map?.[0] ?? 0;
      let end = (token.map?.[1] ?? 1) - 1;
      while (end > start && texts[end] === "") end--;
      const node: Node = {
        type: token.type.replace("_open", ""),
        tag: token.tag,
        line: origins[start] ?? 1,
        endLine: origins[end] ?? 1,
        source: parent?.type === "tbody" ? (texts[start] ?? "") : "",
        children: [],
      };
      (parent?.children ?? nodes).push(node);
      if (token.nesting > 0) open.push(node);
      if (NESTING.has(node.type)) deepest = Math.max(deepest, ++depth);
    }
  }
  return { nodes, depth: deepest };
}

/** A table's rows. A row keeps the cells past its header's last, which a stray pipe makes and a renderer drops. */
export function rowsOf({ children: [head, body] }: Node): { line: number; cells: string[] }[] {
  const cellsIn = (line: string) =>
    line
      .replace(/^[\s>]*\|?/, "")
      .trimEnd()
      .replace(/(?<!\\)\|$/, "")
      .split(/(?<!\\)\|/)
      .map((cell) => cell.trim().replaceAll("\\|", "|"));
  return [
    ...(head?.children ?? []).map(({ line, children }) => ({ line, cells: children.map(({ source }) => source) })),
    ...(body?.children ?? []).map(({ line, source }) => ({ line, cells: cellsIn(source) })),
  ];
}
