import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  renderJson
} from "./chunk-G2MYBDK6.js";
import "./chunk-4GLGME67.js";
export {
  renderJson
};
