import { escapeRegExp } from "../../core/text.js";
import { isOwnVoice, supposed } from "../reading/reading.js";
import { readInvocation } from "../shell/runners.js";
import type { Block, Command, CommandReference, Plan } from "../types.js";
import { ADDS_SCRIPT, ADDS_SCRIPTS, ENGLISH, WRITES_PACKAGE_JSON } from "../wording/commands.js";
import { PLACEHOLDER } from "../wording/files.js";

const SCRIPT_NAME = /^[A-Za-z](?:[\w:.-]*\w)?$/;

/** The scripts and targets that a command runs. */
export function scriptReferences(block: Block, command: Command): CommandReference[] {
  const { scripts = [], ...invocation } = readInvocation(command) ?? {};
  const { action, voice, explicit, cue, words, form } = command;
  const [program] = words;
  if (!program || !("runner" in invocation)) return [];
  return scripts.flatMap(({ text: script, end, line }, index) => {
    if (!SCRIPT_NAME.test(script) || PLACEHOLDER.test(script) || ENGLISH.test(script)) return [];
    const subject = line === program.line ? block.text.slice(program.start, end) : script;
    // Outside code, "make changes" and "npm test runs" are English.
    const isPlain = form === "marked" || (index === 0 && (subject.includes(" run ") || isWhole(block, command)));
    const said = isPlain || !isOwnVoice(command) ? { action, voice, explicit, cue } : supposed({ kind: "run" });
    return { kind: "command" as const, subject, line, ...said, ...invocation, script };
  });
}

/** Whether unmarked words can only be a command. In an untagged fence, "make small" can and "make small steps" cannot. */
function isWhole(block: Block, { form, runsOn, words }: Command): boolean {
  if (form !== "bare") return false;
  return block.kind !== "code" || (!runsOn && words.slice(2).every(({ text }) => !/^\p{L}+\W?$/u.test(text)));
}

/** The plan shows the script's definition, or names it apart from running it in a sentence that adds a script. */
export function definesScript(plan: Plan, script: string): boolean {
  const name = escapeRegExp(script);
  const shown = new RegExp(
    `["']${name}["']\\s*[:\\]]|scripts\\.${name}\\b|^[\\s+@]*(?:\\[tasks\\."?)?${name}(?:"?\\]|(?: [\\w=*+"' ]+)?:(?:\\s|$))`,
    "m",
  );
  const named = new RegExp(`(?<![\\w:-]|(?:run|make|just|task|npm|yarn|bun) )${name}(?![\\w-]|:\\w)`);
  return plan.blocks.some(({ kind, text, leads }) => {
    if (!text.includes(script)) return false;
    return (
      (shown.test(text) && (kind === "code" || text.includes(`"${script}"`))) ||
      (kind !== "code" && named.test(text) && ADDS_SCRIPT.test(`${leads.at(-1) ?? ""} ${text}`))
    );
  });
}

/** The plan adds scripts that it does not name. */
export const addsScripts = ({ blocks }: Plan): boolean =>
  blocks.some(({ kind, text }) => kind !== "code" && ADDS_SCRIPTS.test(text));

/** The plan has a tool write a package.json. */
export const scaffoldsPackage = ({ lines }: Plan): boolean => lines.some((line) => WRITES_PACKAGE_JSON.test(line));
