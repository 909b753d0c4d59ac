import { groupBy, unique } from "../core/collections.js";
import { distinctFindings, withSeverity } from "../core/finding.js";
import { excerptOf, planReceipt } from "../core/receipt.js";
import type { Claim, Finding, PlanResult } from "../core/schema.js";
import { planState } from "../plan/state.js";
import type { Plan } from "../plan/types.js";
import type { Ruled } from "../rules/rule.js";
import type { Opinion } from "./memory.js";
import type { Job, Pass } from "./pass.js";
import { locate } from "./units.js";

/** The critic's own `judge`, with its trial. */
export type Judge = (diagnostics: Ruled[]) => { claims: Claim[]; findings: Finding[] };

const STATEMENT = "claim/statement";
/** Two mistakes may well cite one definition. So many cited lines, all the same, are one mistake's. */
const SAME_LINES = 3;
const PENDING = "The plan or the code has changed since, and this stands until a model has read the change.";
const UNFETCHED = "Its receipt could not be fetched in this run. The earlier result returns when it can be.";

/** An opinion as a diagnostic. Only a quote that code fetched in this run and a spot check upheld is a witness. */
export function diagnosticOf(pass: Pass, jobs: Job[], opinion: Opinion): Ruled[] {
  const { rule, line, status, upheld, bookmarks, proofs = [], tried, quote } = opinion;
  const job = jobs.find(({ name }) => name === opinion.job);
  if (!rule || !job) return [];
  const { plan } = pass.subject;
  const subject = opinion.subject ?? quote ?? excerptOf(plan.lines[line - 1] ?? "");
  const kind = rule === STATEMENT ? "statement" : undefined;
  const said = { rule, kind, subject, line, by: "model", class: status === "REFUTED" ? "assertion" : "other" } as const;
  if (bookmarks.length > 0 && proofs.length === 0) {
    const receipts = bookmarks.map(({ source }) => ({ locator: source.target }));
    return [{ ...said, class: "other", status: "UNVERIFIED", message: UNFETCHED, receipts }];
  }
  const standing = upheld ? ["A spot check agreed.", ...(pass.isPending(job, opinion) ? [PENDING] : [])] : [];
  return [
    {
      ...said,
      status,
      message: [opinion.message, ...standing].join(" "),
      receipts: proofs.length > 0 ? proofs.map(({ receipt }) => receipt) : [tried ?? planReceipt(plan, line)],
      witness: upheld && proofs.length > 0 ? "counter-example" : undefined,
      requiredBy: upheld && status === "MISSED" ? "strict" : undefined,
    },
  ];
}

/** The code's result with the model's added. Every claim and finding of the code's stays as it was. */
export function withDiagnostics(pass: Pass, byCode: PlanResult, diagnostics: Ruled[], judge: Judge, previous?: Plan) {
  const inOrder = diagnostics.toSorted((a, b) => a.line - b.line);
  const merged = [...groupBy(inOrder, ({ rule, subject, status }) => `${rule} ${status} ${subject}`).values()];
  const { claims, findings } = judge(merged.map((same) => ({ ...same[0], lines: same.map(({ line }) => line) })));
  const before = previous && planState(previous) !== "superseded" ? previous.lines : [];
  const adjusted = findings.map((finding): Finding => {
    const { rule, subject, line } = finding;
    const quote = pass.record.opinions.find((one) => one.rule === rule && one.line === line && one.subject)?.quote;
    if (locate(before, quote ?? subject)) return { ...withSeverity(finding, "minor"), inherited: true };
    return pass.subject.policy.settings.model.findings === "advisory" ? withSeverity(finding, "minor") : finding;
  });
  return {
    ...byCode,
    claims: [...byCode.claims, ...claims].sort((a, b) => a.line - b.line),
    findings: distinctFindings([...byCode.findings, ...withoutRepeats(adjusted)]),
  };
}

/** Jobs read apart, so two may find one mistake: at two places in the plan, or as a statement and in the audit. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const statements = findings.filter(({ rule }) => rule === STATEMENT);
  const cited = ({ receipts }: Finding) => unique(receipts.map(({ locator }) => locator)).sort();
  const repeats = (one: Finding, first: Finding) =>
    one.rule === STATEMENT
      ? first.blocking &&
        first.line < one.line &&
        cited(one).length >= SAME_LINES &&
        `${cited(one)}` === `${cited(first)}`
      : one.rule !== "dimension/panel" && first.line === one.line && first.subject === one.subject;
  return findings.filter((one) => !statements.some((first) => repeats(one, first)));
}
