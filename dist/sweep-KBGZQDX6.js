import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  openChange
} from "./chunk-JDAKPCDF.js";
import "./chunk-CTCV2CDH.js";
import "./chunk-TRE4QRN4.js";
import {
  runCritic
} from "./chunk-PQQIDWR4.js";
import {
  sweepRepository
} from "./chunk-NNHGJTQQ.js";
import "./chunk-7CQARSNY.js";
import "./chunk-P35XILVH.js";
import "./chunk-XLYURVAG.js";
import "./chunk-AEFM2NID.js";
import "./chunk-XQ5YXISC.js";
import "./chunk-MZFFZN5O.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-3VGFROI5.js";
import "./chunk-5R5QVBU3.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-2QZODSWN.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-R4GREAVT.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/commands/sweep.ts
async function sweep(names, options, operator, progress) {
  return (await runCritic(sweepRepository, await openChange(names, options), operator, progress)).report;
}
export {
  sweep
};
