import type { Block } from "../types.js";
import { codeSpans, type Span } from "./spans.js";

export interface Command {
  words: Span[];
  /** The code span or block that it stands in. */
  script: Span;
  /** It stands in prose with no backticks, so its end is a guess. */
  unmarked: boolean;
}

const SCRIPT_LANGUAGE =
  /^(?:bash|sh|shell|zsh|fish|console|terminal|powershell|ps1|pwsh|cmd|dockerfile|docker|makefile|make|ya?ml|text|txt|plain|plaintext|)$/;
const TOKEN = /(?<=^|\s)#.*|&&|[;|&\n()]|(?:"[^"\n]*"|'[^'\n]*'|[^\s;|&()])+/g;
const HERE_DOCUMENT = /(<<-?\s?["']?(\w+).*)([\s\S]*?(?:\n[ \t]*\2\b|$))/g;
const MESSAGE = /(?<=\s-m )"[^"]*"/g;
const UNMARKED = /(?<=\b[Rr]un:? |[:：] )[a-z][a-z\d]+ (?:(?![.,:!?](?:\s|$))[ !#-&*-_a-~])+/g;

/** The shell commands of a block, each split into words that keep their place. */
export function commandsIn(block: Block): Command[] {
  const read = (scripts: Span[], unmarked = false) =>
    scripts.flatMap((script) => split(script).map((words) => ({ words, script, unmarked })));
  if (block.kind === "code") {
    return SCRIPT_LANGUAGE.test(block.fence?.language ?? "") ? read([{ text: onlyCode(block.text), start: 0 }]) : [];
  }
  const prose = block.text.replace(/`[^`]*`/g, (span) => "`".repeat(span.length));
  const unmarked = [...prose.matchAll(UNMARKED)].map(({ 0: text, index }) => ({ text, start: index }));
  return [...read(codeSpans(block)), ...read(unmarked, true)];
}

/** Blanks the text that a script writes, such as a file or a commit message, and joins continued lines. */
function onlyCode(script: string): string {
  const blank = (text: string) => text.replace(/[^\n]/g, " ");
  return script
    .replace(HERE_DOCUMENT, (_, opening, _end, body) => opening + blank(body))
    .replace(MESSAGE, blank)
    .replaceAll("\\\n", "  ");
}

function split({ text, start }: Span): Span[][] {
  const commands: Span[][] = [[]];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const quoted = /^(["']).*\1$/.test(token);
    if (/^[#;|&\n()]/.test(token)) commands.push([]);
    else commands.at(-1)?.push({ text: quoted ? token.slice(1, -1) : token, start: start + index + Number(quoted) });
  }
  return commands.filter((words) => words.length > 1);
}
