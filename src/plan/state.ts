import type { Plan } from "./types.js";

export type PlanState = "open" | "implemented" | "superseded";

const ARCHIVE = /(^|\/)_?(archived?|archives|completed?|done|finished|implemented|shipped)\//i;

export const isArchived = (path: string): boolean => ARCHIVE.test(path);

/** By its status or its folder. Boxes decide nothing: shipped plans often leave them open. */
export function planState({ path, metadata }: Pick<Plan, "path" | "metadata">): PlanState {
  const status = metadata.status?.value;
  if (status === "SUPERSEDED" || (status === undefined && metadata.supersededBy)) return "superseded";
  if (status === undefined && isArchived(path) && /\b(superseded|abandoned)\//i.test(path)) return "superseded";
  return status === "IMPLEMENTED" || isArchived(path) ? "implemented" : "open";
}
