// A thread in which the App reviews. See review-threads.ts.
import { getHeapStatistics } from "node:v8";
import type { MessagePort } from "node:worker_threads";
import { explain, rateLimitPause } from "../github/failures.js";
import type { ThreadMessage } from "../github/supervise.js";
import type { ServerConfig } from "./config.js";
import { Installations } from "./installations.js";
import type { RepositoryJob } from "./jobs.js";
import { isWorthRetrying } from "./queue.js";
import { type Reviewed, runReviewJob } from "./review-job.js";

/** A thread keeps the memory of a large review, so past this it is not used again. */
const REUSABLE_BYTES = 256 << 20;

type Ending = { reviewed: Reviewed } | { failure: { message: string; badInput: boolean; retryAfterMs?: number } };

export type JobAnswer = Ending & { reusable: boolean };

export async function serveReviews(main: MessagePort, { config, folder }: { config: ServerConfig; folder: string }) {
  const installations = await Installations.open(config, folder);
  const send = (message: ThreadMessage<JobAnswer>) => main.postMessage(message);

  async function run(job: RepositoryJob): Promise<Ending> {
    try {
      const host = await installations.hostFor(job);
      const progress = (step: string, plan?: string) => {
        send({ step, plan });
        host.progress(step);
      };
      return { reviewed: await runReviewJob(job, { ...host, progress }, config.appId) };
    } catch (error) {
      return {
        failure: { message: explain(error), badInput: !isWorthRetrying(error), retryAfterMs: rateLimitPause(error) },
      };
    }
  }

  main.on("message", async (job) =>
    send({ answer: { ...(await run(job)), reusable: getHeapStatistics().total_heap_size < REUSABLE_BYTES } }),
  );
}
