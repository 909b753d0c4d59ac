import { resolve } from "node:path";
import { CouldNotRun } from "../../core/errors.js";
import { readShell } from "./shell-risk.js";

interface Context {
  sessionId: string;
  cwd: string;
}

export type HookEvent = Context &
  (
    | { gate: "presentation"; text?: string; file?: string }
    /** `markdown` holds the files to be written if they are all Markdown, and so may be the plan. */
    | { gate: "calibration"; file?: string; markdown: string[] }
    | { gate: "delivery" }
  );

export type Gate = HookEvent["gate"];

export const EDIT_TOOLS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const textOf = (value: unknown) => (typeof value === "string" && value.trim() !== "" ? value : undefined);
const malformed = (cause: string) =>
  new CouldNotRun(
    `The hook's input ${cause}. It expects a Claude Code hook event as JSON on standard input. Nothing was blocked.`,
  );

/** The gate that an event calls for, if any. Checked by hand, since loading a validator would double the run's time. */
export function parseEvent(input: string): HookEvent | undefined {
  let data: unknown;
  try {
    data = JSON.parse(input);
  } catch {
    throw malformed(input.trim() === "" ? "is empty" : "is not JSON");
  }
  if (!isRecord(data) || !textOf(data.hook_event_name)) throw malformed('has no "hook_event_name"');
  const context = { sessionId: textOf(data.session_id) ?? "", cwd: textOf(data.cwd) ?? process.cwd() };
  if (data.hook_event_name === "Stop") return { ...context, gate: "delivery" };
  if (data.hook_event_name !== "PreToolUse") return undefined;

  const { tool_name: tool, tool_input: given } = data;
  if (typeof tool !== "string" || !isRecord(given)) throw malformed('has no "tool_name" and "tool_input"');
  if (tool === "ExitPlanMode")
    return { ...context, gate: "presentation", text: textOf(given.plan), file: textOf(given.planFilePath) };
  if (tool === "Bash") {
    const command = textOf(given.command);
    if (command === undefined) throw malformed('has no "command" for Bash');
    const { risky, markdown } = readShell(command);
    return risky
      ? { ...context, gate: "calibration", markdown: markdown.map((file) => resolve(context.cwd, file)) }
      : undefined;
  }
  if (!EDIT_TOOLS.includes(tool)) return undefined;
  const written = textOf(given.file_path) ?? textOf(given.notebook_path);
  if (written === undefined) throw malformed(`has no "file_path" for ${tool}`);
  const file = resolve(context.cwd, written);
  return { ...context, gate: "calibration", file, markdown: /\.md$/i.test(file) ? [file] : [] };
}
