import type { Settings } from "../../config/settings.js";
import type { Claim, Finding, Severity } from "../../core/schema.js";
import type { Outside } from "../../outside/outside.js";
import type { Plan } from "../../plan/types.js";
import type { Repository } from "../../repo/repository.js";

export interface ClaimContext {
  plan: Plan;
  /** The other files of the same plan. */
  siblings: Plan[];
  /** Other plans that are still open and hold one of these strings. */
  otherPlans(strings: string[]): Promise<Plan[]>;
  repository: Repository;
  outside: Outside;
  settings: Settings;
}

/** A claim, and what its checker knows about the finding that it may become. */
export interface CheckedClaim extends Claim {
  /** In place of the kind's own severity: `minor` for what the plan mentions only in passing. */
  severity?: Severity;
  class?: Finding["class"];
  /** What to write in place of the subject, where the fix is certain. */
  correction?: string;
  /** A minor finding although the claim holds, such as a deprecated package. */
  warning?: string;
  /** UNVERIFIED because the run is offline: said once for the plan, not once for each claim. */
  offline?: boolean;
  /** UNVERIFIED because a registry was down, which the strict profile treats as "could not run". */
  outage?: boolean;
}

/** Checks all of a plan's claims of one kind at once, so that look-ups can be batched. */
export type ClaimChecker = (context: ClaimContext) => Promise<CheckedClaim[]>;
