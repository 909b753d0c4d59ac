import { CouldNotRun } from "../../core/errors.js";
import { LimitReached } from "../budget.js";
import { ReportDiscarded } from "../examiner.js";
import type { Depth } from "./depth.js";
import { checkFacts, openFacts } from "./jobs/check.js";
import { judgeChecklist } from "./jobs/checklist.js";
import { lookDeeper } from "./jobs/concerns.js";
import { convenePanel } from "./jobs/panel.js";
import { listStatements } from "./jobs/statements.js";
import { compareWithTask } from "./jobs/task.js";
import type { Pass } from "./pass.js";

/** Runs the jobs that have no standing result, and gives the failure, if any. A discarded report stops only its job. */
export async function runAgenda(pass: Pass, depth: Depth): Promise<CouldNotRun | undefined> {
  if (pass.parts.length === 0) {
    return new LimitReached("No line of the plan fits the model's context. Raise model.contextTokens in the settings.");
  }
  let discarded: ReportDiscarded | undefined;
  for (const job of agenda(pass, depth)) {
    try {
      await job;
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      // A limit may end as a mere note, so it must not hide a discarded report.
      if (error instanceof LimitReached) return discarded ?? error;
      if (!(error instanceof ReportDiscarded)) return error;
      discarded ??= error;
    }
  }
  return discarded;
}

/** Starts each job when it is asked for the next. The facts come first, since a spent budget cuts off the end. */
function* agenda(pass: Pass, { mode }: Depth): Generator<Promise<void>> {
  for (const part of pass.parts) {
    yield listStatements(pass, part);
    for (const facts of openFacts(pass, part)) yield checkFacts(pass, part, facts);
  }
  yield judgeChecklist(pass);
  yield compareWithTask(pass);
  for (const part of mode === "full" ? pass.parts : []) {
    yield lookDeeper(pass, part, "audit");
    yield lookDeeper(pass, part, "explanations");
  }
  if (pass.subject.policy.settings.model.panel) for (const part of pass.parts) yield convenePanel(pass, part);
}
