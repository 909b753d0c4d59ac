import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/commands/hook/event.ts
import { resolve } from "node:path";

// src/commands/hook/shell-risk.ts
var RISKY = [
  /^(rm|rmdir|mv|cp|tee|dd|truncate|shred|chmod|chown|ln|patch)\b/,
  /^(sed|perl)\b.*\s(-\w*i|--in-place)/,
  /^find\b.*\s-(delete|exec)\b/,
  /^git( -C \S+)? (commit|push|reset|clean|rebase|merge|apply|restore|rm|mv|revert|cherry-pick|checkout (\S+ )?--)(\s|$)/,
  /^(npm|pnpm|yarn|bun|pip3?|uv|poetry|cargo|go) (add|remove|uninstall|publish|get|(install|i) +[^-\s])/,
  /^(kubectl|helm|terraform|pulumi) (apply|delete|destroy|upgrade|install|up)\b/,
  /^(?!(grep|rg|cat|ls|git|echo|head|tail|find|sed|cd)\b).*[\s:](migrate|deploy)(\s|:|$)/
];
var REDIRECT = /(?<![\d&=-])>>?\s*(?!&|\/dev\/|\/tmp\/)(\S+)/;
var HEREDOC = /(<<-?\s*(["']?)(\w+)\2.*)\n[\s\S]*?^\s*\3$/gm;
function readShell(command) {
  const steps = command.replace(HEREDOC, "$1").replace(
    /"([^"]*)"|'([^']*)'/g,
    (_, double, single) => /^[^\s>;|&]*$/.test(double ?? single) ? double ?? single : "text"
  ).split(/&&|\|\||[;|\n]/).map((step) => step.trim().replace(/^(?:[({]\s*|(?:sudo|xargs(?: -\S+)*|\w+=\S*)\s+)+/, ""));
  const risky = steps.filter((step) => REDIRECT.test(step) || RISKY.some((pattern) => pattern.test(step)));
  const written = risky.map(
    (step) => REDIRECT.exec(step)?.[1] ?? (/^(sed|perl|tee)\b/.test(step) ? step.replace(/\s*<<.*/, "").split(/\s+/).at(-1) : void 0)
  );
  const markdown = written.filter((file) => /\.md$/i.test(file ?? ""));
  return { risky: risky.length > 0, markdown: markdown.length === written.length ? markdown : [] };
}

// src/commands/hook/event.ts
var EDIT_TOOLS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var textOf = (value) => typeof value === "string" && value.trim() !== "" ? value : void 0;
var malformed = (cause) => new CouldNotRun(
  `The hook's input ${cause}. It expects a Claude Code hook event as JSON on standard input. Nothing was blocked.`
);
function parseEvent(input) {
  let data;
  try {
    data = JSON.parse(input);
  } catch {
    throw malformed(input.trim() === "" ? "is empty" : "is not JSON");
  }
  if (!isRecord(data) || !textOf(data.hook_event_name)) throw malformed('has no "hook_event_name"');
  const context = { sessionId: textOf(data.session_id) ?? "", cwd: textOf(data.cwd) ?? process.cwd() };
  if (data.hook_event_name === "Stop") return { ...context, gate: "delivery" };
  if (data.hook_event_name !== "PreToolUse") return void 0;
  const { tool_name: tool, tool_input: given } = data;
  if (typeof tool !== "string" || !isRecord(given)) throw malformed('has no "tool_name" and "tool_input"');
  if (tool === "ExitPlanMode")
    return { ...context, gate: "presentation", text: textOf(given.plan), file: textOf(given.planFilePath) };
  if (tool === "Bash") {
    const command = textOf(given.command);
    if (command === void 0) throw malformed('has no "command" for Bash');
    const { risky, markdown } = readShell(command);
    return risky ? { ...context, gate: "calibration", markdown: markdown.map((file2) => resolve(context.cwd, file2)) } : void 0;
  }
  if (!EDIT_TOOLS.includes(tool)) return void 0;
  const written = textOf(given.file_path) ?? textOf(given.notebook_path);
  if (written === void 0) throw malformed(`has no "file_path" for ${tool}`);
  const file = resolve(context.cwd, written);
  return { ...context, gate: "calibration", file, markdown: /\.md$/i.test(file) ? [file] : [] };
}

export {
  EDIT_TOOLS,
  parseEvent
};
