import { parentPort } from "node:worker_threads";
import { failJob, runJob, serveJob } from "./with-actions.js";
// src/action.ts
if (parentPort) serveJob(parentPort);
else runJob(new URL(import.meta.url)).catch(failJob);
export {};
