import type { Plan } from "./types.js";
import { ARCHIVE_FOLDER } from "./wording/kinds.js";

export type PlanState = "open" | "implemented" | "superseded";

export const isArchived = (path: string): boolean => ARCHIVE_FOLDER.test(path);

/** By its status or its folder. Boxes decide nothing: shipped plans often leave them open. */
export function planState({ path, metadata }: Pick<Plan, "path" | "metadata">): PlanState {
  const status = metadata.status?.value;
  if (status === "SUPERSEDED" || (status === undefined && metadata.supersededBy)) return "superseded";
  if (status === undefined && isArchived(path) && /\b(superseded|abandoned)\//i.test(path)) return "superseded";
  return status === "IMPLEMENTED" || isArchived(path) ? "implemented" : "open";
}
