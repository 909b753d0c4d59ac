import type { Node } from "web-tree-sitter";

/** A declaration that other files can use. */
export interface Declaration {
  name: string;
  /** The class or type that a method belongs to. */
  owner?: string;
  /** Absent where the signature is declared elsewhere, as for a re-export. */
  node?: Node;
  line: number;
}

/** What has to be known about one language. */
export interface Language {
  exportsOf(root: Node): Declaration[];
  /** The types of node that may import something. */
  importTypes: string[];
  /** What such a node imports, as paths without an ending. A relative one starts with a dot. */
  modulesOf(node: Node): string[];
  /** The files of a folder see each other's names with no import. */
  sharesFolder?: boolean;
}

export const childrenOf = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.filter((child) => child !== null) ?? [];

export const fieldText = (node: Node, field: string): string | undefined => node.childForFieldName(field)?.text;

export const lineOf = (node: Node): number => node.startPosition.row + 1;

/** The declaration that a node makes, if it has a name. */
export function declared(node: Node, owner?: string, field = "name"): Declaration[] {
  const name = fieldText(node, field);
  return name && /^[\w$]+$/.test(name) ? [{ name, owner, node, line: lineOf(node) }] : [];
}

/** The members of a class or type that `isPublic` accepts. */
export function membersOf(node: Node, owner: string | undefined, isPublic: (member: Node) => boolean): Declaration[] {
  return childrenOf(node.childForFieldName("body"))
    .filter(isPublic)
    .flatMap((member) => declared(member, owner));
}
