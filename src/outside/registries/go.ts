import picomatch from "picomatch";
import semver from "semver";
import * as z from "zod";
import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import { type Format, jsonFormat } from "../http/format.js";
import { serviceAt } from "../http/service.js";
import { inconclusive, type Lookup, notAsked } from "../lookup.js";
import { foundPackage, type Registry, type Release, withdrawal } from "./registry.js";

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

export const connect: Registry["connect"] = (http, env) => {
  const proxies = (env.GOPROXY?.trim() || "https://proxy.golang.org").split(/[,|]/);
  const addresses = proxies.filter((proxy) => /^https?:/.test(proxy));
  const globs = (env.GONOPROXY || env.GOPRIVATE || "").split(",").flatMap((glob) => glob.trim() || []);
  const isPrivate = picomatch(globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`]));

  return async (path, wanted) => {
    if (!PATH.test(path)) return notAsked(path, "Go allows no such module path");
    if (isPrivate(path)) return notAsked(path, "GOPRIVATE or GONOPROXY keeps it from the module proxy");
    let first: Lookup<never> | undefined;
    for (const address of addresses) {
      for (const name of modulesThatMayHold(path)) {
        const ask: Ask = (file, format) =>
          http.ask(serviceAt(address, "GOPROXY"), escapeCapitals(`${name}/${file}`), format);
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
