import type { Node, QueryMatch } from "web-tree-sitter";
import { uniqueBy } from "../core/collections.js";

/** One captured node, in the vocabulary that docs/languages.md lists. */
export interface Capture {
  role: string;
  node: Node;
  start: number;
  end: number;
  /** The innermost capture around it that can hold others. */
  parent?: Capture;
  /** A part, such as `name`: what the same pattern captured as that, or else the node's field of that name. */
  part(name: string): Node | undefined;
}

export const DEFINES = /^(function|type|field|member|case|variable|module|extension)$/;
const PARAMETER = /^(parameter|receiver)/;
/** Outermost first, which settles the order of captures that cover the same text. */
const HOLDERS = [/^export$/, /^import$/, PARAMETER, DEFINES, /^(scope|match|call|element|literal|object)$/];
const LEAF = /^(comment|string|base|open|decorator|key|spread)$|\./;

export const lineOf = (node: Node): number => node.startPosition.row + 1;

export function closest(capture: Capture, role: RegExp): Capture | undefined {
  let around = capture.parent;
  while (around && !role.test(around.role)) around = around.parent;
  return around;
}

/** In the order of the text. Of several patterns that match the same thing, the first in the query file counts. */
export function capturesOf(matches: QueryMatch[]): Capture[] {
  const rank = (role: string) => HOLDERS.findIndex((holder) => holder.test(role));
  const groups = matches
    .sort((a, b) => a.patternIndex - b.patternIndex)
    .map(({ captures }) =>
      captures.flatMap(({ name: role, node }) => {
        if (rank(role) < 0 && !LEAF.test(role)) return [];
        const part = (name: string) =>
          captures.find((other) => other.name === name)?.node ?? node.childForFieldName(name) ?? undefined;
        return { role, node, start: node.startIndex, end: node.endIndex, part, rank: rank(role) };
      }),
    );
  const identity = (group: (typeof groups)[number]) => {
    const main = group.find((capture) => capture.rank >= 0) ?? group[0];
    if (!main) return group;
    if (main.role === "import") return `${main.start} ${main.part("source")?.startIndex}`;
    const named = DEFINES.test(main.role) || PARAMETER.test(main.role);
    return named ? `${main.rank} ${(main.part("name") ?? main.node).startIndex}` : group;
  };
  const order = ({ rank }: { rank: number }) => (rank < 0 ? HOLDERS.length : rank);
  const all = uniqueBy(groups, identity)
    .flat()
    .sort((a, b) => a.start - b.start || b.end - a.end || order(a) - order(b));

  const open: typeof all = [];
  for (const capture of all) {
    // `a, b int` is two definitions with one node, and neither holds the other.
    const holds = (top: typeof capture) =>
      top.end >= capture.end && !(top.rank === capture.rank && top.start === capture.start && top.end === capture.end);
    while (open.length > 0 && !holds(open.at(-1) as typeof capture)) open.pop();
    (capture as Capture).parent = open.at(-1);
    if (capture.rank >= 0) open.push(capture);
  }
  return all;
}
