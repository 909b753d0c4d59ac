import { groupBy } from "../core/collections.js";
import type { Finding, Report } from "../core/schema.js";
import { count } from "../core/text.js";
import { renderAgent } from "../report/agent.js";
import { allFindings } from "../report/plain.js";

export const MAX_RETRIES = 3;

/** A wrong name is mended at the first try or not at all; a wrong argument may take longer. */
const RETRIES: Record<Finding["class"], number> = {
  name: 1,
  type: 2,
  other: 2,
  assertion: MAX_RETRIES,
  logic: MAX_RETRIES,
};

export interface Reviser {
  review(): Promise<Report>;
  /** Hands over the findings, and tells whether the plan changed. */
  edit(findings: string): Promise<boolean>;
}

/** The last review, with the history of its rounds in the notes. */
export async function reviseUntilApproved({ review, edit }: Reviser): Promise<Report> {
  const history: string[] = [];
  let budget = 0;
  for (let retries = 0; ; retries++) {
    const report = await review();
    const blocking = allFindings(report).filter((finding) => finding.blocking);
    const classes = [...groupBy(blocking, (finding) => finding.class)].map(
      ([name, group]) => `${group.length} ${name}`,
    );
    history.push(`Round ${retries + 1}: ${report.verdict}${classes.length > 0 ? ` (${classes.join(", ")})` : ""}.`);
    const end = (...reason: string[]) => ({ ...report, notes: [...report.notes, ...history, ...reason] });

    if (report.verdict !== "REQUEST-REVISION") return end();
    budget = Math.max(budget, ...blocking.map((finding) => RETRIES[finding.class]));
    if (retries >= budget)
      return end(
        `Stopped after ${count(retries, "retry", "retries")}, the budget for these findings. A person should take over.`,
      );
    if (!(await edit(renderAgent(report, { blockingOnly: true }))))
      return end("Stopped early: the command did not change the plan.");
  }
}
