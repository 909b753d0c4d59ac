import { parentPort, workerData } from "node:worker_threads";
import { describeError } from "./core/errors.js";
import { EXIT_CODES } from "./core/verdict.js";

async function main(): Promise<void> {
  const { readServerConfig } = await import("./server/config.js");
  const config = readServerConfig(process.env);
  const { startServer } = await import("./server/server.js");
  const stop = await startServer(config, new URL(import.meta.url));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop().finally(() => process.exit(0)));
}

const port = parentPort;
if (port && workerData.front) {
  void import("./server/front.js").then(({ runFront }) => runFront(port, workerData.front));
} else if (port) {
  void import("./server/review-worker.js").then(({ serveReviews }) => serveReviews(port, workerData));
} else {
  void main().catch((error) => {
    console.error(`plan-critic: ${describeError(error)}`);
    process.exit(EXIT_CODES["COULD-NOT-RUN"]);
  });
}
