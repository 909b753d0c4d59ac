import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  review
} from "./chunk-LMMBBPYS.js";
import "./chunk-FTV4UP7F.js";
import "./chunk-LOHXETE5.js";
import "./chunk-P47MNCEP.js";
import "./chunk-7CQARSNY.js";
import "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";
export {
  review
};
