import { isSpannedPath } from "../references/path-token.js";
import type { Block } from "../types.js";
import { BEFORE_COMMAND, COMMAND_TAG, CONTRACTION } from "../wording/commands.js";
import { PLAIN_LANGUAGE, SHELL_LANGUAGE } from "../wording/snippets.js";

/** A stretch of a block that may be shell. */
export interface Script {
  /** Of the same length as what is written, with all but shell blanked. */
  text: string;
  /** Its offset in the block. */
  start: number;
  /**
   * `marked`: a shell fence, a prompt or a code span. `bare`: a line of a tag such as `<verify>` or of an untagged
   * fence, or what follows "Run". `prose`: other running text. `file`: a Dockerfile, Makefile or workflow.
   */
  form: "marked" | "bare" | "prose" | "file";
}

const FILE_LANGUAGE = /^(?:dockerfile|docker|makefile|make|ya?ml)$/;
/** Programs whose names are no words of a sentence. */
const TOOLS = "npm|npx|pnpm|yarn|bunx?|uvx?|poetry|pip[3x]?|pytest|cargo|python3?|go(?= (?:test|get|install|run) )";
const IN_PROSE = new RegExp(
  String.raw`(?<![\w./@-])(?:cd \S+ && (?=\w)|(?:${TOOLS}|make|mise) )(?:(?![.,:!?](?:\s|$))[ !#-&*-_a-{}~])+`,
  "g",
);
const OPENS_LINE = new RegExp(
  String.raw`^(?:\(|\w+=\S* )*(?:cd|${TOOLS}|make|just|task|mise|node|tsx|bash|sh|grep|rg|test|ls|cat|git|go|docker|timeout|!|\./\S+) `,
);
const PROMPT = /^[ \t]*(?:[$%❯]|PS[^>\n]*>) /;

const blank = (text: string) => text.replace(/[^\n]/g, " ");
/** `<branch name>` would be two redirections. As a variable, it is a word that claims nothing. */
const withoutPlaceholders = (text: string) =>
  text.replace(/(?<!<)<[A-Za-z][\w ./|-]*(?<! )>/g, (match) => "$".padEnd(match.length, "_")).replace(CONTRACTION, "_");

/** Where a block holds commands. */
export function scriptsIn(block: Block): Script[] {
  const scripts = block.kind === "code" ? fenced(block) : inline(block);
  return scripts.map((script) => ({ ...script, text: withoutPlaceholders(script.text) }));
}

function fenced({ text, fence }: Block): Script[] {
  const language = fence?.language ?? "";
  if (FILE_LANGUAGE.test(language))
    return [{ text: text.replace(/^[ \t]*(?:RUN |@|(?:- )?run: |- )/gm, blank), start: 0, form: "file" }];
  if (!SHELL_LANGUAGE.test(language) && !PLAIN_LANGUAGE.test(language)) return [];
  const lines = text.split("\n");
  if (!lines.some((line) => PROMPT.test(line))) {
    const form = SHELL_LANGUAGE.test(language) ? "marked" : "bare";
    return [{ text: text.replace(/^[ \t]*> /gm, blank), start: 0, form }];
  }
  // Where there are prompts, the other lines are output.
  const typed = lines.map((line, index) =>
    PROMPT.test(line) || lines[index - 1]?.endsWith("\\") ? line.replace(PROMPT, blank) : blank(line),
  );
  return [{ text: typed.join("\n"), start: 0, form: "marked" }];
}

function inline({ text, leads }: Block): Script[] {
  const tagged = leads.some((lead) => COMMAND_TAG.test(lead));
  if (tagged && OPENS_LINE.test(text) && !text.includes("`")) return [{ text, start: 0, form: "bare" }];
  const spans = [...text.matchAll(/`([^`]+)`/g)].flatMap(({ 1: code = "", index }): Script[] =>
    /^\s*\(?[^\s(]+\s/.test(code) && !isSpannedPath(code.trim())
      ? [{ text: code.replace(/^[$>] /, blank), start: index + 1, form: "marked" }]
      : [],
  );
  const prose = text.replace(/`[^`]*`/g, (span) => "`".repeat(span.length));
  const unmarked = [...prose.matchAll(IN_PROSE)].map(({ 0: words, index: start }): Script => {
    const before = prose.slice(Math.max(0, start - 12), start);
    const given = BEFORE_COMMAND.test(before) || (tagged && /(?:^|\n)$/.test(before));
    return { text: words, start, form: given ? "bare" : "prose" };
  });
  return [...spans, ...unmarked].sort((a, b) => a.start - b.start);
}
