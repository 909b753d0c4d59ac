import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Probot, ProbotOctokit } from "probot";
import { VERSION } from "../core/version.js";
import { explain } from "../github/failures.js";
import type { ServerConfig } from "./config.js";
import { startFront } from "./front-thread.js";
import { Installations } from "./installations.js";
import { JobRunner } from "./job-runner.js";
import { LOG_FORMAT } from "./log.js";
import { Lull } from "./lull.js";
import { memoryQueue } from "./memory-queue.js";
import { planReaders } from "./plan-readers.js";
import type { JobHandler, Queue, QueueOptions } from "./queue.js";
import { everySlot } from "./schedule.js";

/** Probot's own client repeats POSTs, and waits out rate limits without a cap. `withRetries` takes its place. */
const Octokit = ProbotOctokit.defaults((options: object) => ({
  ...options,
  retry: { enabled: false },
  throttle: { enabled: false },
}));

/** Starts the App, and gives the way to stop it. */
export async function startServer(config: ServerConfig, scripts: { front: URL; planWorker: URL }) {
  const { appId, privateKey, logLevel, operator } = config;
  const baseUrl = operator.github.apiUrl;
  const app = await new Probot({ appId, privateKey, baseUrl, Octokit, logLevel, ...LOG_FORMAT }).ready();
  const { log } = app;
  const onError = (error: unknown, message: string) => log.error({ cause: explain(error) }, message);

  const scratch = await mkdtemp(join(tmpdir(), "plan-critic-app-"));
  const removeClones = () => rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  try {
    const installations = new Installations(app, {
      operator,
      scratch,
      memoryKey: privateKey,
      planReader: planReaders(scripts.planWorker),
    });
    const runner = new JobRunner(installations, appId, (job, id) => queue.add(job, id), log);
    const lull = new Lull();
    const handler: JobHandler = {
      run: (job) => lull.reached().then(() => runner.run(job)),
      giveUp: (job, error) => runner.giveUp(job, error),
    };
    const queue: Queue = await openQueue(handler, { ...config, onError });

    const stopFront = await startFront(scripts.front, config, queue, lull);

    await queue.add({ version: 1, survey: "backlog" });
    const survey = (slot: number) => {
      for (const kind of ["backlog", "sweep"] as const) {
        queue
          .add({ version: 1, survey: kind, slot }, `${kind} ${slot}`)
          .catch((error) => onError(error, "Survey lost"));
      }
    };
    const stopSchedule = config.sweepMs > 0 ? everySlot(config.sweepMs, survey) : undefined;

    log.info({ version: VERSION, port: config.port, queue: config.redisUrl ? "redis" : "memory" }, "Listening");

    return async () => {
      log.info("Stopping: running jobs may finish");
      stopSchedule?.();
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
