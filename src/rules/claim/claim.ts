import { unique } from "../../core/collections.js";
import type { ClaimKind, Receipt } from "../../core/schema.js";
import { presupposes } from "../../plan/reading/reading.js";
import type { Mention, OldReading as Reading } from "../../plan/types.js";
import type { CheckedClaim } from "./checker.js";

/** The mentions of one thing. */
export type Group<M extends Mention = Mention> = [M, ...M[]];

const weight = (reading: Reading) =>
  presupposes(reading) ? 2 + Number(reading.firm) : Number(reading.intent === "passing");

/** The mention that presupposes the thing most plainly, the first among equals. */
export function strongest<M extends Mention>(group: Group<M>): M {
  return group.reduce((best, next) => (weight(next) > weight(best) ? next : best));
}

/** One claim for all the mentions of a thing, placed on the strongest. */
export function claimOf(
  kind: ClaimKind,
  group: Group,
  status: CheckedClaim["status"],
  note: string,
  receipts: Receipt[],
  extra: Partial<CheckedClaim> = {},
): CheckedClaim {
  const { subject, line } = strongest(group);
  const lines = unique(group.map((mention) => mention.line)).sort((a, b) => a - b);
  return { kind, subject, line, lines, status, by: "code", note, receipts, ...extra };
}

/** The sentence in a refutation that says why the plan was read as presupposing the thing. */
export const because = (reading: Reading): string =>
  presupposes(reading)
    ? `It is taken to exist because ${reading.why}.`
    : "The plan names it in passing, and does not create it.";
