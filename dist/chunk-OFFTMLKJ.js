import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/core/verdict.ts
var EXIT_CODES = { APPROVE: 0, "REQUEST-REVISION": 1, "COULD-NOT-RUN": 2 };
function worstVerdict(verdicts) {
  return verdicts.reduce((worst, next) => EXIT_CODES[next] > EXIT_CODES[worst] ? next : worst, "APPROVE");
}
function concludePlan(plan) {
  const judged = plan.findings.some(({ blocking }) => blocking) ? "REQUEST-REVISION" : "APPROVE";
  return { ...plan, verdict: plan.errors.length > 0 ? "COULD-NOT-RUN" : judged };
}
function concludeReport(plans, notes = []) {
  return { schemaVersion: 1, verdict: worstVerdict(plans.map(({ verdict }) => verdict)), plans, notes };
}

export {
  EXIT_CODES,
  concludePlan,
  concludeReport
};
