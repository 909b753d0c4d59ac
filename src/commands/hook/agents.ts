// One adapter for each agent's protocol. The payload tells which, since Copilot and Cursor also run Claude Code's hooks.
import { resolve } from "node:path";
import {
  type Decision,
  effectsOf,
  type Gate,
  type HookEvent,
  isRecord,
  malformed,
  type Payload,
  textOf,
} from "./event.js";

/** Standard output as JSON, standard error, and the exit code. */
export interface Answer {
  output?: object;
  error?: string;
  code?: number;
}

interface Agent {
  /** Nothing for an event that no gate is for. */
  read(payload: Payload): Promise<HookEvent | undefined>;
  answer(decision: Decision, gate: Gate | undefined, payload: Payload): Answer;
  /** Says that the hook could not run, and blocks nothing. */
  fail(message: string): Answer;
}

/** Codex and Gemini CLI follow Claude Code's protocol, with names of their own. */
const claude: Agent = {
  async read(payload) {
    const { hook_event_name: name, tool_name: tool, tool_input: input, session_id: id } = payload;
    if (typeof name !== "string") throw malformed('has no "hook_event_name"');
    const cwd = resolve(textOf(payload.cwd) ?? ".");
    const turn = textOf(payload.prompt_id) ?? textOf(payload.turn_id);
    const context = { sessionId: textOf(id) ?? "", cwd, turn, written: [], removed: [] };
    if (/^(Stop|AfterAgent)$/i.test(name)) return { ...context, gate: "delivery" };
    const before = /^(PreToolUse|BeforeTool)$/i.test(name);
    if (!before && !/^(PostToolUse|AfterTool)$/i.test(name)) return undefined;

    if (typeof tool !== "string" || !(isRecord(input) || typeof input === "string"))
      throw malformed('has no "tool_name" and "tool_input"');
    if (before && /^exit_?plan_?mode$/i.test(tool) && isRecord(input)) {
      // Gemini CLI gives only a name, and keeps each conversation's plans beside its folder of transcripts.
      const named = textOf(input.plan_filename);
      const inGemini = named && resolve(textOf(payload.transcript_path) ?? cwd, `../../${id}/plans`, named);
      const file = textOf(input.planFilePath) ?? textOf(input.plan_path) ?? inGemini;
      const presented = { text: textOf(input.plan), file: file && resolve(cwd, file) };
      return { ...context, gate: "presentation", presented };
    }
    const effects = await effectsOf(tool, input, cwd);
    const planning = payload.permission_mode === "plan";
    return effects && { ...context, ...effects, planning, gate: before ? "calibration" : "feedback" };
  },
  answer({ block, advise, tell }, _, { hook_event_name: hookEventName }) {
    if (block !== undefined) return { error: block, code: 2 };
    if (advise === undefined && tell === undefined) return {};
    return {
      output: { systemMessage: tell, hookSpecificOutput: advise && { hookEventName, additionalContext: advise } },
    };
  },
  fail: (error) => ({ error, code: 1 }),
};

/** Copilot denies a call on any exit code but 0. Its own events have no name, and may give arguments as JSON text. */
const copilot: Agent = {
  async read(payload) {
    const { sessionId, toolName, toolArgs, toolResult, stopReason, timestamp } = payload;
    const name = stopReason ? "Stop" : toolResult ? "PostToolUse" : toolName ? "PreToolUse" : "";
    const input = typeof toolArgs === "string" && toolArgs.startsWith("{") ? JSON.parse(toolArgs) : toolArgs;
    const own = { hook_event_name: name, session_id: sessionId, tool_name: toolName, tool_input: input };
    const event = await claude.read({ ...own, ...payload });
    return event && { ...event, delivery: { at: new Date(timestamp as number).getTime(), form: typeof timestamp } };
  },
  answer({ block, advise, tell }, gate) {
    if (block === undefined) return { output: advise ? { additionalContext: advise } : undefined, error: tell };
    if (gate === "delivery") return { output: { decision: "block", reason: block } };
    return { output: { permissionDecision: "deny", permissionDecisionReason: block } };
  },
  fail: (error) => ({ error }),
};

/** Cursor may deny a call whose hook prints no JSON, so it always gets some. An "allow" could skip its own prompt. */
const cursor: Agent = {
  async read(payload) {
    const { conversation_id: id, generation_id: turn, workspace_roots: roots, status = "completed" } = payload;
    // A person who stops the agent does not want it started again.
    if (status !== "completed") return undefined;
    const cwd = textOf(payload.cwd) ?? (Array.isArray(roots) ? roots[0] : undefined);
    return claude.read({ ...payload, session_id: id, turn_id: turn, cwd });
  },
  answer({ block, advise, tell }, gate) {
    if (block === undefined) return { output: { additional_context: advise }, error: tell };
    if (gate === "delivery") return { output: { followup_message: block } };
    return { output: { permission: "deny", user_message: block, agent_message: block } };
  },
  fail: claude.fail,
};

export function agentOf(payload: Payload): Agent {
  if ("conversation_id" in payload) return cursor;
  return "timestamp" in payload && !/^(Before|After)/.test(String(payload.hook_event_name)) ? copilot : claude;
}
