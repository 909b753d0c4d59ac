import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  homeRepository,
  runCritic
} from "./chunk-2AUABM6H.js";
import "./chunk-MY5TPE4E.js";
import "./chunk-VVJL3A5G.js";
import "./chunk-TDG5WFJY.js";
import "./chunk-YWGPVTKZ.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-5R4BRB6Z.js";
import "./chunk-GPQQGCHA.js";
import "./chunk-I5BDK3RS.js";
import "./chunk-YVGLROFH.js";
import "./chunk-VVIQCAAO.js";
import "./chunk-55RV473K.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-OC2OFPTY.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-4GLGME67.js";
export {
  homeRepository,
  runCritic
};
