import { readAt } from "../reading/read-at.js";
import { isOwnVoice, reading, supposed } from "../reading/reading.js";
import { lineAt } from "../sections.js";
import type { Block, CommandReference } from "../types.js";

type Runner = CommandReference["runner"];
type Invocation = Pick<CommandReference, "kind" | "subject" | "runner" | "script" | "onlyScript" | "scope">;

const RUNNERS = /^(npm|pnpm|yarn|bun|make|just|task|mise)$/;
const SCOPE_FLAGS = /^(-w|--workspace|--filter|-F|--prefix|-C|--cwd|--dir|--directory|-d|workspace)$/;
const VALUE_FLAGS = /^(-f|--file|--justfile|-t|--taskfile|-j)$/;
/** Subcommands that the package managers have themselves. */
const BUILT_IN =
  /^(add|install|i|ci|remove|rm|up|update|upgrade|exec|dlx|x|create|init|link|pack|publish|audit|outdated|why|list|ls|info|pm|version|config|cache|store|workspaces|dedupe|prune|rebuild|patch|deploy|setup|env)$/;
const SCRIPT_NAME = /^[A-Za-z](?:[\w:.-]*\w)?$/;

/** The script or target that a command's words run, if any. `source` is the command as written. */
export function scriptReference(words: string[], source: string, folder?: string): Invocation | undefined {
  const [program = "", ...rest] = words;
  if (!RUNNERS.test(program) || rest.includes("--if-present")) return undefined;
  const runner = program as Runner;
  let scope = folder;
  const operands: string[] = [];
  for (let index = 0; index < rest.length && rest[index] !== "--"; index++) {
    const [flag = "", inline] = (rest[index] ?? "").split("=");
    const scopes =
      SCOPE_FLAGS.test(flag) &&
      !(runner === "pnpm" && flag === "-w") &&
      (operands.length === 0 || runner === "npm" || runner === "make");
    if (scopes) scope = inline ?? rest[++index];
    else if (VALUE_FLAGS.test(flag) && inline === undefined) index++;
    else if (!flag.startsWith("-") && inline === undefined) operands.push(flag.replace(/\)$/, ""));
  }

  const ran = /^run(-script)?$/.test(operands[0] ?? "") && !["make", "just", "task"].includes(runner);
  const script = operands[ran ? 1 : 0] ?? "";
  if (!SCRIPT_NAME.test(script) || /\.[cm]?[jt]sx?$/.test(script)) return undefined;
  if (!ran && !runsWithoutRun(runner, script)) return undefined;
  // yarn and bun run installed programs under the same words, but no program has a colon in its name.
  const onlyScript = runner === "yarn" || runner === "bun" || (runner === "pnpm" && !ran) ? script.includes(":") : true;
  const start = source.indexOf(program);
  const end = source.indexOf(script, source.indexOf(ran ? " run" : " ", start) + (ran ? 4 : 0)) + script.length;
  return { kind: "command", subject: source.slice(start, end), runner, script, onlyScript, scope };
}

function runsWithoutRun(runner: Runner, script: string): boolean {
  if (runner === "npm") return script === "test" || script === "start";
  if (runner === "mise" || (runner === "bun" && (script === "test" || script === "build"))) return false;
  return runner === "make" || runner === "just" || runner === "task" || !BUILT_IN.test(script);
}

/** Commands outside code spans. "make sure" is English, so only `run` makes one of these more than possible. */
export function bareScriptReferences(block: Block): CommandReference[] {
  const text = block.text.replace(/`[^`]*`/g, (span) => span.replace(/[^\n]/g, " "));
  return [...text.matchAll(/\b(?:(?:npm|pnpm|yarn|bun|mise) run|npm|make) [a-z][\w:-]*/g)].flatMap(
    ({ 0: source, index }) => {
      const invocation = scriptReference(source.split(" "), source);
      if (!invocation) return [];
      const found = readAt(block, index, index + source.length, "command");
      const plain = / run |[:-]/.test(source) || /\b[Rr]un:? $/.test(text.slice(Math.max(0, index - 6), index));
      const doubted = !plain || !(isOwnVoice(found) || found.voice === "mentioned");
      return [
        {
          ...invocation,
          line: lineAt(block, index),
          ...(doubted ? supposed({ kind: "run" }) : reading("use", { kind: "run" }, true)),
        },
      ];
    },
  );
}
