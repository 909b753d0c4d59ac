import type { Settings } from "../../config/settings.js";
import type { FindingDraft } from "../../core/finding.js";
import { count } from "../../core/text.js";
import type { Field, Plan } from "../../plan/types.js";

const DAY = 86_400_000;

export interface MetadataContext {
  settings: Settings;
  now: Date;
  /** The fields are required, and their findings block. */
  strict: boolean;
  /** The plan cites the outside world, so the age of `Last verified` matters. */
  citesOutside: boolean;
}

export function checkMetadata(plan: Plan, { settings, now, strict, citesOutside }: MetadataContext): FindingDraft[] {
  const { status, lastVerified } = plan.metadata;
  const finding = (
    rule: string,
    subject: string,
    field: Field<string> | undefined,
    message: string | undefined,
  ): FindingDraft[] => {
    if (message === undefined) return [];
    const receipt = field
      ? { locator: `${plan.path}:${field.line}`, excerpt: field.raw }
      : { locator: `searched the front matter, lines and tables of ${plan.path}`, excerpt: `no "${subject}" field` };
    return [
      {
        rule,
        subject,
        line: field?.line ?? 1,
        severity: strict ? "major" : "minor",
        class: "other",
        message,
        receipts: [receipt],
      },
    ];
  };
  const statusProblem = status
    ? status.problem
    : 'The plan has no status. Add "Status: NOT IMPLEMENTED" under its title.';
  const dateProblem = lastVerified
    ? (lastVerified.problem ?? ageProblem(lastVerified, settings, now))
    : `The plan does not say when its outside claims were checked. Add "Last verified: ${now.toISOString().slice(0, 10)}".`;
  return [
    ...finding("metadata/status", "Status", status, strict ? statusProblem : undefined),
    ...finding(
      "metadata/last-verified",
      "Last verified",
      lastVerified,
      strict || (lastVerified && (citesOutside || lastVerified.problem)) ? dateProblem : undefined,
    ),
  ];
}

/** Why a date is stale or impossible, if it is. */
export function ageProblem({ value }: Field<string>, { staleAfterDays }: Settings, now: Date): string | undefined {
  const days = Math.floor((now.getTime() - Date.parse(value ?? "")) / DAY);
  // It is already tomorrow somewhere.
  if (days < -1)
    return `"Last verified" is ${value}, which is in the future. Write the day on which the claims were checked.`;
  if (days > staleAfterDays)
    return `"Last verified" is ${value}, more than ${count(staleAfterDays, "day")} ago. Check the plan's outside claims, then update the date.`;
  return undefined;
}
