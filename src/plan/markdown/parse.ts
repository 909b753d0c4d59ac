import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { Section, Silence } from "../types.js";
import { dialectFor } from "./dialect.js";
import { type Fence, findFences } from "./fences.js";
import type { InlineSource } from "./inline.js";
import { liftTags, stripComments } from "./markup.js";

export const MAX_DEPTH = 100;

export interface ParsedMarkdown extends InlineSource {
  tree: Root;
  depth: number;
  fences: Fence[];
  tags: Section[];
  silences: Silence[];
  endLineOf(node: Nodes): number;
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

  const text = kept.join("\n");
  const tree = fromMarkdown(text, dialectFor(kept));
  const origin = (line = 1) => origins[Math.min(line, origins.length) - 1] ?? 1;
  return {
    ...survey(tree),
    tree,
    text,
    fences,
    tags,
    silences,
    lineOf: (node) => origin(node.position?.start.line),
    endLineOf: (node) => origin(node.position?.end.line),
  };
}

/** Without recursion, since the tree's depth is not yet known to be safe. */
function survey(tree: Root): { depth: number; definitions: Map<string, string> } {
  const definitions = new Map<string, string>();
  let depth = 0;
  for (let level: Nodes[] = tree.children; level.length > 0; ) {
    for (const node of level) if (node.type === "definition") definitions.set(node.identifier, node.url);
    // A list and its item are one level of nesting.
    level = level.flatMap((node): Nodes[] => (node.type === "list" ? node.children : [node]));
    level = level.flatMap((node): Nodes[] => ("children" in node ? node.children : []));
    depth++;
  }
  return { depth, definitions };
}
