import { isMainThread } from "node:worker_threads";
import type { Operator } from "../config/operator.js";
import { memoize } from "../core/collections.js";
import { type Progress, reviewWithin } from "../core/time-limit.js";
import { createOutside, type Outside } from "../outside/outside.js";
import { readPlan } from "../plan/read.js";
import type { Services } from "../rules/services.js";

export interface ServiceOptions {
  /** `owner/name` on GitHub, where known. */
  repository?: string;
  /** The report will be posted where others read it. */
  published?: boolean;
  /** Why the model may not be called in this run. Its remembered results still stand. */
  modelWithheld?: string;
  progress?: Progress;
  now?: Date;
}

/** Runs one review or sweep with fresh services and under the time limit, and releases them afterwards. */
export async function withServices<T>(
  operator: Operator,
  options: ServiceOptions,
  run: (services: Services) => Promise<T>,
): Promise<T> {
  const { repository, published, modelWithheld, now = new Date() } = options;
  let outside: Outside | undefined;
  // The base and the head share most of their plans.
  const versionsOf = memoize((path: string) => memoize((text: string) => readPlan(path, text)));
  function start(onStep?: Progress): Promise<T> {
    const progress: Progress = (step, plan) => {
      onStep?.(step, plan);
      options.progress?.(step, plan);
    };
    outside = createOutside({ ...operator, github: { ...operator.github, repository, published }, progress });
    return run({
      outside,
      model: operator.model && { ...operator.model, withheld: modelWithheld },
      readPlan: async (path, text) => versionsOf(path)(text),
      progress,
      now,
    });
  }
  try {
    // A thread is timed by its owner, which can stop it even in the middle of a computation.
    return await (isMainThread ? reviewWithin(operator.reviewSeconds, start) : start());
  } finally {
    await outside?.close();
  }
}
