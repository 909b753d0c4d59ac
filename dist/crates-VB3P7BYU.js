import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  require_semver
} from "./chunk-GJIJFQVJ.js";
import {
  MAX_LISTING_BYTES,
  bestRelease,
  foundPackage,
  unreadableVersion
} from "./chunk-4KUZG4OX.js";
import "./chunk-K2H6AMB6.js";
import {
  serviceFrom
} from "./chunk-XD3CFWDX.js";
import {
  boolean,
  object,
  string
} from "./chunk-P5AFJV3F.js";
import {
  notAsked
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
import {
  unique
} from "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import {
  __toESM
} from "./chunk-4GLGME67.js";

// src/sources/registries/crates.ts
var import_semver = __toESM(require_semver(), 1);
var entrySchema = object({ vers: string(), yanked: boolean().optional() });
var INDEX_FILE = {
  accept: "text/plain, */*",
  maxBytes: MAX_LISTING_BYTES,
  isAbsent: (status) => [404, 410, 451].includes(status),
  parse: (text) => text.trim().split("\n").map((line) => entrySchema.parse(JSON.parse(line))).map(({ vers, yanked }) => ({ version: vers, withdrawn: yanked ? "yanked" : void 0 }))
};
var connect = (http, env) => {
  const index = serviceFrom(env, "PLAN_CRITIC_CRATES_URL", "https://index.crates.io");
  return async (written, wanted) => {
    if (!/^[a-z][\w-]*$/i.test(written)) return notAsked(written, "crates.io allows no such name");
    let name = written.toLowerCase();
    let lookup = await http.ask(index, indexPath(name), INDEX_FILE);
    for (const spelling of unique([name.replaceAll("_", "-"), name.replaceAll("-", "_")])) {
      if (lookup.outcome !== "absent") break;
      const other = await http.ask(index, indexPath(spelling), INDEX_FILE);
      if (other.outcome !== "absent") [name, lookup] = [spelling, other];
    }
    if (lookup.outcome !== "found") return lookup;
    const latest = foundValue(resolve(lookup.value))?.version;
    return foundPackage(lookup, { name, latest, release: resolve(lookup.value, wanted) });
  };
};
function indexPath(name) {
  if (name.length <= 2) return `${name.length}/${name}`;
  return name.length === 3 ? `3/${name[0]}/${name}` : `${name.slice(0, 2)}/${name.slice(2, 4)}/${name}`;
}
function resolve(releases, wanted = "*") {
  const parts = wanted.split(",").map((part) => part.trim().replace(/^(?=\d[^*]*$)/, "^"));
  const range = import_semver.default.validRange(parts.join(" "));
  if (!range) return unreadableVersion(wanted);
  const fitting = releases.filter(({ version }) => import_semver.default.satisfies(version, range));
  const onlyPreReleases = wanted === "*" && fitting.length === 0;
  return bestRelease(
    onlyPreReleases ? releases.filter(({ version }) => import_semver.default.valid(version)) : fitting,
    import_semver.default.compare
  );
}
export {
  connect
};
