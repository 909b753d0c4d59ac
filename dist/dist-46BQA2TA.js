import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  require_dist
} from "./chunk-65R6I7LR.js";
import "./chunk-4GLGME67.js";
export default require_dist();
