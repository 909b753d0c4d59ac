import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  openChange
} from "./chunk-FTV4UP7F.js";
import "./chunk-LOHXETE5.js";
import "./chunk-P47MNCEP.js";
import {
  runCritic
} from "./chunk-GTAQPVR4.js";
import {
  sweepRepository
} from "./chunk-4OU25NH6.js";
import "./chunk-7CQARSNY.js";
import "./chunk-II6TZHVC.js";
import "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import "./chunk-BSUAEN5A.js";
import "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/commands/sweep.ts
async function sweep(names, options, operator, progress) {
  return (await runCritic(sweepRepository, await openChange(names, options), operator, progress)).report;
}
export {
  sweep
};
