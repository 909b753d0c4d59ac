import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  renderText
} from "./chunk-WS5LQOLA.js";
import "./chunk-LNVYJUSA.js";
import "./chunk-S4327RLW.js";
import "./chunk-OC2OFPTY.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-4GLGME67.js";
export {
  renderText
};
