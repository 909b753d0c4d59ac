import { createHash } from "node:crypto";
import { basename } from "node:path";
import { MARKDOWN } from "../../config/classify.js";
import type { Operator } from "../../config/operator.js";
import { CouldNotRun } from "../../core/errors.js";
import type { Report } from "../../core/schema.js";
import { plainLine } from "../../core/text.js";
import type { Git } from "../../repo/git.js";
import { renderAgent } from "../../report/agent.js";
import { allErrors, allFindings } from "../../report/plain.js";
import { PRESENTED } from "../workspace.js";
import { findPlan, openWorkspace, readActive, roleOf, takeUp, type Workspace } from "./active-plan.js";
import type { Decision, Gate, HookEvent } from "./event.js";
import { checkDelivery, checkPlan, keeping } from "./reviews.js";
import { fileOf, type Session } from "./session.js";

const MAX_ROUNDS = 3;
/** More than one message of a model holds, so the agent has seen the findings and tries again regardless. */
const CALLS_A_ROUND = 10;

const DEMANDS: Record<Gate, string> = {
  presentation: "Revise the plan, then present it again.",
  calibration: "The active plan is not approved. Mend the plan before you go on; writing to it is always allowed.",
  feedback: "plan-critic checked the plan that you just wrote.",
  delivery: "The plan calls work done that the repository does not show. Finish it, or mark it as not done.",
};
const NO_PLAN =
  "This repository requires a plan before any change (hooks.requirePlan). Write one that has a goal, steps and a way to verify the result.";

export async function runGate(event: HookEvent, git: Git, session: Session, operator: Operator): Promise<Decision> {
  const { gate } = event;
  const { state } = session;
  if (gate !== "calibration" && isEcho(event, session)) return {};
  if (gate === "delivery") state.round = undefined;
  const [workspace, head] = await Promise.all([openWorkspace(git, operator.offline), git.headCommit()]);
  if (!state.start || !(await git.ask(["cat-file", "-t", state.start]))) state.start = head;

  if (gate === "presentation") {
    present(event, workspace, session);
    Object.assign(state, { start: head, held: [], released: [] });
  } else if (gate !== "delivery") {
    const role = (file: string) => (event.planning && MARKDOWN.test(file) ? "plan" : roleOf(file, workspace, session));
    const file = event.written.findLast((one) => role(one) === "plan");
    state.drafted = event.written.findLast((one) => MARKDOWN.test(one)) ?? state.drafted;
    if (file !== undefined) await takeUp(file, git, session, head);
    // Writing or deleting a plan, or what goes with one, is always allowed.
    const isWork = event.untraced || [...event.written, ...event.removed].some((one) => role(one) === "work");
    if (gate === "feedback" ? file === undefined : !isWork && touchesPlans(event)) return {};
  }

  const own = readActive(state.active, workspace);
  const plan = own ?? (await findPlan(workspace, session));
  if (!plan && gate === "presentation")
    throw new CouldNotRun("No plan came with the request, and none was written. Nothing was reviewed or blocked.");
  if (!plan) {
    const required = gate === "calibration" && workspace.policy.settings.hooks.requirePlan;
    return decide(event, required ? ["no plan"] : [], NO_PLAN, "", session);
  }
  // An empty file is a plan that has yet to be written.
  if (plan.text.trim() === "" && gate !== "presentation") return {};

  const report = await (gate === "delivery" ? checkDelivery : checkPlan)(plan, gate, workspace, session, operator);
  const blockers = allFindings(report).flatMap(({ id, blocking }) => (blocking ? id : []));
  if (blockers.length === 0 && report.verdict === "COULD-NOT-RUN")
    throw new CouldNotRun(`${allErrors(report).join(" ")} Nothing was blocked.`);
  if (own && blockers.length > 0) session.setApproval(undefined);
  else if (own && gate !== "delivery") session.setApproval(own.path === PRESENTED ? { text: own.text } : state.active);

  const file = own?.path === PRESENTED ? fileOf(state.active) : undefined;
  const demand = file ? `${DEMANDS[gate]} ${PRESENTED} stands for ${plainLine(file)}.` : DEMANDS[gate];
  if (gate === "feedback") return advise(demand, report, session);
  return decide(event, blockers, `${demand}\n${renderAgent(report, { blockingOnly: true })}`, plan.text, session);
}

const touchesPlans = ({ written, removed }: HookEvent) => [...written, ...removed].some((file) => MARKDOWN.test(file));

/** Copilot sends each event twice where both its own settings and Claude Code's name us. */
function isEcho({ delivery }: HookEvent, { state }: Session): boolean {
  const last = state.delivery;
  state.delivery = delivery;
  return last !== undefined && last.at === delivery?.at && last.form !== delivery.form;
}

/** The plan's file is preferred to its text, so that the agent may mend it wherever it lies. */
function present({ presented: { text, file } = {} }: HookEvent, workspace: Workspace, session: Session): void {
  const { drafted } = session.state;
  const files = [
    file,
    text !== undefined || (file && drafted && basename(file) === basename(drafted)) ? drafted : undefined,
  ];
  const saved = files.find((one) => {
    const onDisk = one === undefined ? undefined : readActive({ file: one }, workspace)?.text;
    return onDisk !== undefined && (text === undefined || onDisk.trim() === text.replaceAll("\r", "").trim());
  });
  if (saved !== undefined) session.activate({ file: saved });
  else if (text !== undefined) session.activate({ text });
}

/** What blocks is said after every write. A remark is said once, unless it is only an optional section or a doubt. */
function advise(demand: string, report: Report, { state }: Session): Decision {
  const news = keeping(
    report,
    ({ id, blocking, status, silenced }) =>
      blocking || !(status === "MISSED" || status === "UNVERIFIED" || silenced || state.told?.includes(id)),
  );
  state.told = allFindings(report).map(({ id }) => id);
  return allFindings(news).length > 0 ? { advise: `${demand}\n${renderAgent(news)}` } : {};
}

/** A gate never traps its user: after three rounds it lets go of those findings, and says what is still open. */
function decide(
  { gate, turn }: HookEvent,
  blockers: string[],
  reason: string,
  plan: string,
  session: Session,
): Decision {
  const { state } = session;
  if (blockers.every((id) => state.released?.includes(id))) {
    state.rounds[gate] = 0;
    return {};
  }
  let round = (state.rounds[gate] ?? 0) + 1;
  if (gate === "calibration") {
    // One message of a model can hold several edits, and no agent says which belong together.
    const key = createHash("sha256").update(`${turn} ${plan}`).digest("hex");
    const calls = round > 1 && state.round?.key === key ? state.round.calls % CALLS_A_ROUND : 0;
    state.round = { key, calls: calls + 1 };
    if (calls > 0) round--;
  }
  state.rounds[gate] = round > MAX_ROUNDS ? 0 : round;
  if (round <= MAX_ROUNDS) return { block: `plan-critic, round ${round} of ${MAX_ROUNDS}: ${reason}` };
  state.released = [...(state.released ?? []), ...blockers];
  return {
    tell: `plan-critic lets this go on after ${MAX_ROUNDS} rounds, but it is not approved. Still open: ${reason}`,
  };
}
