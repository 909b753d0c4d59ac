import { realpathSync } from "node:fs";
import { basename } from "node:path";
import * as z from "zod";
import { validate } from "../../config/validate.js";
import { CouldNotRun, describeError } from "../../core/errors.js";
import { pathInside } from "../files.js";
import { EDIT_TOOLS } from "../hook/event.js";

export const AGENT_SETTINGS = ".claude/settings.json";

/** One entry for each gate, so that a team can delete the ones that it does not want. */
const GATES = [
  { event: "PreToolUse", matcher: "ExitPlanMode" },
  { event: "PreToolUse", matcher: [...EDIT_TOOLS, "Bash"].join("|") },
  { event: "Stop", matcher: undefined },
];

const entrySchema = z.looseObject({
  matcher: z.string().optional(),
  hooks: z.array(z.looseObject({ command: z.string().optional() })).optional(),
});
const agentSettingsSchema = z.looseObject({ hooks: z.record(z.string(), z.array(entrySchema)).optional() });

/** The command that runs this installation from a hook, in the form that suits most of a team. */
export function hookCommand(top: string, script = process.argv[1] ?? ""): string {
  const inside = pathInside(top, script);
  if (inside !== undefined) return `node "$CLAUDE_PROJECT_DIR/${inside}" hook`;
  return basename(script) === "plan-critic" ? "plan-critic hook" : `node "${realpathSync(script)}" hook`;
}

/** The agent's settings with our hooks added. All that was there stays, in its order. */
export function withHooks(existing: string | undefined, command: string): string {
  let settings: z.infer<typeof agentSettingsSchema>;
  try {
    settings = JSON.parse(existing?.trim() || "{}");
  } catch (error) {
    throw new CouldNotRun(
      `${AGENT_SETTINGS} is not valid JSON (${describeError(error)}). Mend it, then run init again. Nothing was written.`,
    );
  }
  validate(agentSettingsSchema, settings, AGENT_SETTINGS);

  const isOurs = ({ command: other = "" }) => other === command || /plan-critic.* hook\b/.test(other);
  const missing = GATES.filter(
    ({ event, matcher }) =>
      !settings.hooks?.[event]?.some((entry) => (entry.matcher || undefined) === matcher && entry.hooks?.some(isOurs)),
  );
  if (existing !== undefined && missing.length === 0) return existing;
  const hooks = settings.hooks ?? {};
  for (const { event, matcher } of missing)
    hooks[event] = [...(hooks[event] ?? []), { matcher, hooks: [{ type: "command", command }] }];
  return `${JSON.stringify({ ...settings, hooks }, null, /^[ \t]+/m.exec(existing ?? "")?.[0] ?? 2)}\n`;
}
