import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/sources/http/service.ts
import { unescape as percentDecode } from "node:querystring";
function serviceAt(address, setting) {
  const url = URL.canParse(address) ? new URL(address) : void 0;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new CouldNotRun(`${setting} is not an http or https address. Correct it, or review with --offline.`);
  }
  const login = (url.username || url.password) && Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  return {
    base: `${url.origin}${url.pathname.replace(/\/+$/, "")}`,
    authorization: login ? `Basic ${login}` : void 0
  };
}
var serviceFrom = (env, variable, fallback) => serviceAt(env[variable]?.trim() || fallback, variable);

export {
  serviceAt,
  serviceFrom
};
