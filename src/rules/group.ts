import { unique } from "../core/collections.js";
import type { Receipt } from "../core/schema.js";
import { presupposes } from "../plan/reading/reading.js";
import type { PathReference, Reading, Reference, SymbolReference } from "../plan/types.js";
import type { Diagnostic } from "./rule.js";

/** All of a plan's references to one thing. */
export type Group<R = Reference> = [R, ...R[]];

const weight = (reading: Reading) =>
  presupposes(reading)
    ? 2 + 2 * Number(reading.explicit) + Number(reading.voice === "ordered")
    : Number(reading.voice === "mentioned");

/** The reference that takes the thing for granted most plainly, the first among equals. */
export const strongest = <R extends Reading>(group: Group<R>): R =>
  group.reduce((best, next) => (weight(next) > weight(best) ? next : best));

/** An order to change or delete the thing, which only our own things can be given. */
export const isOrder = (reading: Reading): boolean =>
  presupposes(reading) && reading.voice === "ordered" && reading.explicit;

/** An order to take the thing itself away. "Delete `a.ts:10-20`" deletes lines. */
export const isRemoval = (reference: PathReference | SymbolReference): boolean =>
  reference.action === "delete" &&
  isOrder(reference) &&
  !reference.partly &&
  (reference.kind === "symbol" || reference.ranges.length === 0);

/** One claim for all the references to a thing, placed on the strongest. */
export function claimOn(
  group: Group<Reading & Pick<Reference, "subject" | "line">>,
  status: Diagnostic["status"],
  message: string,
  receipts: Receipt[],
  extra: Partial<Diagnostic> = {},
): Diagnostic {
  const reading = strongest(group);
  const lines = unique(group.map(({ line }) => line)).sort((a, b) => a - b);
  return { subject: reading.subject, line: reading.line, lines, status, message, receipts, reading, ...extra };
}
