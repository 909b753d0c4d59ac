import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  require_semver
} from "./chunk-GJIJFQVJ.js";
import {
  foundPackage,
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
  string
} from "./chunk-P5AFJV3F.js";
import {
  inconclusive,
  notAsked
} from "./chunk-YELTCQZO.js";
import {
  absent,
  found,
  foundValue,
  unavailable
} from "./chunk-MYJVC2GF.js";
import {
  require_picomatch
} from "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import {
  __toESM
} from "./chunk-4GLGME67.js";

// src/sources/registries/go.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var import_semver = __toESM(require_semver(), 1);
var PATH = /^[a-z\d][a-z\d.-]*(?:\/[\w~-][\w.~-]*)*$/i;
var isAbsent = (status, text) => (status === 404 || status === 410) && !/timed out|timeout|deadline exceeded|temporarily/i.test(text);
var LIST = {
  accept: "text/plain",
  isAbsent,
  parse(text) {
    const versions = text.split("\n").flatMap((line) => line.trim().split(" ")[0] || []);
    if (!versions.every((version) => import_semver.default.valid(version))) throw new Error("not a list of versions");
    return versions;
  }
};
var INFO = jsonFormat(object({ Version: string().refine((version) => import_semver.default.valid(version)) }), { isAbsent });
var GO_MOD = { accept: "text/plain", parse: (text) => text };
var connect = (http, env) => {
  const proxies = (env.GOPROXY?.trim() || "https://proxy.golang.org").split(/[,|]/);
  const addresses = proxies.filter((proxy) => /^https?:/.test(proxy));
  const globs = (env.GONOPROXY || env.GOPRIVATE || "").split(",").flatMap((glob) => glob.trim() || []);
  const isPrivate = (0, import_picomatch.default)(globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`]));
  return async (path, wanted) => {
    if (!PATH.test(path)) return notAsked(path, "Go allows no such module path");
    if (isPrivate(path)) return notAsked(path, "GOPRIVATE or GONOPROXY keeps it from the module proxy");
    let first;
    for (const address of addresses) {
      for (const name of modulesThatMayHold(path)) {
        const ask = (file, format) => http.ask(serviceAt(address, "GOPROXY"), escapeCapitals(`${name}/${file}`), format);
        const list = await ask("@v/list", LIST);
        if (list.outcome === "unavailable") return list;
        if (list.outcome === "absent") {
          first ??= list;
          continue;
        }
        if (/^\/v\d+$/.test(path.slice(name.length))) {
          return inconclusive(list, `${name} exists, but the proxy knows no such major version of it`);
        }
        const latest = newest(list.value) ?? foundValue(await ask("@latest", INFO))?.Version;
        return foundPackage(list, { name, latest, release: await resolve(ask, list.value, latest, wanted) });
      }
    }
    return first ?? notAsked(path, "GOPROXY names no proxy");
  };
};
var escapeCapitals = (text) => text.replace(/[A-Z]/g, (capital) => `!${capital.toLowerCase()}`);
function modulesThatMayHold(path) {
  const parts = path.split("/");
  const shortest = /^(?:github\.com|bitbucket\.org|golang\.org)\//.test(path) ? 3 : 1;
  const lengths = parts.map((_, index) => parts.length - index);
  return lengths.filter((length) => length >= Math.min(shortest, parts.length)).map((n) => parts.slice(0, n).join("/"));
}
function newest(versions) {
  const newestFirst = versions.toSorted(import_semver.default.rcompare);
  return newestFirst.find((version) => !import_semver.default.prerelease(version)) ?? newestFirst[0];
}
async function resolve(ask, versions, latest, wanted = "latest") {
  const version = await versionFor(ask, versions, latest, wanted.replace(/^(?=\d+\.)/, "v"));
  if (version.outcome !== "found") return version;
  const goMod = latest && foundValue(await ask(`@v/${latest}.mod`, GO_MOD)) || "";
  return found({ version: version.value, withdrawn: withdrawnBy(goMod, version.value) });
}
async function versionFor(ask, versions, latest, wanted) {
  if (/^(?:latest|upgrade|patch)$/.test(wanted)) return latest ? found(latest) : unavailable("it lists no version");
  if (/^v\d+(?:\.\d+)?$/.test(wanted)) {
    const best = newest(versions.filter((version) => version.startsWith(`${wanted}.`)));
    return best ? found(best) : absent;
  }
  const listed = versions.find((version) => version.replace("+incompatible", "") === wanted);
  if (listed) return found(listed);
  const info = await ask(`@v/${encodeURIComponent(wanted).replace("%2B", "+")}.info`, INFO);
  return info.outcome === "found" ? found(info.value.Version) : info;
}
function withdrawnBy(goMod, version) {
  const code = goMod.replace(/\/\/.*/g, "");
  for (const [, block, line] of code.matchAll(/^retract\s*(?:\(([^)]*)\)|(.*))/gm)) {
    for (const [, low = "", high = low] of (block ?? line ?? "").matchAll(/(v[\w.+-]+)(?:\s*,\s*(v[\w.+-]+))?/g)) {
      if (import_semver.default.satisfies(version, `>=${low} <=${high}`, { includePrerelease: true })) return "retracted";
    }
  }
  const header = /^[\s\S]*?^module\b.*/m.exec(goMod)?.[0] ?? "";
  const notice = /\/\/\s*Deprecated:(.*)/.exec(header);
  return notice ? withdrawal("deprecated", notice[1]) : void 0;
}
export {
  connect
};
