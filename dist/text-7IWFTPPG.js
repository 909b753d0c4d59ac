import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  renderText
} from "./chunk-4EQZ553M.js";
import "./chunk-5KKJO2V5.js";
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
export {
  renderText
};
