import type { CommandReference } from "../types.js";
import { ENGLISH } from "../wording/commands.js";
import { type Arguments, hasFlag, PACKAGE_MANAGER_FLAGS, PNPM_FLAGS, readArguments, valuesOf } from "./arguments.js";
import { enter } from "./parse.js";
import type { Command, Word } from "./types.js";

type Runner = CommandReference["runner"];
type Invocation = Pick<CommandReference, "runner" | "onlyScript" | "folders" | "workspaces" | "file" | "next"> & {
  scripts: Word[];
};

interface TaskRunner {
  takesValue: RegExp;
  /** Flags with which it runs nothing. */
  idle: RegExp;
  folder: RegExp;
  file: RegExp;
  /** Its further operands are more tasks, not the first one's arguments. */
  many?: boolean;
}

const TASK_RUNNERS: Partial<Record<string, TaskRunner>> = {
  make: {
    takesValue: /^(?:-[CfIoWE]|--(?:directory|file|makefile|include-dir|old-file|new-file|what-if|eval))$/,
    idle: /^(?:-[hv]|--(?:help|version))$/,
    folder: /^(?:-C|--directory)$/,
    file: /^(?:-f|--(?:make)?file)$/,
    many: true,
  },
  just: {
    takesValue: /^(?:-[dfE]|--(?:justfile|working-directory|shell(?:-arg)?|dotenv-\w+|color|command-color|tempdir))$/,
    idle: /^(?:-[lsceghV]|--(?:list|show|command|completions|choose|dump|edit|evaluate|fmt|init|summary|global-justfile|allow-missing|help))$/,
    folder: /^$/,
    file: /^(?:-f|--justfile)$/,
  },
  task: {
    takesValue: /^(?:-[dtoCI]|--(?:dir|taskfile|output|concurrency|interval|sort|timeout))$/,
    idle: /^(?:-[ighla]|--(?:init|global|help|completion|list(?:-all)?))$/,
    folder: /^(?:-d|--dir)$/,
    file: /^(?:-t|--taskfile)$/,
    many: true,
  },
  mise: {
    takesValue: /^(?:-[CEjost]|--(?:cd|env|jobs|output|shell|tool|timeout))$/,
    idle: /^(?:-h|--help)$/,
    folder: /^(?:-C|--cd)$/,
    file: /^$/,
  },
};

/** Subcommands that the package managers have themselves. */
const BUILT_IN =
  /^(?:add|install|i|ci|remove|rm|uninstall|up|update|upgrade(?:-interactive)?|exec|dlx|x|create|init|(?:un)?link|pack|publish|audit|outdated|why|list|ls|info|view|pm|version|config|cache|store|workspaces?|dedupe|prune|rebuild|patch(?:-\w+)?|deploy|setup|env|fetch|import|licenses|approve-builds|global|set|npm|node|bin|root|plugin|explain|constraints|login|logout|help|doctor|repl)$/;

/** The scripts or targets that a command runs, and where it looks for them. */
export function readInvocation({ words: [program, ...words], folders }: Command): Invocation | undefined {
  const runner = program?.text as Runner;
  if (/^(?:npm|pnpm|yarn|bun)$/.test(runner)) return packageScript(runner, words, folders);
  const syntax = Object.hasOwn(TASK_RUNNERS, runner) ? TASK_RUNNERS[runner] : undefined;
  if (!syntax) return undefined;
  // `just --set NAME VALUE` is the one flag with two values.
  const own = words.filter((_, at) => words[at - 1]?.text !== "--set" && words[at - 2]?.text !== "--set");
  const given = readArguments(own, syntax.takesValue);
  const operands = given.operands.filter(({ text }) => !/^\w+=|^\d+$/.test(text));
  if (hasFlag(given, syntax.idle) || (runner === "mise" && !/^r(?:un)?$/.test(operands.shift()?.text ?? "")))
    return undefined;
  const sentence = operands.findIndex(({ text }) => ENGLISH.test(text) || !/^[\w:./-]+$/.test(text));
  const scripts = operands.slice(0, sentence < 0 ? undefined : sentence).slice(0, syntax.many ? undefined : 1);
  const file = valuesOf(given, syntax.file)[0]?.text;
  return {
    runner,
    scripts,
    onlyScript: true,
    folders: movedBy(given, syntax.folder, folders),
    file,
    next: operands[1]?.text,
  };
}

function packageScript(runner: Runner, words: Word[], folders: string[]): Invocation | undefined {
  const takesValue = runner === "pnpm" ? PNPM_FLAGS : PACKAGE_MANAGER_FLAGS;
  const opening = readArguments(words, takesValue).operands.map(({ text }) => text);
  const workspace = runner === "yarn" && opening[0] === "workspace" ? opening.splice(0, 2).slice(1) : [];
  const ran = /^run(?:-script)?$/.test(opening[0] ?? "");
  const position = 2 * workspace.length + Number(ran);
  // Only npm takes flags of its own after the script's name.
  const given = readArguments(words, takesValue, runner === "npm" ? undefined : position + 1);
  const script = given.operands[position];
  if (!script || /\.[cm]?[jt]sx?$/.test(script.text) || words.some(({ text }) => text === "--if-present"))
    return undefined;
  if (!ran && !runsWithoutRun(runner, script.text)) return undefined;

  const selects = runner === "npm" ? /^(?:-w|--workspace)$/ : /^(?:-F|--filter)$/;
  const all = hasFlag(given, /^(?:-r|-ws|--recursive|--workspaces)$/) ? ["*"] : [];
  const workspaces = [...workspace, ...valuesOf(given, selects).map(({ text }) => text)];
  const atRoot = runner !== "npm" && hasFlag(given, /^(?:-[wT]|--workspace-root|--top-level)$/);
  return {
    runner,
    scripts: [script],
    // The others run installed programs under the same words, but no program has a colon in its name.
    onlyScript: runner === "npm" || (runner === "pnpm" && ran) || script.text.includes(":"),
    folders: atRoot ? [""] : movedBy(given, /^(?:-C|--prefix|--cwd|--dir)$/, folders),
    workspaces: workspaces.length > 0 ? workspaces : all,
  };
}

function runsWithoutRun(runner: Runner, script: string): boolean {
  if (runner === "npm") return script === "test" || script === "start";
  return !BUILT_IN.test(script) && !(runner === "bun" && (script === "test" || script === "build"));
}

const movedBy = (given: Arguments, flag: RegExp, folders: string[]) =>
  valuesOf(given, flag).reduce(
    (from, { text, expands }) => from.map((folder) => (expands ? "$" : enter(folder, text))),
    folders,
  );
