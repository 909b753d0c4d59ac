import { readAt } from "../reading/read-at.js";
import { isOwnVoice, MENTIONED, reading, supposed } from "../reading/reading.js";
import { readLead } from "../reading/voice.js";
import { lineAt } from "../sections.js";
import type { Block, Reading } from "../types.js";
import { ENGLISH } from "../wording/commands.js";
import { enter, parseShell, type ShellCommand, type ShellWord } from "./parse.js";
import { type Script, scriptsIn } from "./scripts-in.js";
import { readTestRun } from "./test-runs.js";
import type { Command } from "./types.js";

/** A block that needs more lines blanked than this is not shell. */
const MAX_REPAIRS = 8;
const OUTSIDE = /^\.\.(?:\/|$)|^\/(?:private\/)?(?:tmp|var|etc|usr)\b/;

/** Reads the commands of a plan's blocks, given in order: a clone made in one block is a clone in the next. */
export function commandReader(): (block: Block) => Command[] {
  const clones: string[] = [];
  return (block) => {
    let folders = [""];
    return scriptsIn(block).flatMap((script) => {
      const commands = parse(script.text, folders, block.kind === "code" || script.form !== "marked");
      const last = commands.at(-1);
      if (!last) return [];
      // "`cd web`, then `npm test`".
      if (last.words[0]?.text === "cd") folders = last.folders;
      const said = readScript(block, script);
      return commands.map((command) => {
        clones.push(...clonedBy(command));
        return place(block, script, command, inFolder(said, command, clones));
      });
    });
  };
}

/** The parser stops at an error, so a line that is not shell, such as pasted output, is left out. */
function parse(script: string, folders: string[], repair: boolean): ShellCommand[] {
  let text = script;
  for (let repairs = 0; repairs <= (repair ? MAX_REPAIRS : 0); repairs++) {
    const { commands, errorAt } = parseShell(text, folders);
    if (errorAt === undefined) return commands;
    const at = Math.min(errorAt, text.trimEnd().length - 1);
    const [start, end] = [text.lastIndexOf("\n", at - 1) + 1, `${text}\n`.indexOf("\n", at)];
    // In "npm test (takes a minute)", what comes before the bracket stands.
    const aside = text.slice(start, end).lastIndexOf(" (");
    const from = start + Math.max(0, aside);
    text = text.slice(0, from) + " ".repeat(end - from) + text.slice(end);
  }
  return [];
}

/** Running a thing presupposes it, whatever verb comes before, unless the plan doubts it or adds it. */
function readScript(block: Block, { text, start }: Script): Reading {
  const found =
    block.kind === "code" ? { ...MENTIONED, ...readLead(block) } : readAt(block, start, start + text.length, "command");
  const doubted = !(isOwnVoice(found) || found.voice === "mentioned") || (found.action === "create" && found.explicit);
  return doubted ? found : reading("use", { kind: "run" }, true);
}

function inFolder(said: Reading, { folders: [folder = ""], optional }: ShellCommand, clones: string[]): Reading {
  if (OUTSIDE.test(folder) || clones.some((clone) => `${folder}/`.startsWith(`${clone}/`)))
    return reading("use", { kind: "phrase", word: `cd ${folder}` }, false, "attributed");
  return isOwnVoice(said) && (optional || folder === "$") ? supposed({ kind: "run" }) : said;
}

function clonedBy({ words, folders: [folder = ""] }: ShellCommand): string[] {
  if (!/^(?:git|gh repo) clone /.test(words.map(({ text }) => text).join(" "))) return [];
  const name = /([^/:]+?)(?:\.git)?\/?$/.exec(words.at(-1)?.text ?? "")?.[1];
  return name && name !== "." ? [enter(folder, name), enter(folder, words.at(-1)?.text ?? name)] : [];
}

function place(block: Block, { start, text, form }: Script, command: ShellCommand, said: Reading): Command {
  const placed = (word: ShellWord) => ({
    ...word,
    start: start + word.start,
    end: start + word.end,
    line: lineAt(block, start + word.start),
  });
  const isEnglish = (word: ShellWord) => ENGLISH.test(word.text) && !/["']/.test(text[word.end] ?? "");
  const sentence = command.words.findIndex(
    (word, at) => /^(?:\/\/|->|[—–→])$/.test(word.text) || (at > 0 && isEnglish(word)),
  );
  const runsOn = sentence >= 0 && form !== "marked";
  const words = command.words.slice(0, runsOn ? sentence : undefined).map(placed);
  const writes = command.writes.map(placed);
  const { variables, folders } = command;
  const line = (words[0] ?? writes[0])?.line ?? block.line;
  const span = { start, end: start + text.length };
  return { ...said, line, words, writes, variables, folders, form, runsOn, span, tests: readTestRun(words) };
}
