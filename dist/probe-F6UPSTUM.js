import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  Model,
  answerFormat
} from "./chunk-63DO7P27.js";
import "./chunk-XG3YPLZJ.js";
import "./chunk-VEGOOJTW.js";
import {
  boolean,
  object
} from "./chunk-P5AFJV3F.js";
import "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/model/probe.ts
var TIMEOUT_MS = 12e4;
var LIMITS = { tokenBudget: 8e3, contextTokens: 8e3 };
var schema = object({ ready: boolean() });
async function probeModel(access) {
  const model = new Model({ ...access, timeoutMs: TIMEOUT_MS }, LIMITS);
  const content = `Say that you are ready. ${answerFormat(schema)}`;
  const reply = await model.ask([{ role: "user", content }], "probe", schema, () => {
  });
  if ("fault" in reply) {
    throw new CouldNotRun(
      `${access.name} answered, but ${reply.fault}. Use a model that supports JSON Schema answers.`
    );
  }
}
export {
  probeModel
};
