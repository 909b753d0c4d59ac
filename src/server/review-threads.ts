import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { CouldNotRun } from "../core/errors.js";
import type { ServerConfig } from "./config.js";
import type { RepositoryJob } from "./jobs.js";
import type { Reviewed } from "./review-job.js";
import type { WorkerMessage } from "./review-worker.js";

/** Past this the thread ends, not the server. */
const THREAD_MEGABYTES = 2048;

interface Thread {
  worker: Worker;
  /** Holds its clones, which a thread that is ended cannot remove. */
  folder: string;
}

/**
 * Runs each review on a thread of its own and under a time limit, so that no pull request can hold up another.
 * Threads are used again, so there are never more than jobs that run at once.
 */
export function reviewThreads(script: URL, config: ServerConfig, scratch: string) {
  const idle = new Set<Thread>();

  async function start(): Promise<Thread> {
    const folder = await mkdtemp(join(scratch, "thread-"));
    const resourceLimits = { maxOldGenerationSizeMb: THREAD_MEGABYTES };
    const thread = { worker: new Worker(script, { workerData: { config, folder }, resourceLimits }), folder };
    thread.worker.on("error", () => idle.delete(thread));
    thread.worker.on("exit", () => {
      idle.delete(thread);
      rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    });
    return thread;
  }

  return async (job: RepositoryJob): Promise<Reviewed> => {
    const thread = idle.values().next().value ?? (await start());
    idle.delete(thread);
    const answer = await ask(thread.worker, job, config.reviewMs).catch(async (error) => {
      // It must have stopped before the failure is reported, or it could write after that.
      await thread.worker.terminate();
      throw error;
    });
    if (answer.reusable) idle.add(thread);
    else await thread.worker.terminate();
    if ("reviewed" in answer) return answer.reviewed;
    const { message, badInput, retryAfterMs } = answer.failure;
    throw badInput ? new CouldNotRun(message) : Object.assign(new Error(message), { retryAfterMs });
  };
}

function ask(worker: Worker, job: RepositoryJob, limitMs: number): Promise<Exclude<WorkerMessage, string>> {
  let step = "Starting";
  const overLimit = (limit: string) =>
    new CouldNotRun(
      `The review passed its limit of ${limit} at this step: ${step}. Split large plans, or the pull request.`,
    );
  let release = () => {};
  return new Promise<Exclude<WorkerMessage, string>>((resolve, reject) => {
    const timer = setTimeout(() => reject(overLimit(`${limitMs / 1000} s (PLAN_CRITIC_REVIEW_SECONDS)`)), limitMs);
    const onMessage = (message: WorkerMessage) => {
      if (typeof message === "string") step = message;
      else resolve(message);
    };
    const onError = (error: NodeJS.ErrnoException) =>
      reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? overLimit(`${THREAD_MEGABYTES} MB of memory`) : error);
    worker.on("message", onMessage).on("error", onError).postMessage(job);
    release = () => {
      clearTimeout(timer);
      worker.off("message", onMessage).off("error", onError);
    };
  }).finally(() => release());
}
