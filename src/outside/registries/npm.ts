import semver from "semver";
import * as z from "zod";
import { type Answer, absent, found } from "../../core/answer.js";
import { jsonFormat } from "../http/format.js";
import { serviceAt } from "../http/service.js";
import { inconclusive, keptPrivate, notAsked } from "../lookup.js";
import { npmSettings } from "./npm-settings.js";
import {
  bestRelease,
  foundPackage,
  MAX_LISTING_BYTES,
  type Registry,
  type Release,
  unreadableVersion,
  withdrawal,
} from "./registry.js";

const NAME = /^(?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;

const published = z.object({
  "dist-tags": z.record(z.string(), z.string()).default({}),
  versions: z.record(z.string(), z.object({ deprecated: z.unknown().optional() })),
});
const unpublished = z.object({ time: z.object({ unpublished: z.object({}) }) });

const PACKUMENT = jsonFormat(z.union([published, unpublished]), {
  accept: "application/vnd.npm.install-v1+json, application/json;q=0.8",
  maxBytes: MAX_LISTING_BYTES,
});

export const connect: Registry["connect"] = async (http, env) => {
  const setting = await npmSettings(env);

  return async (name, wanted, isPrivate) => {
    if (!NAME.test(name)) return notAsked(name, "npm allows no such name");
    const scope = /^@[^/]+/.exec(name)?.[0];
    const ofScope = scope && (await setting(`${scope}:registry`));
    if (isPrivate && !ofScope) return keptPrivate(name);
    const address = ofScope || (await setting("registry"));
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

function resolve(packument: z.infer<typeof published>, wanted = "*"): Answer<Release> {
  const tags = new Map(Object.entries(packument["dist-tags"]));
  const releases = Object.entries(packument.versions).map(([version, { deprecated }]) => ({
    version,
    withdrawn: deprecated ? withdrawal("deprecated", deprecated) : undefined,
  }));
  const tagged = releases.find(({ version }) => version === tags.get(wanted === "*" ? "latest" : wanted));
  if (tagged) return found(tagged);
  // Mirrors drop tags, so a missing one refutes nothing.
  if (!semver.validRange(wanted, true)) return unreadableVersion(wanted);
  const range = new semver.Range(wanted, { loose: true, includePrerelease: wanted === "*" });
  const fitting = releases.filter(({ version }) => range.test(version));
  const latest = fitting.find(({ version }) => version === tags.get("latest"));
  return latest ? found(latest) : bestRelease(fitting, semver.compareLoose);
}
