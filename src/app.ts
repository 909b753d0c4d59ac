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

if (parentPort && workerData.front) {
  await (await import("./server/front.js")).runFront(parentPort, workerData.front);
} else if (parentPort) {
  await (await import("./server/review-worker.js")).serveReviews(parentPort, workerData);
} else {
  await main().catch((error) => {
    console.error(`plan-critic: ${describeError(error)}`);
    process.exit(EXIT_CODES["COULD-NOT-RUN"]);
  });
}
