import type { Node } from "web-tree-sitter";

/**
 * The offsets of the parse errors that may hide a definition. A grammar lags behind its language, so a file that compiles
 * often has small ones that hide nothing: C#'s `[]` gets a name put into it, and Go's `new(1)` is skipped inside a body.
 */
export function gapsIn(root: Node, isFile: boolean, bodiesDefineMembers: boolean): number[] {
  const gaps: number[] = [];
  const pending = root.hasError ? [{ node: root, inBody: false }] : [];
  for (const { node, inBody } of pending) {
    const faulty = node.isError ? [] : node.children.filter((child) => child.hasError);
    const body = /function|method|constructor/.test(node.type) ? node.childForFieldName("body") : undefined;
    for (const child of faulty) pending.push({ node: child, inBody: inBody || child.id === body?.id });
    if (faulty.length > 0) continue;

    const isAddedName = node.type === "identifier" && node.text === "";
    const staysInBody = inBody && !bodiesDefineMembers && !/[{}\n]/.test(node.type + node.text);
    if (!isFile || !(isAddedName || staysInBody)) gaps.push(node.startIndex);
  }
  return gaps;
}
