import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { CouldNotRun, describeError } from "../core/errors.js";
import type { Plan } from "../plan/types.js";
import type { Services } from "../rules/services.js";
import type { WorkerAnswer } from "./plan-worker.js";

/** Enough for a plan at the size limit. Past it the thread ends, not the server. */
const THREAD_MEGABYTES = 1024;
/** A thread keeps the memory of a large parse, so it is not used again. */
const LARGE_PLAN = 100_000;

/**
 * Gives each job a reader that parses on another thread, one plan at a time, so that a slow plan holds up
 * neither the webhooks nor another job. There are never more threads than jobs that parse at once.
 */
export function planReaders(script: URL): () => Services["readPlan"] {
  const idle: Worker[] = [];

  async function read(path: string, text: string): Promise<Plan> {
    const worker = idle.pop() ?? new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: THREAD_MEGABYTES } });
    worker.postMessage({ path, text });
    const [answer] = (await once(worker, "message").catch((error) => {
      if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new CouldNotRun(`${path} could not be parsed (${describeError(error)}). Split it into smaller plans.`);
    })) as [WorkerAnswer];
    if (text.length > LARGE_PLAN) void worker.terminate();
    else idle.push(worker);
    if ("plan" in answer) return answer.plan;
    throw answer.badInput ? new CouldNotRun(answer.failure) : new Error(answer.failure);
  }

  return () => {
    const inTurn = pLimit(1);
    return (path, text) => inTurn(read, path, text);
  };
}
