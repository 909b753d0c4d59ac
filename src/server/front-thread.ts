import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { describeError } from "../core/errors.js";
import type { ServerConfig } from "./config.js";
import type { Job } from "./jobs.js";
import type { Queue } from "./queue.js";
import type { WebhookBurst } from "./webhook-burst.js";

export type FrontConfig = Pick<ServerConfig, "secret" | "host" | "port" | "logLevel">;
export type FrontMessage = "listening" | { id: number; job?: Job };
export type Reply = "stop" | { id: number; failure?: string };

/** Starts front.ts, serves its calls on the queue, and gives the way to stop it. If it dies, so does the process. */
export async function startFront(script: URL, config: FrontConfig, queue: Queue, burst: WebhookBurst) {
  const { secret, host, port, logLevel } = config;
  const thread = new Worker(script, { workerData: { front: { secret, host, port, logLevel } } });
  const send = (reply: Reply) => thread.postMessage(reply);
  thread.on("message", (message: FrontMessage) => {
    if (message === "listening") return;
    const { id, job } = message;
    if (job) burst.extend();
    (job ? queue.add(job) : queue.ping()).then(
      () => send({ id }),
      (error) => send({ id, failure: describeError(error) }),
    );
  });
  await once(thread, "message");
  return () => {
    send("stop");
    return once(thread, "exit");
  };
}
