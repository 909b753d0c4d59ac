import type { Profile } from "../config/settings.js";
import type { FindingDraft } from "../core/finding.js";
import type { Claim, ClaimKind } from "../core/schema.js";
import type { Plan } from "../plan/types.js";
import type { CheckedClaim } from "../rules/claim/checker.js";

const MAJOR_WHEN_REFUTED: ClaimKind[] = ["path", "line", "symbol", "command", "dependency", "package", "statement"];
const STRICT_WHEN_UNVERIFIED: ClaimKind[] = ["package", "dependency"];

/** The finding that a checked claim gives rise to, if any. */
export function claimFinding(plan: Plan, claim: CheckedClaim, profile: Profile): FindingDraft[] {
  const { kind, subject, line, status, by, receipts } = claim;
  const finding = { rule: `claim/${kind}`, subject, line, by, receipts, message: claim.note };
  if (status === "CONFIRMED") {
    return claim.warning
      ? [{ ...finding, message: claim.warning, severity: "minor", class: claim.class ?? "other" }]
      : [];
  }
  if (status === "REFUTED") {
    const severity = claim.severity ?? (MAJOR_WHEN_REFUTED.includes(kind) ? "major" : "minor");
    return [{ ...finding, status, severity, class: claim.class ?? "name", suggestion: corrected(plan, claim) }];
  }
  const blocks =
    profile === "strict" && STRICT_WHEN_UNVERIFIED.includes(kind) && !claim.outage && claim.severity !== "minor";
  return claim.offline && !blocks ? [] : [{ ...finding, status, severity: blocks ? "major" : "minor", class: "other" }];
}

function corrected({ lines }: Plan, { line, subject, correction }: CheckedClaim): string | undefined {
  const text = lines[line - 1];
  return correction !== undefined && text?.includes(subject) ? text.replaceAll(subject, () => correction) : undefined;
}

/** The claim as the report shows it. */
export function publicClaim({ kind, subject, line, lines, status, by, note, receipts }: CheckedClaim): Claim {
  return { kind, subject, line, lines, status, by, note, receipts };
}
