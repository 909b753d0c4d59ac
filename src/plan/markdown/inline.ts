import type { Nodes, PhrasingContent } from "mdast";
import type { Link } from "../types.js";

export interface InlineSource {
  /** The Markdown that was parsed. */
  text: string;
  /** The plan's line for a node. */
  lineOf(node: Nodes): number;
  definitions: ReadonlyMap<string, string>;
}

/** A block's inline content as `Block.text` describes it. */
export function flatten(
  nodes: PhrasingContent[],
  firstLine: number,
  source: InlineSource,
): { text: string; links: Link[] } {
  const links: Link[] = [];
  let text = "";
  let line = firstLine;
  const append = (part: string) => {
    text += part;
    line += part.split("\n").length - 1;
  };

  const visit = (node: PhrasingContent): void => {
    append("\n".repeat(Math.max(0, source.lineOf(node) - line)));
    const start = text.length;
    if (node.type === "text" || node.type === "html")
      append(node.value.replaceAll("`", "'").replace(/<br\s*\/?>/gi, "; "));
    else if (node.type === "inlineCode") append(`\`${node.value.replaceAll("`", "'")}\``);
    else if (node.type === "emphasis" || node.type === "strong") {
      const delimiter = literalDelimiter(node, source.text);
      append(delimiter);
      node.children.forEach(visit);
      append(delimiter);
    } else if (node.type === "link" || node.type === "linkReference") node.children.forEach(visit);

    const url = "url" in node ? node.url : "identifier" in node ? source.definitions.get(node.identifier) : undefined;
    if (url) links.push({ url, text: text.slice(start), line: source.lineOf(node) });
  };
  nodes.forEach(visit);
  return { text, links };
}

/** `src/__tests__/a.ts` and `__init__.py` parse as emphasis, but their underscores are part of a name. */
function literalDelimiter(node: PhrasingContent, source: string): string {
  const start = node.position?.start.offset ?? 0;
  const end = node.position?.end.offset ?? 0;
  const mark = source.charAt(start);
  const inPath = source[start - 1] === "/" && (mark === "_" || source[end] === "/");
  const inName = mark === "_" && /^(\/|\.\w)/.test(source.slice(end, end + 2));
  return inPath || inName ? mark.repeat(node.type === "strong" ? 2 : 1) : "";
}
