import { foundValue } from "../../core/answer.js";
import type { FindingDraft } from "../../core/finding.js";
import { excerptOf, planReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import type { Plan } from "../../plan/types.js";
import type { Evidence } from "../evidence/index.js";
import type { Settled } from "./converge.js";
import type { PlanRecord } from "./memory.js";

/** The findings for those opinions whose receipts, fetched afresh, are as they were. Only a contradiction can block. */
export async function standingFindings(
  plan: Plan,
  opinions: PlanRecord["opinions"],
  evidence: Evidence,
  mayBlock: boolean,
): Promise<FindingDraft[]> {
  const findings = opinions.map(async ({ rule, line, status, message, bookmarks }): Promise<FindingDraft[]> => {
    const proofs = (await Promise.all(bookmarks.map((bookmark) => evidence.reopen(bookmark)))).map(foundValue);
    if (proofs.some((proof, index) => proof?.bookmark.digest !== bookmarks[index]?.digest)) return [];
    const receipts = [...proofs.flatMap((proof) => proof?.receipt ?? []), planReceipt(plan, line)];
    const severity = status === "REFUTED" && proofs.length > 0 && mayBlock ? "major" : "minor";
    const subject = excerptOf(plan.lines[line - 1] ?? "");
    return [
      { rule, subject, line, by: "model", severity, class: status ? "assertion" : "other", status, message, receipts },
    ];
  });
  return (await Promise.all(findings)).flat();
}

export function describeEnd({ outcome, rounds }: Settled): string {
  const after = `after ${count(rounds, "round")}`;
  if (outcome === "converged") return `The model's rounds ran dry ${after}.`;
  return outcome === "capped"
    ? `The model's rounds reached their cap ${after}, and had not run dry.`
    : `The model's rounds were halted ${after}: the last brought nothing that could be accepted.`;
}

/** Rounds that did not run dry hand the plan over to a person. */
export function handOver(plan: Plan, settled: Settled): FindingDraft[] {
  if (settled.outcome === "converged") return [];
  return [
    {
      rule: "dimension/convergence",
      subject: "rounds",
      line: 1,
      severity: "minor",
      class: "other",
      message: `${describeEnd(settled)} More may be missing, so a person should read this plan.`,
      receipts: [{ locator: `${count(settled.rounds, "round")} over ${plan.path}`, excerpt: settled.outcome }],
    },
  ];
}
