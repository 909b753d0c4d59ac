import { parentPort, workerData } from "node:worker_threads";
import { EXIT_CODES, describeError } from "./start.js";
// src/app.ts
async function main() {
	const { readServerConfig } = await import("./extras.js").then((n) => n.config_exports);
	const config = readServerConfig(process.env);
	const { startServer } = await import("./with-probot.js").then((n) => n.server_exports);
	const stop = await startServer(config, new URL(import.meta.url));
	for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop().finally(() => process.exit(0)));
}
const port = parentPort;
if (port && workerData.front) import("./with-probot.js").then((n) => n.front_exports).then(({ runFront }) => runFront(port, workerData.front));
else if (port) import("./with-probot.js").then((n) => n.review_worker_exports).then(({ serveReviews }) => serveReviews(port, workerData));
else main().catch((error) => {
	console.error(`plan-critic: ${describeError(error)}`);
	process.exit(EXIT_CODES["COULD-NOT-RUN"]);
});
export {};
