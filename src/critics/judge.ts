import type { Profile } from "../config/settings.js";
import { createFinding, distinctFindings } from "../core/finding.js";
import type { Claim, Finding, Witness } from "../core/schema.js";
import { replaceWhole } from "../core/text.js";
import { explain, isOwnVoice } from "../plan/reading/reading.js";
import type { Plan } from "../plan/types.js";
import type { Ruled } from "../rules/rule.js";

/** These never block by default, whatever their witness: they mislead nobody about the code, or are not yet proven. */
const REMARKS = new Set([
  "claim/quote",
  "claim/url",
  "claim/citation",
  "claim/reference",
  "drift/quote",
  "drift/url",
  "drift/citation",
  "drift/reference",
  "delta/requirement",
  "delta/scenario",
]);
/** Work that has found another shape does not explain these. */
const HOLDS_ON_RECORDS: Witness[] = ["authority", "promise"];
/** Nor does it explain a dead link, or a delta that its specification does not take. */
const NOT_ABOUT_CODE = /\/(url|citation|reference)$|^delta\//;
const STRICT_WHEN_UNVERIFIED = ["claim/package", "claim/dependency"];

export const mayBlock = (rule: string): boolean => !REMARKS.has(rule);

export const dependsOnRecord = ({ status, witness, requiredBy }: Ruled): boolean =>
  status === "REFUTED" || witness !== undefined || requiredBy === "standard";

export interface Trial {
  plan: Pick<Plan, "path" | "lines">;
  profile: Profile;
  /** Whether a line of the plan records work that is done, rather than proposing it. */
  isRecord(line: number): boolean;
}

/** The only place that decides what blocks. */
export function judge(diagnostics: Ruled[], trial: Trial): { claims: Claim[]; findings: Finding[] } {
  return {
    claims: diagnostics.flatMap(claimOf),
    findings: distinctFindings(diagnostics.flatMap((diagnostic) => findingOf(diagnostic, trial))),
  };
}

function blocks({ rule, status, reading, witness, requiredBy, unsettled }: Ruled, profile: Profile, record: boolean) {
  if (requiredBy) return profile === "strict" || (requiredBy === "standard" && !record);
  if (status === "CONFIRMED" || !mayBlock(rule)) return false;
  if (reading && !isOwnVoice(reading)) return false;
  if (status === "UNVERIFIED") {
    const excused = unsettled === "outage" || unsettled === "private";
    return profile === "strict" && STRICT_WHEN_UNVERIFIED.includes(rule) && !excused;
  }
  if (!witness) return false;
  return !record || profile === "strict" || HOLDS_ON_RECORDS.includes(witness);
}

function findingOf(diagnostic: Ruled, { plan, profile, isRecord }: Trial): Finding[] {
  const {
    rule,
    subject,
    line,
    status,
    witness,
    warning,
    reading,
    receipts,
    correction,
    unsettled,
    by = "code",
  } = diagnostic;
  const record = isRecord(line);
  const blocking = blocks(diagnostic, profile, record);
  if (status === "CONFIRMED" ? !warning : (unsettled === "offline" || unsettled === "open") && !blocking) return [];
  const refuted = status === "REFUTED";
  return [
    createFinding(plan.path, {
      rule,
      subject,
      line,
      severity: blocking ? (rule === "dimension/panel" ? "critical" : "major") : "minor",
      class: diagnostic.class ?? (refuted ? "name" : "other"),
      status: status === "CONFIRMED" ? undefined : status,
      by,
      message: warning ?? diagnostic.message,
      receipts,
      suggestion: diagnostic.suggestion ?? corrected(plan.lines[line - 1], diagnostic),
      replacement: correction === undefined ? undefined : { text: correction, lines: diagnostic.lines ?? [line] },
      witness: status === "CONFIRMED" || status === "UNVERIFIED" ? undefined : witness,
      why: refuted && reading?.cue ? explain(reading.cue) : undefined,
      record: (record && refuted && !blocking && !NOT_ABOUT_CODE.test(rule)) || undefined,
    }),
  ];
}

function corrected(text: string | undefined, { subject, correction }: Ruled): string | undefined {
  const mended = text === undefined || correction === undefined ? text : replaceWhole(text, subject, correction);
  return mended === text ? undefined : mended;
}

function claimOf({ kind, subject, line, lines = [line], status, by, message, receipts }: Ruled): Claim[] {
  if (!kind || !status || status === "MISSED") return [];
  return [{ kind, subject, line, lines, status, by: by ?? "code", note: message, receipts }];
}
