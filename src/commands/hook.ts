import type { Operator } from "../config/operator.js";
import { pathInside, readStandardInput } from "./files.js";
import { findRepository } from "./git-folder.js";
import { parseEvent } from "./hook/event.js";
import { fingerprint, Session } from "./hook/session.js";
import { print, printError } from "./terminal.js";

const GO_ON = 0;
const BLOCK = 2;

/** Answers one event of Claude Code's hook protocol with its exit code. */
export async function hook(operator: Operator): Promise<number> {
  const event = parseEvent(await readStandardInput());
  const folder = event && (await findRepository(event.cwd));
  if (!event || !folder || folder.bare) return GO_ON;

  // This runs before every edit, so the critics are loaded only when the last answer may no longer hold.
  const session = Session.open(folder.gitDir, event.sessionId);
  const isWork = event.gate === "calibration" && event.markdown.length === 0;
  if (isWork && event.file !== undefined && pathInside(folder.git.dir, event.file) === undefined) return GO_ON;
  const seen = isWork ? await fingerprint(folder.git, session) : undefined;
  if (seen !== undefined && seen === session.state.cleared) return GO_ON;

  const { runGate } = await import("./hook/gates.js");
  const { block, tell } = await runGate(event, folder.git, session, operator);
  if (event.gate === "calibration") session.state.cleared = block === undefined ? seen : undefined;
  session.save();
  if (tell !== undefined) print(JSON.stringify({ systemMessage: tell }));
  if (block !== undefined) printError(block);
  return block === undefined ? GO_ON : BLOCK;
}
