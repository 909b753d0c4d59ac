import picomatch from "picomatch";
import semver from "semver";
import * as z from "zod";
import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import { type Format, jsonFormat } from "../http/format.js";
import { serviceAt } from "../http/service.js";
import { inconclusive, keptPrivate, type Lookup, notAsked } from "../lookup.js";
import { goSettings } from "./go-settings.js";
import { foundPackage, type Package, type Registry, type Release, unreadableVersion, withdrawal } from "./registry.js";

const PATH = /^[a-z\d][a-z\d.-]*(?:\/[\w~-][\w.~-]*)*$/i;

// The proxy also answers 404 when it gave up on the module's own host.
const isAbsent = (status: number, text: string) =>
  (status === 404 || status === 410) && !/timed out|timeout|deadline exceeded|temporarily/i.test(text);

const LIST: Format<string[]> = {
  accept: "text/plain",
  isAbsent,
  parse(text) {
    const versions = text.split("\n").flatMap((line) => line.trim().split(" ")[0] || []);
    if (!versions.every((version) => semver.valid(version))) throw new Error("not a list of versions");
    return versions;
  },
};
const INFO = jsonFormat(z.object({ Version: z.string().refine((version) => semver.valid(version)) }), { isAbsent });
const GO_MOD: Format<string> = { accept: "text/plain", parse: (text) => text };

type Ask = <T>(file: string, format: Format<T>) => Promise<Lookup<T>>;

export const connect: Registry["connect"] = async (http, env) => {
  const setting = await goSettings(env);
  const proxies = (setting("GOPROXY") || "https://proxy.golang.org").split(/[,|]/).map((proxy) => proxy.trim());
  const addresses = proxies.filter((proxy) => /^https?:/.test(proxy));
  // Go lets GONOPROXY replace GOPRIVATE, but neither says that the proxy is the operator's own.
  const globs = `${setting("GOPRIVATE")},${setting("GONOPROXY")}`.split(",").flatMap((glob) => glob.trim() || []);
  const isKept = picomatch(globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`]));

  return async (path, wanted, isPrivate) => {
    if (!PATH.test(path)) return notAsked(path, "Go allows no such module path");
    if (isPrivate) return keptPrivate(path);
    if (isKept(path)) return keptPrivate(path, "GOPRIVATE or GONOPROXY");
    // Like `go get`, it says no only when no proxy has the version under any prefix of the path.
    const refusals: Lookup<Package>[] = [];
    for (const address of addresses) {
      for (const name of modulesThatMayHold(path)) {
        const ask: Ask = (file, format) =>
          http.ask(serviceAt(address, "GOPROXY"), escapeCapitals(`${name}/${file}`), format);
        const list = await ask("@v/list", LIST);
        if (list.outcome === "unavailable") return list;
        if (list.outcome === "absent") refusals.push(list);
        else if (/^\/v\d+$/.test(path.slice(name.length))) {
          refusals.push(inconclusive(list, `${name} exists, but the proxy knows no such major version of it`));
        } else {
          const latest = newest(list.value) ?? foundValue(await ask("@latest", INFO))?.Version;
          const release = await resolve(ask, list.value, latest, wanted);
          if (release.outcome !== "absent") return foundPackage(list, { name, latest, release });
          refusals.push(foundPackage(list, { name, latest, release }));
        }
      }
    }
    const telling = refusals.find(({ outcome }) => outcome !== "absent");
    return telling ?? refusals[0] ?? notAsked(path, "GOPROXY names no proxy");
  };
};

const escapeCapitals = (text: string) => text.replace(/[A-Z]/g, (capital) => `!${capital.toLowerCase()}`);

/** A package's path, and then each parent of it that could be a module. */
function modulesThatMayHold(path: string): string[] {
  const parts = path.split("/");
  const shortest = /^(?:github\.com|bitbucket\.org|golang\.org)\//.test(path) ? 3 : 1;
  const lengths = parts.map((_, index) => parts.length - index);
  return lengths.filter((length) => length >= Math.min(shortest, parts.length)).map((n) => parts.slice(0, n).join("/"));
}

function newest(versions: string[]): string | undefined {
  const newestFirst = versions.toSorted(semver.rcompare);
  return newestFirst.find((version) => !semver.prerelease(version)) ?? newestFirst[0];
}

/** For `>=v1.6.0` or `<v2`, Go takes the fitting version nearest to the bound, and a pre-release only if it must. */
function nearest(versions: string[], query: string): Answer<string> {
  const [, operator = "", bound = ""] = /^([<>]=?)(.*)/.exec(query) ?? [];
  const target = semver.valid(bound) ?? semver.coerce(bound);
  if (!target) return unreadableVersion(query);
  const fitting = versions
    .filter((version) => semver.cmp(version, operator as semver.Operator, target))
    .sort(operator.startsWith(">") ? semver.compare : semver.rcompare);
  const best = fitting.find((version) => !semver.prerelease(version)) ?? fitting[0];
  return best ? found(best) : absent;
}

async function resolve(ask: Ask, versions: string[], latest?: string, wanted = "latest"): Promise<Answer<Release>> {
  const version = await versionFor(ask, versions, latest, wanted.replace(/^(?=\d+\.)/, "v"));
  if (version.outcome !== "found") return version;
  // Deprecations and retractions are announced in the newest go.mod.
  const goMod = (latest && foundValue(await ask(`@v/${latest}.mod`, GO_MOD))) || "";
  return found({ version: version.value, withdrawn: withdrawnBy(goMod, version.value) });
}

async function versionFor(ask: Ask, versions: string[], latest: string | undefined, wanted: string) {
  if (/^(?:latest|upgrade|patch)$/.test(wanted)) return latest ? found(latest) : unavailable("it lists no version");
  if (/^v\d+(?:\.\d+)?$/.test(wanted)) {
    const best = newest(versions.filter((version) => version.startsWith(`${wanted}.`)));
    return best ? found(best) : absent;
  }
  if (/^[<>]/.test(wanted)) return nearest(versions, wanted);
  const listed = versions.find((version) => version.replace("+incompatible", "") === wanted);
  if (listed) return found(listed);
  // The list leaves out pseudo-versions, branches and commits.
  const info = await ask(`@v/${encodeURIComponent(wanted).replace("%2B", "+")}.info`, INFO);
  return info.outcome === "found" ? found(info.value.Version) : info;
}

function withdrawnBy(goMod: string, version: string): string | undefined {
  const code = goMod.replace(/\/\/.*/g, "");
  for (const [, block, line] of code.matchAll(/^retract\s*(?:\(([^)]*)\)|(.*))/gm)) {
    for (const [, low = "", high = low] of (block ?? line ?? "").matchAll(/(v[\w.+-]+)(?:\s*,\s*(v[\w.+-]+))?/g)) {
      if (semver.satisfies(version, `>=${low} <=${high}`, { includePrerelease: true })) return "retracted";
    }
  }
  const header = /^[\s\S]*?^module\b.*/m.exec(goMod)?.[0] ?? "";
  const notice = /\/\/\s*Deprecated:(.*)/.exec(header);
  return notice ? withdrawal("deprecated", notice[1]) : undefined;
}
