import { worstFirst } from "../core/finding.js";
import type { Finding, Receipt, Report } from "../core/schema.js";
import { count, withoutControls } from "../core/text.js";

/** One line that neither a terminal nor a CI runner will take for a command. */
export const plainLine = (text: string): string =>
  withoutControls(text).replace(/\s+/g, " ").trim().replaceAll("##[", "## [").replace(/^::/, ": :");

export interface PlacedFinding extends Finding {
  path: string;
}

/** The findings of all plans, worst first. */
export function allFindings({ plans }: Report): PlacedFinding[] {
  const placed = plans.flatMap(({ path, findings }) => findings.map((finding) => ({ ...finding, path })));
  return placed.sort((a, b) => worstFirst({ ...a, line: 0 }, { ...b, line: 0 }));
}

/** What follows the verdict on the first line. */
export function outcomeOf(report: Report): string {
  if (report.plans.length === 0) return "no plan to review";
  const findings = allFindings(report);
  const blocking = findings.filter((finding) => finding.blocking).length;
  const rest = findings.length - blocking;
  const parts = [
    blocking > 0 && count(blocking, "blocking finding"),
    rest > 0 && (blocking > 0 ? `${rest} not blocking` : `${count(rest, "finding")}, not blocking`),
  ];
  const where = report.plans.length === 1 ? report.plans[0]?.path : count(report.plans.length, "file");
  return plainLine(`${where}: ${parts.filter(Boolean).join(", ") || "no findings"}`);
}

export const describeReceipt = ({ locator, excerpt }: Receipt): string =>
  plainLine(excerpt ? `${locator}: ${excerpt}` : locator);

/** Why a finding does not block although its rule would, if that is so. */
export function excuseOf({ waived, silenced, inherited, heldBack }: Finding): string | undefined {
  if (waived) return plainLine(`waived by ${waived.by}: ${waived.reason}`);
  if (silenced) return plainLine(`silenced on line ${silenced.line}: ${silenced.reason}`);
  if (inherited) return "inherited from the base";
  return heldBack ? "held back until the findings above are fixed" : undefined;
}

/** The notes of the run and of each plan. */
export function allNotes({ notes, plans }: Report): string[] {
  return [
    ...notes,
    ...plans.flatMap((plan) => plan.notes.map((note) => (plans.length > 1 ? `${plan.path}: ${note}` : note))),
  ].map(plainLine);
}

export const allErrors = ({ plans }: Report): string[] => plans.flatMap(({ errors }) => errors).map(plainLine);
