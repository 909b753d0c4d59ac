import { resolve } from "node:path";
import { CouldNotRun } from "../../core/errors.js";

/** Before a plan is shown, before a change, after a change, and at the end of a turn. */
export type Gate = "presentation" | "calibration" | "feedback" | "delivery";

/** What a tool call changes. Paths are absolute. */
export interface Effects {
  written: string[];
  removed: string[];
  /** It also changes something that is no known file, such as history or packages. */
  untraced?: boolean;
}

/** What every agent's event comes down to. */
export interface HookEvent extends Effects {
  gate: Gate;
  sessionId: string;
  cwd: string;
  /** The person's prompt that the agent is working on. */
  turn?: string;
  /** Equal for one event that reaches us through two settings files, and the form that it has this time. */
  delivery?: { at: number; form: string };
  /** The agent may write nothing but its plan. */
  planning?: boolean;
  presented?: { text?: string; file?: string };
}

/** `block` and `advise` go to the agent, and `tell` to the person. */
export interface Decision {
  block?: string;
  advise?: string;
  tell?: string;
}

export type Payload = Record<string, unknown>;

const SHELL_TOOLS = /^(bash|powershell|shell|run_shell_command)$/i;
const EDIT_TOOLS = /^(edit|multiedit|notebookedit|write|write_file|create|replace|delete|apply_patch)$/i;
const PATCHED_FILE = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+?)\s*$/gm;

export const isRecord = (value: unknown): value is Payload =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const textOf = (value: unknown) => (typeof value === "string" && value.trim() !== "" ? value : undefined);
export const malformed = (cause: string) =>
  new CouldNotRun(
    `The hook's input ${cause}. It expects a coding agent's hook event as JSON on standard input. Nothing was blocked.`,
  );

/** Payloads are checked by hand, since loading a validator would double the run's time. */
export function parsePayload(input: string): Payload {
  try {
    const data = JSON.parse(input);
    return isRecord(data) ? data : {};
  } catch {
    throw malformed(input.trim() === "" ? "is empty" : "is not JSON");
  }
}

/** Nothing for a call that only reads. `input` is the tool's arguments, or a patch. */
export async function effectsOf(tool: string, input: Payload | string, cwd: string): Promise<Effects | undefined> {
  const given = isRecord(input) ? input : { command: input };
  const command = textOf(given.command) ?? textOf(given.input) ?? textOf(given.patch);
  const isShell = SHELL_TOOLS.test(tool);
  if (!isShell && (!EDIT_TOOLS.test(tool) || command === "view")) return undefined;

  if (isShell && !/^\s*apply_patch\s/.test(command ?? "")) {
    if (command === undefined) throw malformed(`has no "command" for ${tool}`);
    const folder = textOf(given.dir_path) ?? textOf(given.working_directory) ?? textOf(given.cwd) ?? ".";
    const effects = (await import("./shell-effects.js")).shellEffects(command, resolve(cwd, folder));
    return effects.untraced || effects.written.length + effects.removed.length > 0 ? effects : undefined;
  }
  const file = textOf(given.file_path) ?? textOf(given.notebook_path) ?? textOf(given.path);
  const edits = file ? [["", tool, file]] : [...(command ?? "").matchAll(PATCHED_FILE)];
  if (edits.length === 0) throw malformed(`has no "file_path" for ${tool}`);
  const files = (removal: boolean) =>
    edits.flatMap(([, verb = "", path = ""]) => (/^delete/i.test(verb) === removal ? resolve(cwd, path) : []));
  return { written: files(false), removed: files(true) };
}
