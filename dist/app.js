import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  EXIT_CODES
} from "./chunk-OFFTMLKJ.js";
import {
  describeError
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/app.ts
import { parentPort, workerData } from "node:worker_threads";
async function main() {
  const { readServerConfig } = await import("./config-C5V5ZLBH.js");
  const config = readServerConfig(process.env);
  const { startServer } = await import("./server-Y7QCMYEY.js");
  const stop = await startServer(config, {
    front: new URL(import.meta.url),
    planWorker: new URL("plan-worker.js", import.meta.url)
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop().finally(() => process.exit(0)));
}
if (parentPort) {
  await (await import("./front-SE2F6FSQ.js")).runFront(parentPort, workerData);
} else {
  await main().catch((error) => {
    console.error(`plan-critic: ${describeError(error)}`);
    process.exit(EXIT_CODES["COULD-NOT-RUN"]);
  });
}
