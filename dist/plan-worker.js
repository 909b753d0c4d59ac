import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  readPlan
} from "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/server/plan-worker.ts
import { parentPort } from "node:worker_threads";
function answer(path, text) {
  try {
    return { plan: readPlan(path, text) };
  } catch (error) {
    return { failure: describeError(error), badInput: error instanceof CouldNotRun };
  }
}
parentPort?.on("message", ({ path, text }) => parentPort?.postMessage(answer(path, text)));
