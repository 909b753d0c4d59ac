import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  review
} from "./chunk-GR76TJGE.js";
import "./chunk-SXVAAXTI.js";
import "./chunk-KOTNJ5E2.js";
import "./chunk-IDRTSJTP.js";
import "./chunk-UKOXGR7R.js";
import "./chunk-J3RMB7GZ.js";
import "./chunk-VARMKFWJ.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-OC2OFPTY.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-4GLGME67.js";
export {
  review
};
