// The thread in which the App parses plans. See plan-readers.ts.
import { parentPort } from "node:worker_threads";
import { CouldNotRun, describeError } from "../core/errors.js";
import { readPlan } from "../plan/read.js";
import type { Plan } from "../plan/types.js";

export type WorkerAnswer = { plan: Plan } | { failure: string; badInput: boolean };

function answer(path: string, text: string): WorkerAnswer {
  try {
    return { plan: readPlan(path, text) };
  } catch (error) {
    return { failure: describeError(error), badInput: error instanceof CouldNotRun };
  }
}

parentPort?.on("message", ({ path, text }) => parentPort?.postMessage(answer(path, text)));
