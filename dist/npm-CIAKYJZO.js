import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  askTool
} from "./chunk-WEKWAHGP.js";
import {
  require_semver
} from "./chunk-GJIJFQVJ.js";
import {
  MAX_LISTING_BYTES,
  bestRelease,
  foundPackage,
  unreadableVersion,
  withdrawal
} from "./chunk-4KUZG4OX.js";
import {
  jsonFormat
} from "./chunk-K2H6AMB6.js";
import {
  serviceAt
} from "./chunk-XD3CFWDX.js";
import {
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-P5AFJV3F.js";
import {
  inconclusive,
  notAsked
} from "./chunk-YELTCQZO.js";
import {
  absent,
  found
} from "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import {
  once
} from "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import {
  __toESM
} from "./chunk-4GLGME67.js";

// src/sources/registries/npm.ts
var import_semver = __toESM(require_semver(), 1);

// src/sources/registries/npm-settings.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";
var CHOOSES_REGISTRY = /^\s*["']?(?:registry|userconfig|globalconfig|prefix)\b/im;
async function npmSettings(inherited) {
  const env = await withoutProjectSettings(inherited);
  const configured = once(() => readConfiguration(env));
  return async (key) => (env[`npm_config_${key}`] ?? env[`NPM_CONFIG_${key.toUpperCase()}`])?.trim() || (await configured()).get(key);
}
async function withoutProjectSettings(env) {
  const project = env.npm_config_local_prefix;
  const npmrc = project ? await readFile(join(project, ".npmrc"), "utf8").catch(() => "") : "";
  if (!CHOOSES_REGISTRY.test(npmrc)) return env;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("npm_config_")));
}
async function readConfiguration(env) {
  const output = await askTool("npm", ["config", "list", "--json", "--global", "--no-update-notifier"], env);
  try {
    const settings = Object.entries(JSON.parse(output ?? "{}"));
    return new Map(settings.filter((entry) => typeof entry[1] === "string"));
  } catch {
    return /* @__PURE__ */ new Map();
  }
}

// src/sources/registries/npm.ts
var NAME = /^(?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;
var published = object({
  "dist-tags": record(string(), string()).default({}),
  versions: record(string(), object({ deprecated: unknown().optional() }))
});
var unpublished = object({ time: object({ unpublished: object({}) }) });
var PACKUMENT = jsonFormat(union([published, unpublished]), {
  accept: "application/vnd.npm.install-v1+json, application/json;q=0.8",
  maxBytes: MAX_LISTING_BYTES
});
var connect = async (http, env) => {
  const setting = await npmSettings(env);
  return async (name, wanted) => {
    if (!NAME.test(name)) return notAsked(name, "npm allows no such name");
    const scope = /^@[^/]+/.exec(name)?.[0];
    const ofScope = scope && await setting(`${scope}:registry`);
    const address = ofScope || await setting("registry");
    if (!address)
      return notAsked(name, "npm did not say which registry it uses; install npm or set npm_config_registry");
    const lookup = await http.ask(serviceAt(address, "npm's registry"), name.replace("/", "%2F"), PACKUMENT);
    if (lookup.outcome === "absent" && ofScope) {
      return inconclusive(lookup, `the registry for ${scope} may show it only to those who log in`);
    }
    if (lookup.outcome !== "found") return lookup;
    if ("time" in lookup.value)
      return { ...absent, receipt: { ...lookup.receipt, excerpt: `${name} was unpublished` } };
    const { latest } = lookup.value["dist-tags"];
    return foundPackage(lookup, { name, latest, release: resolve(lookup.value, wanted) });
  };
};
function resolve(packument, wanted = "*") {
  const tags = new Map(Object.entries(packument["dist-tags"]));
  const releases = Object.entries(packument.versions).map(([version, { deprecated }]) => ({
    version,
    withdrawn: deprecated ? withdrawal("deprecated", deprecated) : void 0
  }));
  const tagged = releases.find(({ version }) => version === tags.get(wanted === "*" ? "latest" : wanted));
  if (tagged) return found(tagged);
  if (!import_semver.default.validRange(wanted, true)) return unreadableVersion(wanted);
  const range = new import_semver.default.Range(wanted, { loose: true, includePrerelease: wanted === "*" });
  const fitting = releases.filter(({ version }) => range.test(version));
  const latest = fitting.find(({ version }) => version === tags.get("latest"));
  return latest ? found(latest) : bestRelease(fitting, import_semver.default.compareLoose);
}
export {
  connect
};
