import { resolve } from "node:path";
import type { Operator } from "../../config/operator.js";
import { CouldNotRun } from "../../core/errors.js";
import type { Report } from "../../core/schema.js";
import { reviewChange } from "../../gate/review.js";
import type { Git } from "../../repo/git.js";
import { renderAgent } from "../../report/agent.js";
import { allErrors } from "../../report/plain.js";
import { runCritic } from "../run-critic.js";
import { activePlan, type Desk, openDesk, roleOf } from "./active-plan.js";
import type { Gate, HookEvent } from "./event.js";
import type { Session } from "./session.js";

const MAX_ROUNDS = 3;

const DEMANDS: Record<Gate, string> = {
  presentation: "Revise the plan, then present it again.",
  calibration: "The active plan is not approved. Mend the plan before you go on; writing to it is always allowed.",
  delivery: "The plan calls work done that the repository does not show. Finish it, or mark it as not done.",
};
const NO_PLAN =
  "This repository requires a plan before any change (hooks.requirePlan). Write one that has a goal, steps and a way to verify the result.";

/** `block` goes to the agent, and `tell` to the person. */
export interface Decision {
  block?: string;
  tell?: string;
}

export async function runGate(event: HookEvent, git: Git, session: Session, operator: Operator): Promise<Decision> {
  const desk = await openDesk(git, session);
  if (event.gate === "calibration" && isPlanning(event.markdown, desk, session)) return {};
  if (event.gate === "presentation") {
    if (event.text !== undefined) session.activate({ text: event.text });
    else if (event.file !== undefined) session.activate({ file: resolve(event.cwd, event.file) });
  }
  return decide(event.gate, await objection(event.gate, desk, session, operator), session);
}

/** Writing a plan, or what goes with one, is always allowed. */
function isPlanning(markdown: string[], desk: Desk, session: Session): boolean {
  const plan = markdown.findLast((file) => roleOf(file, desk) === "plan");
  if (plan !== undefined) session.activate({ file: plan });
  return markdown.length > 0 && markdown.every((file) => roleOf(file, desk) !== "work");
}

/** Why the gate would block, if it would. */
async function objection(gate: Gate, desk: Desk, session: Session, operator: Operator): Promise<string | undefined> {
  const plan = await activePlan(desk, session);
  if (!plan && gate === "presentation")
    throw new CouldNotRun("ExitPlanMode carried no plan, and none was written. Nothing was reviewed or blocked.");
  if (!plan) return gate === "calibration" && desk.settings.hooks.requirePlan ? NO_PLAN : undefined;

  const critic = gate === "delivery" ? (await import("../../gate/sweep.js")).sweepRepository : reviewChange;
  const { report } = await runCritic(critic, { ...desk.change, plans: [plan] }, operator);
  const relevant = gate === "delivery" ? deliveryOnly(report) : report;
  if (relevant.plans.some(({ findings }) => findings.some(({ blocking }) => blocking))) {
    return `${DEMANDS[gate]}\n${renderAgent(relevant, { blockingOnly: true })}`;
  }
  if (report.verdict === "COULD-NOT-RUN") throw new CouldNotRun(`${allErrors(report).join(" ")} Nothing was blocked.`);
  return undefined;
}

function deliveryOnly(report: Report): Report {
  const plans = report.plans.map((plan) => ({
    ...plan,
    findings: plan.findings.filter(({ rule }) => rule.startsWith("delivery/")),
  }));
  return { ...report, plans };
}

/** A gate never traps its user: after three rounds it lets go, and says what is still open. */
function decide(gate: Gate, reason: string | undefined, { state: { rounds } }: Session): Decision {
  const round = reason === undefined ? 0 : (rounds[gate] ?? 0) + 1;
  // Once a plan has reached its reader, the next one starts afresh. The other gates would only repeat themselves.
  rounds[gate] = gate === "presentation" && round > MAX_ROUNDS ? 0 : round;
  if (reason === undefined) return {};
  if (round <= MAX_ROUNDS) return { block: `plan-critic, round ${round} of ${MAX_ROUNDS}: ${reason}` };
  return {
    tell: `plan-critic lets this go on after ${MAX_ROUNDS} rounds, but it is not approved. Still open: ${reason}`,
  };
}
