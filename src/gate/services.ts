import type { Operator } from "../config/operator.js";
import { createOutside } from "../outside/outside.js";
import { readPlan } from "../plan/read.js";
import type { Services } from "../rules/services.js";

export interface ServiceOptions {
  /** `owner/name` on GitHub, where known. */
  repository?: string;
  /** The report will be posted where others read it. */
  published?: boolean;
  /** Why the model may not be called in this run. Its remembered results still stand. */
  modelWithheld?: string;
  progress?: (message: string) => void;
  now?: Date;
}

/** Runs one review or sweep with fresh services, and releases them afterwards. */
export async function withServices<T>(
  operator: Operator,
  options: ServiceOptions,
  run: (services: Services) => Promise<T>,
): Promise<T> {
  const { repository, published, modelWithheld, progress = () => {}, now = new Date() } = options;
  const outside = createOutside({ ...operator, github: { ...operator.github, repository, published }, progress });
  try {
    return await run({
      outside,
      model: operator.model && { ...operator.model, withheld: modelWithheld },
      readPlan: async (path, text) => readPlan(path, text),
      progress,
      now,
    });
  } finally {
    await outside.close();
  }
}
