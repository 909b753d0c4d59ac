import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  review
} from "./chunk-XAN5UJPL.js";
import "./chunk-JDAKPCDF.js";
import "./chunk-CTCV2CDH.js";
import "./chunk-TRE4QRN4.js";
import "./chunk-7CQARSNY.js";
import "./chunk-XLYURVAG.js";
import "./chunk-AEFM2NID.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-R4GREAVT.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";
export {
  review
};
