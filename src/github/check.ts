// The required check, whatever is under review.
import type { Report } from "../core/schema.js";
import { count } from "../core/text.js";
import { headline } from "../report/markdown.js";
import { tryTwice } from "./client.js";
import type { GroupWork } from "./events.js";
import { explain, isDenied } from "./failures.js";
import type { Host } from "./host.js";

export const CHECK_NAME = "plan-critic";

/** The commit that the check goes on, and the pull request or merge group that it was reviewed for. */
export interface Subject {
  head: string;
  number?: number;
  group?: GroupWork;
  /** Of the inputs that the review read. */
  digest?: string;
}

export interface Result {
  report: Report;
  /** The report blocks, but the settings keep the check green. */
  advisory?: boolean;
  /** Where a reader finds more. */
  url?: string;
}

/** The required check: a commit status or a check run. */
export interface Check {
  /** The digest of the inputs, if this very review has concluded already, as when a webhook is delivered again. */
  answered?(head: string): Promise<string | undefined>;
  begin(subject: Subject): Promise<void>;
  conclude(subject: Subject, result: Result): Promise<void>;
}

export interface Gated extends Result {
  commit: string;
  /** False when the token may not post the result, so that the caller has to carry the verdict. */
  posted: boolean;
}

/** What the check shows. The report keeps the true verdict. */
export const shownVerdict = ({ report, advisory }: Result) => (advisory ? "APPROVE" : report.verdict);

export function titleOf({ report, advisory }: Result): string {
  const blocking = report.plans.flatMap(({ findings }) => findings.filter((finding) => finding.blocking));
  return advisory ? `Advisory mode: ${count(blocking.length, "finding")} would have blocked` : headline(report);
}

/** Markdown to go under the verdict, where the check does not show it. */
export const advisoryLead = (result: Result): string | undefined =>
  result.advisory
    ? `**${titleOf(result)}.** The check stays green while the settings say \`mode: advisory\`.`
    : undefined;

export const failedReport = (error: unknown): Report => ({
  schemaVersion: 1,
  verdict: "COULD-NOT-RUN",
  plans: [],
  notes: [explain(error)],
});

/** Gives false for a read-only token. Other failures wait for the last write, which is the one that counts. */
export async function beginCheck(host: Host, check: Check, subject: Subject): Promise<boolean> {
  try {
    await tryTwice(() => check.begin(subject));
  } catch (error) {
    if (isDenied(error)) return false;
    host.warn(`The check could not be marked as running. ${explain(error)}`);
  }
  return true;
}

/** Tries twice whatever the failure, since a check left pending tells nobody why. */
export async function concludeCheck(check: Check, subject: Subject, result: Result): Promise<Gated> {
  try {
    await tryTwice(() => check.conclude(subject, result));
  } catch (error) {
    if (!isDenied(error)) throw error;
    return { ...result, commit: subject.head, posted: false };
  }
  return { ...result, commit: subject.head, posted: true };
}
