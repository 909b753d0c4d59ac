import { CouldNotRun } from "../core/errors.js";
import { EXIT_CODES } from "../core/verdict.js";
import { type Check, failedReport, type Subject } from "./check.js";

const CANCELLED = failedReport(new CouldNotRun("The job was cancelled or timed out. Comment /critic rerun."));

/** A runner signals a job a few seconds before it kills it, which is enough not to leave the check pending. */
export function concludedOnCancel(check: Check): Check {
  const running = new Map<string, Subject>();
  async function cancel() {
    await Promise.allSettled([...running.values()].map((subject) => check.conclude(subject, { report: CANCELLED })));
    process.exit(EXIT_CODES[CANCELLED.verdict]);
  }
  process.once("SIGINT", cancel).once("SIGTERM", cancel);
  return {
    begin(subject) {
      running.set(subject.head, subject);
      return check.begin(subject);
    },
    async conclude(subject, result) {
      await check.conclude(subject, result);
      running.delete(subject.head);
    },
  };
}
