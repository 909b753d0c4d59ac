import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { VERSION } from "../core/version.js";
import { explain } from "../github/failures.js";
import type { ServerConfig } from "./config.js";
import { startFront } from "./front-thread.js";
import { Installations } from "./installations.js";
import { JobRunner } from "./job-runner.js";
import { memoryQueue } from "./memory-queue.js";
import type { JobHandler, Queue, QueueOptions } from "./queue.js";
import { reviewThreads } from "./review-threads.js";
import { everySlot } from "./schedule.js";
import { WebhookBurst } from "./webhook-burst.js";

/** Starts the App, and gives the way to stop it. `script` is what its threads run. */
export async function startServer(config: ServerConfig, script: URL) {
  const scratch = await mkdtemp(join(tmpdir(), "plan-critic-app-"));
  const removeClones = () => rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  try {
    const installations = await Installations.open(config, scratch);
    const { log } = installations.app;
    const onError = (error: unknown, message: string) => log.error({ cause: explain(error) }, message);
    const review = reviewThreads(script, config, scratch);
    const runner = new JobRunner(installations, config.appId, review, (job, id) => queue.add(job, id), log);
    const burst = new WebhookBurst();
    const handler: JobHandler = {
      run: (job) => burst.over().then(() => runner.run(job)),
      giveUp: (job, error) => runner.giveUp(job, error),
    };
    const queue: Queue = await openQueue(handler, { ...config, onError });

    const stopFront = await startFront(script, config, queue, burst);

    await queue.add({ version: 1, survey: "backlog" });
    const schedule = (survey: "backlog" | "sweep", intervalMs: number) =>
      everySlot(intervalMs, (slot) => {
        queue.add({ version: 1, survey, slot }, `${survey} ${slot}`).catch((error) => onError(error, "Survey lost"));
      });
    const schedules = [
      schedule("backlog", config.reconcileMs),
      config.sweepMs > 0 ? schedule("sweep", config.sweepMs) : undefined,
    ];

    log.info({ version: VERSION, port: config.port, queue: config.redisUrl ? "redis" : "memory" }, "Listening");

    return async () => {
      log.info("Stopping: running jobs may finish");
      for (const stop of schedules) stop?.();
      await Promise.race([stopFront().then(queue.close), sleep(config.graceMs)]);
      await removeClones();
    };
  } catch (error) {
    await removeClones();
    throw error;
  }
}

async function openQueue(handler: JobHandler, options: ServerConfig & QueueOptions): Promise<Queue> {
  if (!options.redisUrl) return memoryQueue(handler, options);
  const { redisQueue } = await import("./redis-queue.js");
  return redisQueue(handler, { ...options, url: options.redisUrl, name: `plan-critic-${options.appId}` });
}
