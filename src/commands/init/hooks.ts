import { realpathSync } from "node:fs";
import { basename } from "node:path";
import * as z from "zod";
import { validate } from "../../config/validate.js";
import { CouldNotRun, describeError } from "../../core/errors.js";
import { pathInside } from "../files.js";

interface Setup {
  path: string;
  /** One entry for each gate, so that a team can delete the ones that it does not want. */
  gates: [event: string, matcher?: string][];
  /** What a new file starts with. */
  start?: object;
  entry(command: string, matcher?: string): object;
  /** How a hook's shell finds the top of the repository. */
  top: string;
}

const around = (before: string, after: string, tools: string, stop: string): Setup["gates"] => [
  [before, tools],
  [after, tools],
  [stop],
];
const nested = (command: string, matcher?: string) => ({ matcher, hooks: [{ type: "command", command }] });
const TOP = "$(git rev-parse --show-toplevel)";

export const SETUPS = {
  claude: {
    path: ".claude/settings.json",
    gates: [
      ["PreToolUse", "ExitPlanMode"],
      ...around("PreToolUse", "PostToolUse", "Edit|MultiEdit|Write|NotebookEdit|Bash|PowerShell", "Stop"),
    ],
    entry: nested,
    top: "$CLAUDE_PROJECT_DIR",
  },
  codex: {
    path: ".codex/hooks.json",
    gates: around("PreToolUse", "PostToolUse", "apply_patch|Bash", "Stop"),
    entry: nested,
    top: TOP,
  },
  gemini: {
    path: ".gemini/settings.json",
    gates: [
      ["BeforeTool", "exit_plan_mode"],
      ...around("BeforeTool", "AfterTool", "write_file|replace|run_shell_command", "AfterAgent"),
    ],
    entry: nested,
    top: TOP,
  },
  cursor: {
    path: ".cursor/hooks.json",
    gates: around("preToolUse", "postToolUse", "Write|Delete|Shell", "stop"),
    start: { version: 1 },
    entry: (command, matcher) => ({ matcher, command }),
    top: TOP,
  },
  copilot: {
    path: ".github/hooks/plan-critic.json",
    gates: around("preToolUse", "postToolUse", "create|edit|apply_patch|bash|powershell", "agentStop"),
    start: { version: 1 },
    // Where plan-critic is not installed, as in the cloud agent, a failing hook would deny every edit.
    entry: (command, matcher) => ({ type: "command", matcher, command: `${command}; exit 0` }),
    top: TOP,
  },
} satisfies Record<string, Setup>;

const handlerSchema = z.looseObject({ command: z.string().optional() });
const entrySchema = handlerSchema.extend({ matcher: z.string().optional(), hooks: z.array(handlerSchema).optional() });
const settingsSchema = z.looseObject({ hooks: z.record(z.string(), z.array(entrySchema)).optional() });

/** The command that runs this installation from a hook, in the form that suits most of a team. */
export function hookCommand({ top }: Setup, dir: string, script = process.argv[1] ?? ""): string {
  const inside = pathInside(dir, script);
  if (inside !== undefined) return `node "${top}/${inside}" hook`;
  return basename(script) === "plan-critic" ? "plan-critic hook" : `node "${realpathSync(script)}" hook`;
}

/** An agent's settings with our hooks added. All that was there stays, in its order. */
export function withHooks({ path, gates, start, entry }: Setup, existing: string | undefined, command: string): string {
  let settings: z.infer<typeof settingsSchema>;
  try {
    settings = JSON.parse(existing?.trim() || "{}");
  } catch (error) {
    throw new CouldNotRun(
      `${path} is not valid JSON (${describeError(error)}). Mend it, or name the other agents after --hooks. Nothing was written.`,
    );
  }
  validate(settingsSchema, settings, path);

  const hooks = settings.hooks ?? {};
  const isOurs = ({ command: other = "" }) => other.startsWith(command) || /plan-critic.* hook\b/.test(other);
  // An entry of ours stands for its gate, whatever tools the team has given it or taken from it.
  const overlap = (a = "", b = "") => a === b || a.split("|").some((tool) => b.split("|").includes(tool));
  const missing = gates.filter(
    ([event, matcher]) =>
      !hooks[event]?.some((one) => overlap(one.matcher, matcher) && (one.hooks ?? [one]).some(isOurs)),
  );
  if (existing !== undefined && missing.length === 0) return existing;
  for (const [event, matcher] of missing) hooks[event] = [...(hooks[event] ?? []), { ...entry(command, matcher) }];
  return `${JSON.stringify({ ...start, ...settings, hooks }, null, /^[ \t]+/m.exec(existing ?? "")?.[0] ?? 2)}\n`;
}
