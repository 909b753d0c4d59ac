import type { PlanReport } from "../core/schema.js";

export interface Progress {
  round: number;
  /** Rounds in a row that ended blocked, this one included. */
  blockedRounds: number;
}

export const REVISIONS_BEFORE_HANDOVER = 3;

/** The first blocked round is the plan as submitted, not a revision. */
export const needsAPerson = ({ verdict }: PlanReport, { blockedRounds }: Progress): boolean =>
  verdict === "REQUEST-REVISION" && blockedRounds > REVISIONS_BEFORE_HANDOVER;

/** The life cycle, with the plan's place in bold, and the round. */
export function renderStage(plan: PlanReport, { round }: Progress, draft: boolean): string {
  if (plan.kind === "settings") return plan.verdict;
  const review = round > 1 && plan.verdict !== "APPROVE" ? "revised, under review" : "under review";
  const stages = ["drafted", review, "approved", plan.state === "superseded" ? "superseded" : "implemented"];
  const settled = plan.state === "open" ? 2 : 3;
  const place = draft ? 0 : plan.verdict === "APPROVE" ? settled : 1;
  return `${stages.map((stage, index) => (index === place ? `**${stage}**` : stage)).join(" → ")} · Round ${round}`;
}
