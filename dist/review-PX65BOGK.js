import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  reviewChange
} from "./chunk-HL6DY56P.js";
import "./chunk-WE4Q6KPH.js";
import "./chunk-QBTHXATB.js";
import "./chunk-NBAHJ5Q3.js";
import "./chunk-OM6I6G3D.js";
import "./chunk-CABEFSYK.js";
import "./chunk-L7HUBJVW.js";
import "./chunk-HRPX64TV.js";
import "./chunk-NGGER62N.js";
import "./chunk-XMMGKQUH.js";
import "./chunk-WWMVJNZ3.js";
import "./chunk-HDTGIQI6.js";
import "./chunk-4UDW4QGC.js";
import "./chunk-FBKBQAMG.js";
import "./chunk-CVIELYSC.js";
import "./chunk-KRMT7LEN.js";
import "./chunk-QRGL2AQH.js";
import "./chunk-OEP7N735.js";
import "./chunk-TDG5WFJY.js";
import "./chunk-YWGPVTKZ.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-I5BDK3RS.js";
import "./chunk-YVGLROFH.js";
import "./chunk-VVIQCAAO.js";
import "./chunk-55RV473K.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-S4327RLW.js";
import "./chunk-OC2OFPTY.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-4GLGME67.js";
export {
  reviewChange
};
