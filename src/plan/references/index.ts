import { escapeRegExp } from "../../core/text.js";
import type { Block, PathReference, Reference, Snippet } from "../types.js";
import { readCodeBlock } from "./code.js";
import { dependencyReferences } from "./dependencies.js";
import { isFileName } from "./path-token.js";
import { proseReferences } from "./prose.js";
import { bareScriptReferences } from "./scripts.js";

/** Everything that a plan names, and the code that it shows, in the order of its lines. */
export function findReferences(blocks: Block[], lines: string[]): { references: Reference[]; snippets: Snippet[] } {
  let lastFile: PathReference | undefined;
  const snippets: Snippet[] = [];
  const referencesIn = (block: Block): Reference[] => {
    if (block.kind === "code") {
      const { references, snippet } = readCodeBlock(block, lastFile);
      if (snippet) snippets.push(snippet);
      return references;
    }
    if (block.kind === "heading" && block.headings.length < 3) lastFile = undefined;
    const named = proseReferences(block);
    lastFile =
      named.findLast((each): each is PathReference => each.kind === "path" && isFileName(each.path)) ?? lastFile;
    return [...named, ...bareScriptReferences(block), ...dependencyReferences(block)];
  };
  const references = blocks.flatMap((block) =>
    referencesIn(block)
      .flatMap((reference) => asWritten(reference, lines))
      .sort((a, b) => a.line - b.line),
  );
  return { references, snippets };
}

/** Restores the escapes that parsing took out of a subject, and drops a name that markup has split. */
function asWritten(reference: Reference, lines: string[]): Reference[] {
  const line = lines[reference.line - 1] ?? "";
  if (line.includes(reference.subject)) return [reference];
  const subject = new RegExp([...reference.subject].map(escapeRegExp).join("\\\\?")).exec(line)?.[0];
  return subject ? [{ ...reference, subject }] : [];
}
