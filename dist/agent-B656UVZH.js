import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  renderAgent
} from "./chunk-P76BSOTB.js";
import "./chunk-LNVYJUSA.js";
import "./chunk-S4327RLW.js";
import "./chunk-OC2OFPTY.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-4GLGME67.js";
export {
  renderAgent
};
