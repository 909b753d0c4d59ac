import { parentPort } from "node:worker_threads";
import { runJob, serveJob } from "./github/action-job.js";
import { failJob } from "./github/action-output.js";

if (parentPort) void serveJob(parentPort);
else runJob(new URL(import.meta.url)).catch(failJob);
