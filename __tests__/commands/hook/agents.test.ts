// The payloads have the fields that each agent was seen to send. Cursor's follow its documentation.
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { answerEvent } from "../../../src/commands/hook.js";
import { readOperator } from "../../../src/config/operator.js";
import { runCli } from "../../support/bundle.js";
import { createRepo } from "../../support/repo.js";
import { PLAN, planWith, SHOP } from "../../support/review.js";

const FALSE_PLAN = planWith("Modify `src/basket.ts`.");
async function send(payload) {
  const { output = {}, ...rest } = await answerEvent(JSON.stringify(payload), readOperator({}, true));
  return JSON.parse(JSON.stringify({ output, ...rest }));
}
const patchOf = (...paths) =>
  `*** Begin Patch\n${paths.map((path) => `*** Update File: ${path}\n@@\n-a\n+b\n`).join("")}*** End Patch\n`;

const PASSED = { output: {} };
const FLAW = expect.stringContaining("src/basket.ts");
const UNDONE = expect.stringContaining("delivery/missing");
const call = (hook_event_name, tool_name, tool_input) => ({ hook_event_name, tool_name, tool_input });
const likeClaude = (hookEventName) => ({
  denial: { output: {}, code: 2, error: FLAW },
  advice: { output: { hookSpecificOutput: { hookEventName, additionalContext: FLAW } } },
  sentBack: { output: {}, code: 2, error: UNDONE },
});
const likeCopilot = {
  denial: { output: { permissionDecision: "deny", permissionDecisionReason: FLAW } },
  advice: { output: { additionalContext: FLAW } },
  sentBack: { output: { decision: "block", reason: UNDONE } },
};

const AGENTS = {
  Codex: {
    common: (cwd) => ({ session_id: "s", turn_id: "t", cwd }),
    before: (path) => call("PreToolUse", "apply_patch", { command: patchOf(path) }),
    after: (path) => call("PostToolUse", "apply_patch", { command: patchOf(path) }),
    shell: (command) => call("PreToolUse", "Bash", { command }),
    stop: { hook_event_name: "Stop" },
    ...likeClaude("PostToolUse"),
  },
  "Gemini CLI": {
    common: (cwd) => ({ session_id: "s", timestamp: "2026-03-10T12:00:00.000Z", cwd }),
    before: (file_path) => call("BeforeTool", "replace", { file_path }),
    after: (file_path) => call("AfterTool", "write_file", { file_path }),
    shell: (command) => call("BeforeTool", "run_shell_command", { command }),
    stop: { hook_event_name: "AfterAgent" },
    ...likeClaude("AfterTool"),
  },
  Copilot: {
    common: (cwd) => ({ sessionId: "s", timestamp: 1773144000000, cwd }),
    before: (path) => ({ toolName: "edit", toolArgs: { path } }),
    after: (path) => ({ toolName: "apply_patch", toolArgs: patchOf(path), toolResult: { resultType: "success" } }),
    shell: (command) => ({ toolName: "bash", toolArgs: JSON.stringify({ command }) }),
    stop: { stopReason: "end_turn" },
    ...likeCopilot,
  },
  "Copilot, through Claude Code's settings": {
    common: (cwd) => ({ session_id: "s", timestamp: "2026-03-10T12:00:00.000Z", cwd }),
    before: (path) => call("PreToolUse", "Edit", patchOf(path)),
    after: (path) => call("PostToolUse", "Write", { path }),
    shell: (command) => call("PreToolUse", "Bash", { command }),
    stop: { hook_event_name: "Stop" },
    ...likeCopilot,
  },
  Cursor: {
    common: (top) => ({ conversation_id: "s", generation_id: "t", workspace_roots: [top], cwd: "" }),
    before: (file_path) => call("preToolUse", "Write", { file_path }),
    after: (file_path) => call("postToolUse", "Write", { file_path }),
    shell: (command) => call("preToolUse", "Shell", { command, cwd: "" }),
    stop: { hook_event_name: "stop", status: "completed", loop_count: 0 },
    denial: { output: { permission: "deny", user_message: FLAW, agent_message: FLAW } },
    advice: { output: { additional_context: FLAW } },
    sentBack: { output: { followup_message: UNDONE } },
  },
};

test.each(Object.entries(AGENTS))("%s passes through every gate in its own protocol", async (_, agent) => {
  const repo = createRepo(SHOP);
  const ask = (event) => send({ ...agent.common(repo.dir), ...event });
  expect(await ask(agent.before(PLAN))).toEqual(PASSED);
  repo.write({ [PLAN]: FALSE_PLAN });
  expect(await ask(agent.after(PLAN))).toEqual(agent.advice);
  expect(await ask(agent.before("src/cart.ts"))).toEqual(agent.denial);
  expect(await ask(agent.shell("rm src/cart.ts"))).toEqual(agent.denial);
  expect(await ask(agent.shell("ls src"))).toEqual(PASSED);
  repo.write({ [PLAN]: planWith("- [x] Create `src/codes.ts`") });
  expect(await ask(agent.before("src/cart.ts"))).toEqual(PASSED);
  expect(await ask(agent.stop)).toEqual(agent.sentBack);
});

test("a patch to the plan carries no other edit past the gate", async () => {
  const repo = createRepo({ ...SHOP, [PLAN]: FALSE_PLAN });
  const event = call("PreToolUse", "apply_patch", { command: patchOf(PLAN, "src/cart.ts") });
  expect(await send({ cwd: repo.dir, ...event })).toEqual(AGENTS.Codex.denial);
});

test("Gemini CLI presents a plan by its name alone", async () => {
  const { dir } = createRepo({ "shop/s/plans/codes.md": FALSE_PLAN });
  const event = call("BeforeTool", "exit_plan_mode", { plan_filename: "codes.md" });
  const common = {
    ...AGENTS["Gemini CLI"].common(createRepo(SHOP).dir),
    transcript_path: join(dir, "shop/chats/s.jsonl"),
  };
  expect(await send({ ...common, ...event })).toEqual(AGENTS["Gemini CLI"].denial);
});

test("Copilot is never denied for a shape or a fault, and an event sent twice counts once", async () => {
  const repo = createRepo(SHOP);
  const [own, borrowed] = [AGENTS.Copilot, AGENTS["Copilot, through Claude Code's settings"]];
  const odd = await send({ ...borrowed.common(repo.dir), ...call("PreToolUse", "Edit", { target: "a" }) });
  expect(odd).toEqual({ output: {}, error: expect.stringContaining("could not run") });
  repo.write({ [PLAN]: planWith("- [x] Create `src/codes.ts`") });
  expect(await send({ ...own.common(repo.dir), ...own.stop })).toEqual(own.sentBack);
  expect(await send({ ...borrowed.common(repo.dir), ...borrowed.stop })).toEqual(PASSED);
});

test("Cursor gets JSON even when there is nothing to say", async () => {
  const event = { ...AGENTS.Cursor.common(createRepo(SHOP).dir), ...AGENTS.Cursor.shell("ls") };
  expect(await runCli(["hook"], { input: JSON.stringify(event) })).toEqual({ code: 0, stdout: "{}\n", stderr: "" });
});

test("Cursor is not sent back to work after its user stopped it", async () => {
  const repo = createRepo(SHOP);
  repo.write({ [PLAN]: planWith("- [x] Create `src/codes.ts`") });
  expect(await send({ ...AGENTS.Cursor.common(repo.dir), ...AGENTS.Cursor.stop, status: "aborted" })).toEqual(PASSED);
});
