import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { CouldNotRun } from "../core/errors.js";
import { supervise } from "../github/supervise.js";
import type { ServerConfig } from "./config.js";
import type { RepositoryJob } from "./jobs.js";
import type { Reviewed } from "./review-job.js";
import type { JobAnswer } from "./review-worker.js";

/** Past this the thread ends, not the server. */
const THREAD_MEGABYTES = 2048;
/** Each thread would otherwise keep 48 MB for its newest objects. */
const YOUNG_MEGABYTES = 12;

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
    const resourceLimits = { maxOldGenerationSizeMb: THREAD_MEGABYTES, maxYoungGenerationSizeMb: YOUNG_MEGABYTES };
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
    thread.worker.postMessage(job);
    const answer = await supervise<JobAnswer>(thread.worker, config.operator.reviewSeconds);
    if (answer.reusable) idle.add(thread);
    else await thread.worker.terminate();
    if ("reviewed" in answer) return answer.reviewed;
    const { message, badInput, retryAfterMs } = answer.failure;
    throw badInput ? new CouldNotRun(message) : Object.assign(new Error(message), { retryAfterMs });
  };
}
