// The HTTP side of the App. It has a thread of its own, so that nothing which a job does can keep a webhook waiting.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { MessagePort } from "node:worker_threads";
import { Probot, Server } from "probot";
import { VERSION } from "../core/version.js";
import type { FrontConfig, FrontMessage, Reply } from "./front-thread.js";
import type { Job } from "./jobs.js";
import { LOG_FORMAT } from "./log.js";
import { listen } from "./webhooks.js";

export async function runFront(main: MessagePort, { secret, host, port, logLevel }: FrontConfig): Promise<void> {
  // Handlers never call GitHub, so they get no key. That also spares Probot building a client for each event.
  const options = { secret, githubToken: "none" };
  // At "info", each request would log its headers.
  const { log } = await new Probot({
    ...options,
    ...LOG_FORMAT,
    logLevel: logLevel === "info" ? "warn" : logLevel,
  }).ready();
  const server = new Server({ host, port, log, enableStaticFiles: false, Probot: Probot.defaults(options) });

  const send = (message: FrontMessage) => main.postMessage(message);
  const waiting = new Map<number, (failure?: string) => void>();
  let calls = 0;
  /** Queues a job, or with none asks whether the queue is reachable. */
  const call = (job?: Job) =>
    new Promise<void>((resolve, reject) => {
      waiting.set(++calls, (failure) => (failure === undefined ? resolve() : reject(new Error(failure))));
      send({ id: calls, job });
    });
  main.on("message", (reply: Reply) => {
    if (reply === "stop") return void server.stop().then(() => main.close());
    waiting.get(reply.id)?.(reply.failure);
    waiting.delete(reply.id);
  });

  await server.load((probot) => listen(probot, call));
  server.addHandler((request, response) => answerHealth(call, request, response));
  await server.start();
  send("listening");
}

async function answerHealth(ping: () => Promise<void>, request: IncomingMessage, response: ServerResponse) {
  if (request.url !== "/healthz") return false;
  const ok = await ping().then(
    () => true,
    () => false,
  );
  response.writeHead(ok ? 200 : 503, { "content-type": "application/json" });
  response.end(JSON.stringify({ ok, version: VERSION }));
  return true;
}
