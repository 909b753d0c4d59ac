import { readAside } from "../context.js";
import { PASSING, reading } from "../reading.js";
import type { Block, Mention, PathMention, Reading } from "../types.js";
import { parsePath } from "./path-token.js";
import { quoteMentions } from "./quotes.js";
import { shellMentions } from "./shell.js";
import { treeMentions } from "./tree.js";

const SHELL = /^(bash|sh|shell|zsh|console|terminal|powershell|ps1|pwsh|cmd)$/;
const PLAIN = /^(|text|txt|plain|plaintext|tree)$/;
const FILE_COMMENT =
  /^\s*(?:\/\/|#|--|\/\*|<!--)\s*(?:(?:file|in|from|path):?\s+)?(\S+?):?(?:\s+[(—–-].*|\s*\*\/|\s*-->)?$/i;

/** What a code block claims. Most code is what the plan will write, so its names are not read. */
export function codeMentions(block: Block, lastFile: PathMention | undefined): Mention[] {
  const language = block.fence?.language ?? "";
  const tree = SHELL.test(language) || PLAIN.test(language) ? treeMentions(block) : undefined;
  if (tree) return tree;
  const files = fileComments(block);
  const quotes = quoteMentions(block, files[0] ?? lastFile);
  return [
    ...files,
    ...quotes,
    ...(SHELL.test(language) || PLAIN.test(language) ? commands(block, SHELL.test(language)) : []),
  ];
}

/** A comment that is only a path names the file that the code belongs in. */
function fileComments(block: Block): PathMention[] {
  return block.text.split("\n").flatMap((text, offset): PathMention[] => {
    const subject = text.length < 300 ? FILE_COMMENT.exec(text)?.[1] : undefined;
    const token = subject === undefined ? undefined : parsePath(subject);
    if (!subject || !token) return [];
    return [
      {
        kind: "path",
        subject,
        line: block.line + offset,
        ...reading("create", false, "it heads a code block"),
        path: token.path,
        ranges: token.ranges,
      },
    ];
  });
}

function commands(block: Block, certainlyShell: boolean): Mention[] {
  const around = (): Reading => readAside(block) ?? PASSING;
  const mentions: Mention[] = [];
  let heredoc: string | undefined;
  for (const [offset, text] of block.text.split("\n").entries()) {
    if (heredoc !== undefined) {
      if (text.trim() === heredoc) heredoc = undefined;
      continue;
    }
    heredoc = /<<-?\s*["']?(\w+)/.exec(text)?.[1];
    if (text.length < 1000) mentions.push(...shellMentions(text, block.line + offset, around));
  }
  if (certainlyShell) return mentions;
  // Untagged code may be output or prose, in which "make sure" and "task one" are not commands.
  const isCommand = (mention: Mention) =>
    mention.kind === "command" &&
    (mention.subject.includes(" run ") ||
      block.text.split("\n")[mention.line - block.line]?.trim().replace(/^\$ /, "") === mention.subject);
  return mentions.map((mention) =>
    isCommand(mention) || mention.intent === "create" ? mention : { ...mention, intent: "possible", firm: false },
  );
}
