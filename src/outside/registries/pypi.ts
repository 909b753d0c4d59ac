import { readFile } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { compare, satisfies, validRange } from "@renovatebot/pep440";
import { type Answer, absent, found, foundValue } from "../../core/answer.js";
import { once } from "../../core/collections.js";
import type { Http } from "../http/client.js";
import { serviceAt } from "../http/service.js";
import { inconclusive, keptPrivate, type Lookup, notAsked } from "../lookup.js";
import { pipIndexes } from "./pip-indexes.js";
import { bestRelease, foundPackage, type Package, type Registry, type Release, unreadableVersion } from "./registry.js";
import { PROJECT, type Project, releasesOf } from "./simple-index.js";

export const connect: Registry["connect"] = (http, env) => {
  const indexes = once(() => pipIndexes(env));

  return async (written, wanted, isPrivate) => {
    if (isPrivate) return keptPrivate(written);
    if (!/^[a-z\d][\w.-]*$/i.test(written)) return notAsked(written, "a Python index allows no such name");
    const name = written.toLowerCase().replace(/[-_.]+/g, "-");
    const answers: Lookup<Package>[] = [];
    for (const index of await indexes()) {
      const answer = toPackage(await fetchProject(http, index, name), name, wanted);
      if (answer.outcome === "found" && answer.value.release.outcome !== "absent") return answer;
      answers.push(answer);
    }
    // pip takes a release from any of its indexes, so only all of them together can say no.
    return (
      answers.find(({ outcome }) => outcome === "unavailable") ??
      answers.find(({ outcome }) => outcome === "found") ??
      answers[0] ??
      notAsked(written, "pip did not say which index it uses; install pip or set PIP_INDEX_URL")
    );
  };
};

async function fetchProject(http: Http, index: string, name: string): Promise<Lookup<Project>> {
  const folder = isAbsolute(index) ? pathToFileURL(index).href : index;
  if (!folder.startsWith("file:")) return http.ask(serviceAt(index, "pip's index"), `${name}/`, PROJECT);
  const page = `${folder.replace(/\/+$/, "")}/${name}/index.html`;
  const locator = `${name} in pip's local index`;
  const receipt = { locator, fetchedAt: new Date().toISOString() };
  try {
    return { ...found(PROJECT.parse(await readFile(new URL(page), "utf8"), "text/html")), receipt };
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    return missing ? { ...absent, receipt } : notAsked(locator, "pip's local index could not be read");
  }
}

function toPackage(lookup: Lookup<Project>, name: string, wanted?: string): Lookup<Package> {
  if (lookup.outcome !== "found") return lookup;
  const releases = releasesOf(name, lookup.value);
  if (releases.length === 0) return inconclusive(lookup, "the index knows the name, but lists no release of it");
  const latest = foundValue(resolve(releases))?.version;
  return foundPackage(lookup, { name, latest, release: resolve(releases, wanted) });
}

/** Like pip, it takes a pre-release only when nothing else fits. */
function resolve(releases: Release[], wanted = ">=0.dev0"): Answer<Release> {
  const specifier = /^\d/.test(wanted) ? `==${wanted}` : wanted;
  if (!validRange(specifier)) return unreadableVersion(wanted);
  const fitting = releases.filter(({ version }) => satisfies(version, specifier, { prereleases: true }));
  const stable = fitting.filter(({ version }) => !/(?:a|b|rc|dev)\d/.test(version.split("+")[0] ?? ""));
  return bestRelease(stable.length > 0 ? stable : fitting, compare);
}
