import { groupBy } from "../core/collections.js";
import { worstFirst } from "../core/finding.js";
import type { Finding, Receipt, Report, Witness } from "../core/schema.js";
import { count, plainLine } from "../core/text.js";

export interface PlacedFinding extends Finding {
  path: string;
}

/** The findings of all plans, worst first. */
export function allFindings({ plans }: Report): PlacedFinding[] {
  const placed = plans.flatMap(({ path, findings }) => findings.map((finding) => ({ ...finding, path })));
  return placed.sort((a, b) => worstFirst({ ...a, line: 0 }, { ...b, line: 0 }));
}

export const describeReceipt = ({ locator, excerpt }: Receipt): string =>
  plainLine(excerpt ? `${locator}: ${excerpt}` : locator);

const WITNESSES: Record<Witness, string> = {
  order: "only what is there can be changed",
  "closed-set": "the whole list was read",
  history: "the history shows that it went",
  "near-name": "a real name is very like it",
  "counter-example": "the receipt says otherwise",
  "earlier-step": "the plan's own steps show it",
  authority: "its registry says so",
  promise: "the work is called done",
};

/** Why the plan was read as it was, and what shows it to be wrong. It goes with the receipts. */
export function groundsOf({ why, witness }: Finding): string {
  return plainLine(
    [why && `taken as a claim because ${why}`, witness && `${WITNESSES[witness]} (${witness})`]
      .filter(Boolean)
      .join("; "),
  );
}

/** Why a finding does not block although its rule would, if that is so. */
export function excuseOf({ waived, silenced, inherited, heldBack }: Finding): string | undefined {
  if (waived) return plainLine(`waived by ${waived.by}: ${waived.reason}`);
  if (silenced) return plainLine(`silenced on line ${silenced.line}: ${silenced.reason}`);
  if (inherited) return "inherited from the base";
  return heldBack ? "held back until the findings above are fixed" : undefined;
}

/** The notes of the run and of its plans. What is said of several plans is said once. */
export function allNotes({ notes, plans }: Report): string[] {
  const placed = plans.flatMap(({ path, notes }) => notes.map((note) => ({ path, note })));
  const grouped = [...groupBy(placed, ({ note }) => note)].map(([note, [{ path }, ...others]]) => {
    const more = others.length > 0 ? ` and ${count(others.length, "other file")}` : "";
    return plans.length > 1 ? `${path}${more}: ${note}` : note;
  });
  return [...notes, ...grouped].map(plainLine);
}

export const allErrors = ({ plans }: Report): string[] => plans.flatMap(({ errors }) => errors).map(plainLine);
