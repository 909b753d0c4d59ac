import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  headline,
  renderDimensionsPatch,
  renderMarkdown,
  worstPlansFirst
} from "./chunk-ZZVCM2FN.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-S4327RLW.js";
import "./chunk-OC2OFPTY.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-4GLGME67.js";
export {
  headline,
  renderDimensionsPatch,
  renderMarkdown,
  worstPlansFirst
};
