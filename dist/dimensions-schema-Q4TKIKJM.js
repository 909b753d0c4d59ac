import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  dimensionSchema,
  parseDimensions,
  registrySchema
} from "./chunk-EFEM2ZUS.js";
import "./chunk-RV65HZJU.js";
import "./chunk-P5AFJV3F.js";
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
export {
  dimensionSchema,
  parseDimensions,
  registrySchema
};
