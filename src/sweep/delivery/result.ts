import type { FindingDraft } from "../../core/finding.js";
import type { Claim, Receipt } from "../../core/schema.js";
import type { Finished } from "../commitments.js";

/** What checks found for one plan. */
export interface Checked {
  claims: Claim[];
  findings: FindingDraft[];
}

export const NOTHING: Checked = { claims: [], findings: [] };

export const merge = (parts: Checked[]): Checked => ({
  claims: parts.flatMap(({ claims }) => claims).sort((a, b) => a.line - b.line),
  findings: parts.flatMap(({ findings }) => findings),
});

/** The files of one plan repeat each other, and one mistake repeated is one finding. `said` are a sibling's. */
export function withoutEchoes(findings: FindingDraft[], said: FindingDraft[]): FindingDraft[] {
  const key = ({ rule, severity, subject }: FindingDraft) => `${rule} ${severity} ${subject}`;
  const known = new Set(said.map(key));
  return findings.filter((finding) => finding.status === undefined || !known.has(key(finding)));
}

function claim({ mention }: Finished, status: Claim["status"], note: string, receipts: Receipt[]): Claim {
  const { kind, subject, line } = mention;
  return { kind, subject, line, lines: [line], status, by: "code", note, receipts };
}

export const kept = (commitment: Finished, note: string, receipts: Receipt[]): Checked => ({
  claims: [claim(commitment, "CONFIRMED", note, receipts)],
  findings: [],
});

export interface Shortfall {
  rule: string;
  /** What the repository shows, as a sentence. */
  fact: string;
  remedy: string;
  receipts: Receipt[];
  /** Why the fact does not prove the promise broken. */
  doubt?: string;
}

/** A promise that the repository does not show. It blocks only if it was plain and nothing casts doubt. */
export function unkept(commitment: Finished, { rule, fact, remedy, receipts, doubt }: Shortfall): Checked {
  const { mention, done, plain, action } = commitment;
  const caveat = doubt ?? (plain ? undefined : "The plan's words may mean something else, so this does not block.");
  const status = caveat ? "UNVERIFIED" : "REFUTED";
  const promise = `The work was to ${action} it (${mention.why}), and counts as done: ${done.why}.`;
  const message = `${fact} ${promise} ${caveat ?? remedy}`;
  const { subject, line } = mention;
  const severity = caveat ? "minor" : "major";
  return {
    claims: [claim(commitment, status, message, receipts)],
    findings: [{ rule, subject, line, severity, class: "assertion", status, message, receipts }],
  };
}
