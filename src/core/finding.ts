import { createHash } from "node:crypto";
import { uniqueBy } from "./collections.js";
import type { Finding, Severity } from "./schema.js";

/** What a check knows about a finding. The rest follows from it. */
export type FindingDraft = Omit<Finding, "id" | "blocking" | "by"> & Partial<Pick<Finding, "by">>;

const RANK: Record<Severity, number> = { critical: 0, major: 1, minor: 2 };

export function findingId(plan: string, rule: string, subject: string): string {
  return createHash("sha256").update([plan, rule, subject].join("\0")).digest("hex").slice(0, 6);
}

export function createFinding(plan: string, draft: FindingDraft): Finding {
  const id = findingId(plan, draft.rule, draft.subject);
  return { id, by: "code", ...draft, blocking: draft.severity !== "minor" };
}

export function withSeverity(finding: Finding, severity: Severity): Finding {
  return { ...finding, severity, blocking: severity !== "minor" };
}

export function worstFirst(a: Finding, b: Finding): number {
  return (
    Number(b.blocking) - Number(a.blocking) ||
    RANK[a.severity] - RANK[b.severity] ||
    Number(b.status === "REFUTED") - Number(a.status === "REFUTED") ||
    a.line - b.line
  );
}

/** Worst first, with one mistake repeated counted once. */
export function distinctFindings(findings: Finding[]): Finding[] {
  return uniqueBy(findings.toSorted(worstFirst), ({ rule, subject }) => `${rule}\0${subject}`);
}
