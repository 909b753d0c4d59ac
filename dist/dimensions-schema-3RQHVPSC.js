import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  dimensionSchema,
  parseDimensions,
  registrySchema
} from "./chunk-5KI4DXUW.js";
import "./chunk-2I2BAUU2.js";
import "./chunk-CABEFSYK.js";
import "./chunk-XMMGKQUH.js";
import "./chunk-P5AFJV3F.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-4GLGME67.js";
export {
  dimensionSchema,
  parseDimensions,
  registrySchema
};
