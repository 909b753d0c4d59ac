import type { Operator } from "../config/operator.js";
import type { Progress } from "../core/time-limit.js";
import type { Outside } from "../outside/outside.js";
import type { Plan } from "../plan/types.js";

/** The I/O that a critic receives, other than the repository. One object serves one run. */
export interface Services {
  outside: Outside;
  /** `withheld` says why the model may not be called in this run. */
  model?: NonNullable<Operator["model"]> & { withheld?: string };
  readPlan(path: string, text: string): Promise<Plan>;
  progress: Progress;
  now: Date;
}
