import { escapeRegExp } from "../../core/text.js";
import type { Block, Mention, PathMention } from "../types.js";
import { codeMentions } from "./code.js";
import { dependencyMentions } from "./dependencies.js";
import { isFileName } from "./path-token.js";
import { proseMentions } from "./prose.js";
import { bareScriptMentions } from "./scripts.js";

/** Everything that a plan names, in the order of its lines. */
export function findMentions(blocks: Block[], lines: string[]): Mention[] {
  let lastFile: PathMention | undefined;
  return blocks.flatMap((block) => {
    if (block.kind === "heading" && block.headings.length < 3) lastFile = undefined;
    const mentions =
      block.kind === "code"
        ? codeMentions(block, lastFile)
        : [...proseMentions(block), ...bareScriptMentions(block), ...dependencyMentions(block)];
    if (block.kind !== "code") {
      lastFile =
        mentions.findLast((mention): mention is PathMention => mention.kind === "path" && isFileName(mention.path)) ??
        lastFile;
    }
    return mentions.flatMap((mention) => asWritten(mention, lines)).sort((a, b) => a.line - b.line);
  });
}

/** Restores the escapes that parsing took out of a subject, and drops a name that markup has split. */
function asWritten(mention: Mention, lines: string[]): Mention[] {
  const line = lines[mention.line - 1] ?? "";
  if (line.includes(mention.subject)) return [mention];
  const subject = new RegExp([...mention.subject].map(escapeRegExp).join("\\\\?")).exec(line)?.[0];
  return subject ? [{ ...mention, subject }] : [];
}
