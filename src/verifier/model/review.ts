import type { Settings } from "../../config/settings.js";
import { CouldNotRun } from "../../core/errors.js";
import type { Plan } from "../../plan/types.js";
import type { Services } from "../services.js";
import type { PlanResult, Subject } from "../verify.js";

/** The model's part in the review of one change. */
export interface ModelReview {
  /** Adds the model's results to the code's. `previous` is the base's copy of the plan. */
  extend(subject: Subject, result: PlanResult, previous: Plan | undefined): Promise<PlanResult>;
  /** What to remember for the next review of this change. */
  memory(): string | undefined;
}

export function openModelReview(
  _services: Services,
  _settings: Settings,
  _given: { task?: string; memory?: string },
): ModelReview {
  throw new CouldNotRun("This build has no model pass. Run without a model.");
}
