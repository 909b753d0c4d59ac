import { escapeRegExp } from "../../core/text.js";
import { isOwnVoice } from "../reading/reading.js";
import { type Doubt, readRepositoryLabel } from "../reading/voice.js";
import { commandReader } from "../shell/commands.js";
import type { Block, Command, PathReference, Plan, Reference, Snippet } from "../types.js";
import { readCodeBlock } from "./code.js";
import { dependencyReferences } from "./dependencies.js";
import { isFileName } from "./path-token.js";
import { proseReferences } from "./prose.js";
import { commandReferences } from "./shell.js";

/** Everything that a plan names, the code that it shows and the commands that it gives, in the order of its lines. */
export function findReferences(blocks: Block[], lines: string[]): Pick<Plan, "references" | "snippets" | "commands"> {
  let lastFile: PathReference | undefined;
  const snippets: Snippet[] = [];
  const commands: Command[] = [];
  const commandsIn = commandReader();
  const referencesIn = (block: Block): Reference[] => {
    const given = commandsIn(block);
    commands.push(...given);
    const run = given.flatMap((command) => commandReferences(block, command));
    if (block.kind === "code") {
      const { references, snippet } = readCodeBlock(block, lastFile);
      if (snippet) snippets.push(snippet);
      // A drawn tree is no script.
      return references.some((each) => each.kind === "path" && each.drawn) ? references : [...references, ...run];
    }
    if (block.kind === "heading" && block.headings.length < 3) lastFile = undefined;
    // The words of a command that nothing marks as code have been read as its arguments.
    const bare = given.flatMap(({ form, words, writes }) => (form === "bare" ? [...words, ...writes] : []));
    const named = proseReferences(block).filter(
      ({ line, subject }) => !bare.some((word) => word.line === line && word.text.includes(subject)),
    );
    lastFile =
      named.findLast((each): each is PathReference => each.kind === "path" && isFileName(each.path)) ?? lastFile;
    return [...named, ...run, ...dependencyReferences(block)];
  };
  let label: { doubt: Doubt; depth: number } | undefined;
  const references = blocks.flatMap((block) => {
    const { kind, headings } = block;
    if (kind === "heading" && headings.length < (label?.depth ?? 0)) label = undefined;
    const doubt = readRepositoryLabel(block);
    if (doubt) label = { doubt, depth: headings.length };
    return referencesIn(block)
      .flatMap((reference) => asWritten(reference, lines))
      .map((each) => (label && isOwnVoice(each) ? { ...each, ...label.doubt, explicit: false, binding: false } : each))
      .sort((a, b) => a.line - b.line);
  });
  return { references, snippets, commands };
}

/** Restores the escapes that parsing took out of a subject, and drops a name that markup has split. */
function asWritten(reference: Reference, lines: string[]): Reference[] {
  const line = lines[reference.line - 1] ?? "";
  if (line.includes(reference.subject)) return [reference];
  const subject = new RegExp([...reference.subject].map(escapeRegExp).join("\\\\?")).exec(line)?.[0];
  return subject ? [{ ...reference, subject }] : [];
}
