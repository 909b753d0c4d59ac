import type { Operator } from "../../config/operator.js";
import { unique } from "../../core/collections.js";
import type { Finding, Report } from "../../core/schema.js";
import { concludePlan, concludeReport } from "../../core/verdict.js";
import type { NamedPlan } from "../../gate/change.js";
import { reviewChange } from "../../gate/review.js";
import { commitSnapshot } from "../../repo/commit-snapshot.js";
import { runCritic } from "../run-critic.js";
import type { Workspace } from "./active-plan.js";
import type { Gate } from "./event.js";
import type { Session } from "./session.js";

type Check = (
  plan: NamedPlan,
  gate: Gate,
  workspace: Workspace,
  session: Session,
  operator: Operator,
) => Promise<Report>;

export const keeping = ({ plans }: Report, isKept: (finding: Finding) => unknown): Report =>
  concludeReport(plans.map((plan) => concludePlan({ ...plan, findings: plan.findings.filter(isKept) })));

/**
 * An agent is about to build from the plan, so nothing in it is inherited. Carrying it out must not make it false:
 * a claim holds if it held when the work began, committed or not. A plan being presented has not begun.
 */
export const checkPlan: Check = async (plan, gate, workspace, { state }, operator) => {
  const { git, base } = workspace;
  const began = gate === "presentation" ? [] : [state.start, base?.commit, ...(await writtenAt(plan, workspace))];
  const earlier = unique(began).flatMap((commit) => (commit ? commitSnapshot(git, commit) : []));
  const change = { ...workspace, base: undefined, tip: undefined, earlier, plans: [plan] };
  const { report } = await runCritic(reviewChange, change, operator);

  const held = new Set(state.held);
  const confirmed = report.plans.flatMap(({ claims }) => claims).filter(({ status }) => status === "CONFIRMED");
  state.held = unique([...held, ...confirmed.map(({ kind, subject }) => `${plan.path} claim/${kind} ${subject}`)]);
  return keeping(
    report,
    ({ rule, subject, witness }) => witness === "earlier-step" || !held.has(`${plan.path} ${rule} ${subject}`),
  );
};

/** The work may have begun on another machine: at the branch's first commit of the plan, just before it, or at its last. */
async function writtenAt({ path }: NamedPlan, { git, base }: Workspace): Promise<(string | undefined)[]> {
  const log = base && (await git.ask(["log", "--format=%H %P", `${base.commit}..HEAD`, "--", `:(literal)${path}`]));
  const commits = log ? log.split("\n").map((row) => row.split(" ")) : [];
  return [commits[0]?.[0], ...(commits.at(-1) ?? []).slice(0, 2)];
}

export const checkDelivery: Check = async (plan, _, workspace, __, operator) => {
  const { sweepRepository } = await import("../../gate/sweep.js");
  const { report } = await runCritic(sweepRepository, { ...workspace, base: undefined, plans: [plan] }, operator);
  return keeping(report, ({ rule }) => rule.startsWith("delivery/"));
};
