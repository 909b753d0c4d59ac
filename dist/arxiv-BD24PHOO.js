import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  pLimit
} from "./chunk-XJNURUMJ.js";
import {
  dist_exports,
  parseDocument
} from "./chunk-XKFXGKVS.js";
import {
  serviceFrom
} from "./chunk-XD3CFWDX.js";
import {
  foundIn,
  notAsked
} from "./chunk-YELTCQZO.js";
import {
  absent
} from "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import {
  memoize
} from "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/sources/papers/arxiv.ts
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
var INTERVAL_MS = 3e3;
var BATCH_SIZE = 100;
var ID = /^(?:\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]+\/\d\d(?:0[1-9]|1[0-2])\d{3})$/;
var FEED = {
  accept: "application/atom+xml",
  // A missing paper is a feed without its entry; a 404 means that the API itself has moved.
  isAbsent: () => false,
  parse(text) {
    if (!/<\/feed>\s*$/.test(text)) throw new Error("not a whole feed");
    const titles = /* @__PURE__ */ new Map();
    for (const entry of dist_exports.getElementsByTagName("entry", parseDocument(text, { xmlMode: true }))) {
      const field = (name) => dist_exports.textContent(dist_exports.getElementsByTagName(name, entry, true, 1));
      if (field("id").includes("/api/errors")) throw new Error("the feed reports an error");
      const id = /\/abs\/(.+?)(?:v\d+)?$/.exec(field("id").trim())?.[1];
      const title = field("title").replace(/\s+/g, " ").trim();
      if (id && title) titles.set(id, title);
    }
    return titles;
  }
};
var connect = (http, env) => {
  const api = serviceFrom(env, "PLAN_CRITIC_ARXIV_URL", "https://export.arxiv.org");
  const oneAtATime = pLimit(1);
  let notBefore = 0;
  let gathering;
  async function send(ids) {
    await nextTurn();
    if (notBefore > Date.now()) await sleep(notBefore - Date.now());
    if (gathering?.ids === ids) gathering = void 0;
    const feed = await http.ask(api, `api/query?id_list=${ids.join(",")}&max_results=${ids.length}`, FEED);
    notBefore = Date.now() + INTERVAL_MS;
    return feed;
  }
  const feedWith = memoize((id) => {
    if (!gathering || gathering.ids.length === BATCH_SIZE) {
      const ids = [];
      gathering = { ids, feed: oneAtATime(send, ids) };
    }
    gathering.ids.push(id);
    return gathering.feed;
  });
  return async (written) => {
    const id = written.replace(/v\d+$/, "").replace(/\.[A-Z]{2}\//, "/");
    if (!ID.test(id)) return notAsked(`arXiv:${written}`, "it does not have the form of an arXiv id");
    const feed = await feedWith(id);
    if (feed.outcome !== "found") return feed;
    const title = feed.value.get(id);
    if (title) return foundIn(feed, { title }, title);
    return { ...absent, receipt: { ...feed.receipt, excerpt: `The feed has no entry for ${id}.` } };
  };
};
export {
  connect
};
