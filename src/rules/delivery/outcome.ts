import type { Receipt } from "../../core/schema.js";
import type { DoneMark } from "../../plan/types.js";
import type { Diagnostic } from "../rule.js";
import type { Promised } from "./promises.js";

/** How the repository falls short of a promise. */
type Shortfall = "absent" | "hollow" | "remains";

/** What became of one promise. With no shortfall it was kept. */
export interface Outcome {
  promise: Promised;
  shortfall?: Shortfall;
  diagnostic: Diagnostic;
}

export const DONE_BECAUSE: Record<DoneMark["by"], string> = {
  box: "its task is ticked",
  phase: "its phase is marked done",
  boxes: "every box of its phase is ticked",
  status: "the plan's status is done",
  folder: "the plan is filed as finished",
  summary: "the task or its summary names it",
};

const REMEDIES: Record<Shortfall, string> = { absent: "Add it", hollow: "Write it", remains: "Remove it" };

export function kept(promise: Promised, message: string, receipts: Receipt[]): Outcome[] {
  const { kind, subject, line } = promise;
  return [{ promise, diagnostic: { kind, subject, line, status: "CONFIRMED", message, receipts } }];
}

/** `doubt` says why the fact does not show the promise to be broken. Words that do not bind claim nothing. */
export function unkept(
  promise: Promised,
  shortfall: Shortfall,
  fact: string,
  receipts: Receipt[],
  doubt?: string,
): Outcome[] {
  const { kind, subject, line, done, binding } = promise;
  const diagnostic: Diagnostic = {
    kind,
    subject,
    line,
    status: doubt ? "UNVERIFIED" : "REFUTED",
    class: "assertion",
    message: `${fact}, though ${DONE_BECAUSE[done.by]}. ${doubt ?? `${REMEDIES[shortfall]}, or correct the plan.`}`,
    receipts,
    reading: promise,
    witness: "promise",
  };
  return binding ? [{ promise, shortfall, diagnostic }] : [];
}
