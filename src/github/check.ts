// The rules that hold for the required check, whatever is under review.
import type { Report } from "../core/schema.js";
import { tryTwice } from "./client.js";
import type { GroupWork } from "./events.js";
import { explain, isDenied } from "./failures.js";
import type { Host } from "./host.js";
import type { Pull } from "./pull.js";

export const CHECK_NAME = "plan-critic";

/** What is reviewed. The check goes on its head, which is all that is known when a look-up fails. */
export type Subject = Pull | GroupWork | { head: string; number?: number };

/** The required check: a commit status or a check run. */
export interface Check {
  /** Whether this very review has concluded already, as it has when a webhook is delivered again. */
  hasAnswered?(subject: Subject): Promise<boolean>;
  begin(subject: Subject): Promise<void>;
  /** `url` is where a reader finds more. */
  conclude(subject: Subject, report: Report, url?: string): Promise<void>;
}

export interface Gated {
  commit: string;
  report: Report;
  /** False when the token may not post the result, so that the caller has to carry the verdict. */
  posted: boolean;
}

export const failedReport = (error: unknown): Report => ({
  schemaVersion: 1,
  verdict: "COULD-NOT-RUN",
  plans: [],
  notes: [explain(error)],
});

/** Gives false for a read-only token. Other failures wait for the last write, which is the one that counts. */
export async function beginCheck(host: Host, check: Check, subject: Subject): Promise<boolean> {
  try {
    await check.begin(subject);
  } catch (error) {
    if (isDenied(error)) return false;
    host.warn(`The check could not be marked as running. ${explain(error)}`);
  }
  return true;
}

/** Tries twice whatever the failure, since a check left pending tells nobody why. */
export async function concludeCheck(check: Check, subject: Subject, report: Report, url?: string): Promise<Gated> {
  try {
    await tryTwice(() => check.conclude(subject, report, url));
  } catch (error) {
    if (!isDenied(error)) throw error;
    return { commit: subject.head, report, posted: false };
  }
  return { commit: subject.head, report, posted: true };
}
