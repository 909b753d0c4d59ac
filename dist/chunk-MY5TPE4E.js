import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  isAllowedHost
} from "./chunk-VVJL3A5G.js";
import {
  notAsked
} from "./chunk-TDG5WFJY.js";
import {
  readPlan
} from "./chunk-5R4BRB6Z.js";

// src/sources/outside.ts
var MAX_LOOKUPS = 200;
function createOutside(options) {
  const { offline, allowHosts, github, progress } = options;
  const askedBy = /* @__PURE__ */ new WeakMap();
  const tally = { started: 0, finished: 0 };
  let live;
  async function lookUp(plan, what, ask) {
    if (offline) return { ...notAsked(what, "the run is offline"), offline };
    const asked = askedBy.get(plan) ?? /* @__PURE__ */ new Set();
    if (asked.size === MAX_LOOKUPS && !asked.has(what)) {
      return notAsked(what, `the plan needs more than ${MAX_LOOKUPS} look-ups`);
    }
    askedBy.set(plan, asked.add(what));
    live ??= import("./live-sources-WHKMDH2H.js").then((module) => module.openSources(options));
    tally.started++;
    const lookup = await ask(await live);
    progress(`Fetching receipts: ${++tally.finished} of ${tally.started}`);
    return lookup;
  }
  return {
    offline,
    github: { serverUrl: github.serverUrl, repository: github.repository },
    allows: (url) => isAllowedHost(url, allowHosts),
    forPlan: (plan) => ({
      page: async (url) => /^https?:/i.test(url) && URL.canParse(url) ? lookUp(plan, url.replace(/#.*/s, ""), (sources) => sources.page(url)) : notAsked(url, "it is not an http or https address"),
      package: (registry, name, wanted) => lookUp(plan, `${name} on ${registry}`, (sources) => sources.package(registry, name, wanted)),
      paper: (catalogue, id) => lookUp(plan, `${catalogue}:${id}`, (sources) => sources.paper(catalogue, id)),
      github: (target) => lookUp(plan, nameOf(target), (sources) => sources.github(target))
    }),
    // A connection that could not be made has been reported to whoever asked for it.
    close: async () => (await live?.catch(() => void 0))?.close()
  };
}
function nameOf(target) {
  if (target.type === "issue") return `${target.repository}#${target.number}`;
  if (target.type === "revision") return `${target.repository}@${target.revision}`;
  return target.type === "file" ? `${target.repository}/blob/${target.location}` : target.repository;
}

// src/gate/services.ts
async function withServices(operator, options, run) {
  const { repository, published, modelWithheld, progress = () => {
  }, now = /* @__PURE__ */ new Date() } = options;
  const outside = createOutside({ ...operator, github: { ...operator.github, repository, published }, progress });
  try {
    return await run({
      outside,
      model: operator.model && { ...operator.model, withheld: modelWithheld },
      readPlan: options.readPlan ?? (async (path, text) => readPlan(path, text)),
      progress,
      now
    });
  } finally {
    await outside.close();
  }
}

export {
  withServices
};
