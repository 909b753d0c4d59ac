import type { PlanReport, PlanResult, Report, Verdict } from "./schema.js";

export const EXIT_CODES: Record<Verdict, number> = { APPROVE: 0, "REQUEST-REVISION": 1, "COULD-NOT-RUN": 2 };

function worstVerdict(verdicts: Verdict[]): Verdict {
  return verdicts.reduce((worst, next) => (EXIT_CODES[next] > EXIT_CODES[worst] ? next : worst), "APPROVE");
}

/** Gives a plan's result its verdict. A review with a part that could not run has none. */
export function concludePlan(plan: PlanResult): PlanReport {
  const judged = plan.findings.some(({ blocking }) => blocking) ? "REQUEST-REVISION" : "APPROVE";
  return { ...plan, verdict: plan.errors.length > 0 ? "COULD-NOT-RUN" : judged };
}

export function concludeReport(plans: PlanReport[], notes: string[] = []): Report {
  return { schemaVersion: 1, verdict: worstVerdict(plans.map(({ verdict }) => verdict)), plans, notes };
}

/** The result for a file that was not reviewed. The caller adds why. */
export function unreviewed(path: string, kind: PlanResult["kind"], state: PlanResult["state"] = "open"): PlanResult {
  return { path, kind, state, claims: [], checklist: [], findings: [], notes: [], errors: [] };
}
