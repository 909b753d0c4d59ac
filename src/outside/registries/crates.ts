import semver from "semver";
import * as z from "zod";
import { type Answer, foundValue } from "../../core/answer.js";
import { unique } from "../../core/collections.js";
import type { Format } from "../http/format.js";
import { serviceFrom } from "../http/service.js";
import { keptPrivate, notAsked } from "../lookup.js";
import {
  bestRelease,
  foundPackage,
  MAX_LISTING_BYTES,
  type Registry,
  type Release,
  unreadableVersion,
} from "./registry.js";

const entrySchema = z.object({ vers: z.string(), yanked: z.boolean().optional() });

const INDEX_FILE: Format<Release[]> = {
  accept: "text/plain, */*",
  maxBytes: MAX_LISTING_BYTES,
  isAbsent: (status) => [404, 410, 451].includes(status),
  parse: (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => entrySchema.parse(JSON.parse(line)))
      .map(({ vers, yanked }) => ({ version: vers, withdrawn: yanked ? "yanked" : undefined })),
};

export const connect: Registry["connect"] = (http, env) => {
  const index = serviceFrom(env, "PLAN_CRITIC_CRATES_URL", "https://index.crates.io");

  return async (written, wanted, isPrivate) => {
    if (isPrivate) return keptPrivate(written);
    if (!/^[a-z][\w-]*$/i.test(written)) return notAsked(written, "crates.io allows no such name");
    let name = written.toLowerCase();
    let lookup = await http.ask(index, indexPath(name), INDEX_FILE);
    // Cargo forgives a hyphen for an underscore, but the index does not.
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

function indexPath(name: string): string {
  if (name.length <= 2) return `${name.length}/${name}`;
  return name.length === 3 ? `3/${name[0]}/${name}` : `${name.slice(0, 2)}/${name.slice(2, 4)}/${name}`;
}

function resolve(releases: Release[], wanted = "*"): Answer<Release> {
  // Cargo joins requirements with commas, and reads a bare version as a caret range.
  const parts = wanted.split(",").map((part) => part.trim().replace(/^(?=\d[^*]*$)/, "^"));
  const range = semver.validRange(parts.join(" "));
  if (!range) return unreadableVersion(wanted);
  const fitting = releases.filter(({ version }) => semver.satisfies(version, range));
  const onlyPreReleases = wanted === "*" && fitting.length === 0;
  return bestRelease(
    onlyPreReleases ? releases.filter(({ version }) => semver.valid(version)) : fitting,
    semver.compare,
  );
}
