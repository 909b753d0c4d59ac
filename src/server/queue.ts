import { CouldNotRun } from "../core/errors.js";
import { rateLimitPause } from "../github/failures.js";
import type { Job } from "./jobs.js";

export interface Queue {
  /** A job with an `id` is queued once, however many workers add it. */
  add(job: Job, id?: string): Promise<void>;
  /** Rejects when jobs cannot be queued. */
  ping(): Promise<void>;
  /** Waits for the jobs that are running, and starts no more. */
  close(): Promise<void>;
}

export interface JobHandler {
  run(job: Job): Promise<void>;
  /** Reports a job that has had its attempts. It rejects when an outage keeps it from that, and the job is then kept. */
  giveUp(job: Job, error: unknown): Promise<void>;
}

export interface QueueOptions {
  concurrency: number;
  /** The pause before the first retry. It grows with each. */
  retryMs: number;
  onError(error: unknown, message: string): void;
}

export const ATTEMPTS = 3;

/** How long an `id` is remembered: longer than the clocks of two workers differ. */
export const ID_MEMORY_SECONDS = 3600;

/** Bad input fails the same way every time. */
export const isWorthRetrying = (error: unknown): boolean => !(error instanceof CouldNotRun);

/** Runs a job once. Gives the pause before the next attempt, or nothing when there is none to make. */
export async function attempt(handler: JobHandler, job: Job, number: number, options: QueueOptions) {
  try {
    await handler.run(job);
  } catch (error) {
    const pauseAfter = (failure: unknown) =>
      Math.max(options.retryMs * Math.min(number, ATTEMPTS) ** 2, rateLimitPause(failure) ?? 0);
    if (number < ATTEMPTS && isWorthRetrying(error)) {
      options.onError(error, `Attempt ${number} of ${ATTEMPTS} failed`);
      return pauseAfter(error);
    }
    try {
      await handler.giveUp(job, error);
    } catch (outage) {
      // Dropping it would leave an earlier green standing.
      options.onError(outage, "The job waits for GitHub to come back");
      return pauseAfter(outage);
    }
  }
  return undefined;
}
