import { posix } from "node:path";
import { forEachChild, type Command as Node, type ParsedScript, parse, type SyntaxNode, type Word } from "unbash";
import { unique } from "../../core/collections.js";

export interface ShellWord {
  /** Without quotes and escapes. */
  text: string;
  /** Its offsets in the script, inside its quotes. */
  start: number;
  end: number;
  /** The shell puts something else in its place: it holds a variable, a substitution or braces. */
  expands?: boolean;
}

export interface ShellCommand {
  /** The program and its arguments, without what only launches it, such as `sudo` or `timeout 60`. */
  words: ShellWord[];
  /** The variables set for it, as `NAME=value`. */
  variables: string[];
  /** The files that its output is redirected to. */
  writes: ShellWord[];
  /**
   * Where it runs, from where the script starts; for a `cd`, where that leads. The first is what a shell would do.
   * People also write each line as if it started afresh, which gives the others. One that is not known starts with `$`.
   */
  folders: string[];
  /** The script allows for its failure, or runs it only on a condition. */
  optional: boolean;
}

const MAX_FOLDERS = 4;
/** Programs that run their operands, with the flags of theirs that take a value. */
const LAUNCHERS = new Map([
  ["sudo", /^-[ugp]$/],
  ["env", /^-u$/],
  ["timeout", /^-[sk]$/],
  ["nice", /^-n$/],
  ["xargs", /^-[InPLdE]$/],
  ...["time", "nohup", "exec", "cross-env"].map((name) => [name, /^$/] as const),
]);
const LITERAL_PARTS = /^(Literal|SingleQuoted|AnsiCQuoted|Glob)$/;

/** Every simple command of a script, in order. Here-documents and quoted text hold none. Reading may end at `errorAt`. */
export function parseShell(script: string, from = [""]): { commands: ShellCommand[]; errorAt?: number } {
  const commands: ShellCommand[] = [];
  let folders = from;
  let atLineStart = from;

  function visit(node: SyntaxNode, optional: boolean): void {
    const before = folders;
    if (node.type === "Command") addCommand(node, optional);
    else if (node.type === "AndOr") {
      // `a || exit 1` allows for nothing.
      const rescued = node.operators.findLastIndex((joint, at) => joint === "||" && !exits(node.commands[at + 1]));
      for (const [at, part] of node.commands.entries())
        visit(part, optional || (rescued >= 0 && at <= rescued + 1 && !isCd(part)));
    } else if (node.type === "Redirected") {
      visit(node.command, optional);
      commands.at(-1)?.writes.push(...writtenBy(node));
    } else if (node.type !== "Script" || node.source === undefined) {
      const negated = node.type === "Pipeline" && node.prefixes.some(({ type }) => type === "Negation");
      const conditional = /^(If|While|Case|Function)$/.test(node.type);
      forEachChild(node, (child) => visit(child, optional || negated || conditional));
    }
    if (node.type === "Subshell" || node.type === "Script") folders = before;
  }

  function addCommand(node: Node, optional: boolean): void {
    forEachChild(node, (child) => visit(child, optional));
    const variables = node.prefix.flatMap((item) => (item.type === "Assignment" ? item.text : []));
    const all = [...(node.name ? [node.name] : []), ...node.args].map((word) =>
      word.type === "Word" ? wordOf(word) : { text: word.text, start: word.pos, end: word.end },
    );
    const words = withoutLaunchers(all, variables);
    if (/^(cd|pushd|popd)$/.test(words[0]?.text ?? "")) folders = after(words, folders, folders === atLineStart);
    const writes = writtenBy(node);
    if (words.length + writes.length > 0) commands.push({ words, variables, writes, folders, optional });
  }

  const tree: ParsedScript = parse(script);
  for (const statement of tree.commands) {
    const start = folders;
    atLineStart = start;
    visit(statement, false);
    // A `cd` on a line of its own is meant to last. That of `cd web && npm test` is often forgotten.
    const endsLine = /^[^\n;]*\n/.test(script.slice(statement.end, statement.end + 200));
    if (endsLine && !isCd(statement.command)) folders = unique([...folders, ...start]).slice(0, MAX_FOLDERS);
  }
  return { commands, errorAt: tree.errors?.[0]?.pos };
}

const isCd = (node: SyntaxNode) => node.type === "Command" && /^(cd|pushd|popd)$/.test(node.name?.value ?? "");

function exits(node: SyntaxNode | undefined): boolean {
  if (node?.type === "Command") return node.name?.value === "exit" && node.args[0]?.text !== "0";
  return (node?.type === "BraceGroup" || node?.type === "Subshell") && exits(node.body.commands.at(-1)?.command);
}

function wordOf({ text, value, pos, end, parts = [] }: Word): ShellWord {
  const quote = Number(/^(["']).*\1$/s.test(text));
  const expands = parts
    .flatMap((part) => (part.type === "DoubleQuoted" ? part.parts : part))
    .some(({ type }) => !LITERAL_PARTS.test(type));
  // In `src\cart.ts` and `C:\shop`, the backslash is no escape.
  const windows = /^[\w.:-]+(\\[\w.-]+)+(\\|::[\w:]+)?$/.test(text);
  return { text: windows ? text : value, start: pos + quote, end: end - quote, ...(expands && { expands }) };
}

const writtenBy = ({ redirects }: Pick<Node, "redirects">): ShellWord[] =>
  redirects.flatMap((redirect) =>
    redirect.type === "Redirect" && /^(&?>>?|>\|)$/.test(redirect.operator) && redirect.target
      ? wordOf(redirect.target)
      : [],
  );

function withoutLaunchers(words: ShellWord[], variables: string[]): ShellWord[] {
  let takesValue: RegExp | undefined;
  for (let at = 0; at < words.length; at++) {
    const text = words[at]?.text ?? "";
    if (LAUNCHERS.has(text)) takesValue = LAUNCHERS.get(text);
    else if (!takesValue || !/^[-\d]|^\w+=/.test(text)) return words.slice(at);
    else if (takesValue.test(text)) at++;
    else if (/^\w+=/.test(text)) variables.push(text);
  }
  return [];
}

/** The folders after a `cd`. */
function after([program, ...rest]: ShellWord[], folders: string[], firstOnLine: boolean): string[] {
  const target = rest.find(({ text }) => !/^-./.test(text));
  if (program?.text === "popd" || target?.text === "-" || target?.text.includes("--show-toplevel")) return [""];
  if (!target || target.expands) return [target ? "$" : "~"];
  const starts = firstOnLine && !target.text.startsWith("..") ? [...folders, ""] : folders;
  return unique(starts.map((folder) => enter(folder, target.text))).slice(0, MAX_FOLDERS);
}

/** Whether a folder is given from somewhere else than the script's start: a root, a home or a variable. */
export const isAbsolute = (folder: string): boolean => /^(?:[/~$]|[A-Za-z]:)/.test(folder);

/** Where a path leads from a folder. The script's start is the empty string. */
export function enter(folder: string, written: string): string {
  const path = written.replaceAll("\\", "/");
  if (folder === "$" && !isAbsolute(path)) return folder;
  return (isAbsolute(path) ? path : posix.join(folder, path)).replace(/^\.\/?$|(?<=.)\/$/, "");
}
