import { CouldNotRun } from "../core/errors.js";
import { EXIT_CODES } from "../core/verdict.js";
import { type Check, failedReport, type Subject } from "./check.js";

const CANCELLED = failedReport(new CouldNotRun("The job was cancelled or timed out. Comment /critic rerun."));

/** A runner signals a job a few seconds before it kills it, which is enough not to leave the check pending. */
export function concludedOnCancel(check: Check): Check {
  let running: Subject | undefined;
  async function cancel() {
    try {
      if (running) await check.conclude(running, CANCELLED);
    } finally {
      process.exit(EXIT_CODES[CANCELLED.verdict]);
    }
  }
  process.once("SIGINT", cancel).once("SIGTERM", cancel);
  return {
    begin(subject) {
      running = subject;
      return check.begin(subject);
    },
    async conclude(subject, report, url) {
      await check.conclude(subject, report, url);
      running = undefined;
    },
  };
}
