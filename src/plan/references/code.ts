import { reading } from "../reading/reading.js";
import { wordCount, wordsOf } from "../reading/sentence.js";
import { readAside } from "../reading/voice.js";
import { lineAt } from "../sections.js";
import type { Block, PathReference, QuoteReference, Reference, Snippet } from "../types.js";
import { ADDED_FILE } from "../wording/grammar.js";
import { FILE_COMMENT } from "../wording/samples.js";
import {
  EXCERPT_LEAD,
  findTense,
  NOT_SOURCE,
  PLAIN_LANGUAGE,
  REMOVED_LEAD,
  REWRITTEN,
  SHELL_LANGUAGE,
} from "../wording/snippets.js";
import { parsePath } from "./path-token.js";
import { treeReferences } from "./tree.js";

/** A longer introduction is about something else than what the block shows. */
const LEAD_WORDS = 10;

/** What a code block is, and what it claims. The names in source code are left to the rules that parse it. */
export function readCodeBlock(
  block: Block,
  lastFile: PathReference | undefined,
): { references: Reference[]; snippet?: Snippet } {
  const { text, line, endLine, fence } = block;
  const language = fence?.language ?? "";
  const plain = SHELL_LANGUAGE.test(language) || PLAIN_LANGUAGE.test(language);
  const added = plain || language === "diff" ? addedFiles(block) : [];
  const tree = plain && added.length === 0 ? treeReferences(block) : undefined;
  if (tree) return { references: tree };

  const files = fileComments(block);
  const file = files[0] ?? lastFile;
  const lead = wordsOf(block.leads.at(-1) ?? block.headings.at(-1) ?? "").text;
  const tense = tenseOf(lead);
  const isSource = !NOT_SOURCE.test(language);
  const isNew = file?.action === "create" && file.explicit;
  const quotable = !isNew && isSource && (language !== "" || /code|implementation/i.test(lead));
  const quotes = quotable && (tense || language === "diff") ? quoteIn(block, tense?.word ?? "diff", file) : [];

  let shows: Snippet["shows"] = tense?.role ?? "planned";
  if (!tense && (EXCERPT_LEAD.test(lead) || block.leads.includes("interfaces"))) shows = "current";
  else if (!tense && REMOVED_LEAD.test(lead)) shows = "before";
  if (readAside(block)) shows = "example";
  return {
    references: [...added, ...files, ...quotes],
    snippet: isSource ? { language, text, line, endLine, file: file?.path, shows } : undefined,
  };
}

/** A comment that is only a path names the file that the code belongs in. */
function fileComments(block: Block): PathReference[] {
  return block.text.split("\n").flatMap((text, offset): PathReference[] => {
    const subject = text.length < 300 ? FILE_COMMENT.exec(text)?.[1] : undefined;
    const token = subject === undefined ? undefined : parsePath(subject);
    if (!subject || !token) return [];
    const { path, ranges } = token;
    return [
      { kind: "path", subject, line: block.line + offset, ...reading("create", { kind: "snippet" }), path, ranges },
    ];
  });
}

function addedFiles(block: Block): PathReference[] {
  return [...block.text.matchAll(ADDED_FILE)].flatMap(({ 0: whole, 1: inDiff, 2: listed, index }): PathReference[] => {
    const subject = inDiff ?? listed ?? "";
    const token = parsePath(subject);
    const line = lineAt(block, index + whole.lastIndexOf(subject));
    const said = reading("create", { kind: "mark", word: "added" }, true);
    return token ? [{ kind: "path", subject, line, ...said, path: token.path, ranges: [] }] : [];
  });
}

/** "Current code:" and "Before:" introduce today's code. */
function tenseOf(lead: string): { role: "current" | "before"; word: string } | undefined {
  const tenses = findTense(lead);
  const [first] = tenses;
  if (!first || first.role === "planned" || tenses.some(({ role }) => role === "planned")) return undefined;
  const word = lead.slice(first.start, first.end);
  // "Before `x`:" says where new code goes.
  const isPlace = /^before$/i.test(word) && !/^\s*([:(]|$)/.test(lead.slice(first.end));
  return isPlace || wordCount(lead) > LEAD_WORDS ? undefined : { role: first.role, word };
}

/** The part of a block that is shown as it is now: all before "// after", or the removed lines of a diff. */
function quoteIn(block: Block, word: string, file: PathReference | undefined): QuoteReference[] {
  const lines = block.text.split("\n");
  const rewritten = lines.findIndex((text) => REWRITTEN.test(text));
  const code =
    block.fence?.language === "diff"
      ? lines.filter((text) => /^-(?!--)/.test(text)).map((text) => text.slice(1))
      : lines.slice(0, rewritten < 0 ? undefined : rewritten);
  const subject = code.find((text) => /\w{3}/.test(text) && !/^\s*(\/\/|#|\/\*|\*)/.test(text))?.trim();
  if (!subject) return [];
  const line = block.line + lines.findIndex((text) => text.includes(subject));
  const said = reading("use", { kind: "mark", word }, true);
  return [{ kind: "quote", subject, line, ...said, code: code.join("\n"), file: file?.path }];
}
