import type { Operator } from "../config/operator.js";
import { describeError } from "../core/errors.js";
import { pathInside, readStandardInput } from "./files.js";
import { findRepository } from "./git-folder.js";
import { type Answer, agentOf } from "./hook/agents.js";
import { type Decision, type HookEvent, parsePayload } from "./hook/event.js";
import { fingerprint, Session } from "./hook/session.js";
import { print, printError } from "./terminal.js";

/** Answers one event of a coding agent's hook protocol, and gives the exit code. */
export async function hook(operator: Operator): Promise<number> {
  const { output, error, code = 0 } = await answerEvent(await readStandardInput(), operator);
  if (output) print(JSON.stringify(output));
  if (error !== undefined) printError(error);
  return code;
}

export async function answerEvent(input: string, operator: Operator): Promise<Answer> {
  const payload = parsePayload(input);
  const agent = agentOf(payload);
  try {
    const event = await agent.read(payload);
    return agent.answer(event ? await decide(event, operator) : {}, event?.gate, payload);
  } catch (error) {
    return agent.fail(`plan-critic could not run: ${describeError(error)}`);
  }
}

async function decide(event: HookEvent, operator: Operator): Promise<Decision> {
  const touched = [...event.written, ...event.removed];
  const mayPlan = touched.some((file) => /\.(md|mdx|markdown)$/i.test(file));
  if (event.gate === "feedback" && !mayPlan) return {};
  const folder = await findRepository(event.cwd);
  if (!folder || folder.bare) return {};
  const { git, gitDir } = folder;

  // This runs before every edit, so the critics are loaded only when the last answer may no longer hold.
  const session = Session.open(gitDir, event.sessionId);
  const isWork = event.gate === "calibration" && !mayPlan;
  const isOurs = (file: string) => pathInside(git.dir, file) !== undefined || pathInside(file, git.dir) !== undefined;
  if (isWork && !event.untraced && !touched.some(isOurs)) return {};
  const seen = isWork ? await fingerprint(git, session) : undefined;
  if (seen !== undefined && seen === session.state.cleared) return {};

  const decision = await (await import("./hook/gates.js")).runGate(event, git, session, operator);
  if (event.gate === "calibration") session.state.cleared = decision.block === undefined ? seen : undefined;
  session.save();
  return decision;
}
