import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  jsonFormat
} from "./chunk-K2H6AMB6.js";
import {
  serviceFrom
} from "./chunk-XD3CFWDX.js";
import {
  array,
  literal,
  object,
  string
} from "./chunk-P5AFJV3F.js";
import {
  foundIn
} from "./chunk-YELTCQZO.js";
import {
  foundValue
} from "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/sources/papers/doi.ts
var HANDLE = jsonFormat(object({ responseCode: literal([1, 200]) }), {
  isAbsent: (status, text) => status === 404 && /"responseCode"\s*:\s*100\b/.test(text)
});
var titles = array(string()).default([]);
var WORK = jsonFormat(object({ message: object({ title: titles, subtitle: titles }) }));
var connect = (http, env) => {
  const resolver = serviceFrom(env, "PLAN_CRITIC_DOI_URL", "https://doi.org");
  const crossref = serviceFrom(env, "PLAN_CRITIC_CROSSREF_URL", "https://api.crossref.org");
  return async (id) => {
    const path = encodeURIComponent(id).replace("%2F", "/");
    const handle = await http.ask(resolver, `api/handles/${path}`, HANDLE);
    if (handle.outcome !== "found") return handle;
    const work = await http.ask(crossref, `works/${path}`, WORK);
    const { title: [main] = [], subtitle = [] } = foundValue(work)?.message ?? {};
    if (!main) return foundIn(handle, {}, `${id} is registered`);
    const title = [main, ...subtitle.slice(0, 1)].join(": ").replace(/<\/?[a-z][^<>]*>/gi, "");
    return foundIn(work, { title }, title);
  };
};
export {
  connect
};
