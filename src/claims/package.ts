import { globMatcher } from "../config/globs.js";
import { excerptOf } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";
import { findPackages, makesPackage } from "../plan/outside/packages.js";
import type { PackageMention } from "../plan/outside/types.js";
import { notAsked } from "../sources/lookup.js";
import { REGISTRIES, type RegistryName } from "../sources/registries/index.js";
import type { Package, Release } from "../sources/registries/registry.js";
import type { ClaimChecker, ClaimContext } from "./checker.js";
import { claimsFrom, confirmed, type Judgement, refuted, unanswered, unverified } from "./outside/judgement.js";
import { type Excuse, LocalPackages } from "./outside/local-packages.js";

type Mention = PackageMention<RegistryName>;

/** Packages and versions that the plan would install. */
export const checkPackages: ClaimChecker = async (context) => {
  const mentions = findPackages(context.plan, REGISTRIES);
  if (mentions.length === 0) return [];
  const local = await LocalPackages.read(context.repository);

  /** Where the plan does not say, its other mentions of the name do, and then the repository's manifests. */
  function registriesFor({ registry, name, onlyIfDeclared }: Mention): RegistryName[] {
    const stated = registry ?? mentions.find((other) => other.name === name && other.registry)?.registry;
    const known = stated ? [stated] : local.registriesOf(name);
    return known.length > 0 || onlyIfDeclared ? known : local.registries;
  }

  async function judge(mention: Mention): Promise<Judgement | undefined> {
    const registries = registriesFor(mention);
    if (registries.length === 0 && !mention.onlyIfDeclared) {
      const why = "neither the plan nor a manifest shows which registry it is from";
      return {
        ...unanswered(mention.name, notAsked(mention.name, why)),
        offline: context.outside.offline,
        severity: "minor",
      };
    }
    const judgements = await Promise.all(registries.map((registry) => judgeIn(registry, mention, context, local)));
    const withStatus = (status: Judgement["status"]) => judgements.find((judgement) => judgement?.status === status);
    const judgement = withStatus("CONFIRMED") ?? withStatus("UNVERIFIED") ?? judgements[0];
    return judgement && mention.reading !== "firm" ? { ...judgement, severity: "minor", outage: false } : judgement;
  }

  const keyOf = (mention: Mention) => [registriesFor(mention), mention.name, mention.wanted, Boolean(mention.latest)];
  return claimsFrom("package", mentions, keyOf, judge);
};

async function judgeIn(
  registry: RegistryName,
  mention: Mention,
  { plan, siblings, outside, settings }: ClaimContext,
  local: LocalPackages,
): Promise<Judgement | undefined> {
  const { name } = mention;
  const { title, loosely } = REGISTRIES[registry];
  const own = local.ownManifest(registry, name);
  if (own) return confirmed(`${name} is one of the repository's own packages.`, own);

  const wanted = mention.wanted && mention.loose && loosely ? loosely(mention.wanted) : mention.wanted;
  const lookup = await outside.forPlan(plan).package(registry, name, wanted);
  const { receipt } = lookup;
  const listed = lookup.outcome === "found" ? lookup.value : undefined;
  if (!listed && [plan, ...siblings].some((each) => makesPackage(each, name))) return undefined;
  if (lookup.outcome === "unavailable") return { ...unanswered(name, lookup), outage: lookup.outage };
  if (listed?.release.outcome === "found") return judgeRelease(mention, listed, listed.release.value, receipt);
  if (listed?.release.outcome === "unavailable") {
    const note = `${name} is on ${title}, but its version could not be checked: ${listed.release.reason}.`;
    return unverified(note, receipt);
  }

  const missing = listed
    ? `${name} has no version ${mention.wanted} on ${title}${listed.latest ? `, where the latest is ${listed.latest}` : ""}`
    : `${name} is not on ${title}`;
  const excuse: Excuse | undefined =
    planExcuse(mention, settings.privatePackages) ??
    (await local.excuse(registry, name, receipt.url?.split("/")[2] ?? title, listed !== undefined));
  if (excuse) return unverified(`${missing}, but ${excuse.why}.`, receipt, ...(excuse.receipt ? [excuse.receipt] : []));
  const remedy = "Check the name; if it is private, list it under privatePackages in the settings.";
  return listed ? refuted(`${missing}.`, "type", receipt) : refuted(`${missing}. ${remedy}`, "name", receipt);
}

function planExcuse({ name, ownIndex, reading }: Mention, privatePackages: string[]): Excuse | undefined {
  if (globMatcher(privatePackages)(name)) return { why: "the settings call it private" };
  if (ownIndex) return { why: "the plan takes it from another index" };
  return reading === "unsure" ? { why: "the plan may mean something other than a published package" } : undefined;
}

function judgeRelease(
  { name, wanted, latest: saysLatest }: Mention,
  { latest }: Package,
  release: Release,
  receipt: Receipt,
): Judgement {
  const { version, withdrawn } = release;
  if (saysLatest && latest && version !== latest) {
    // A release that comes out between two runs must not turn an approved plan into a blocked one.
    return {
      ...refuted(`The latest version of ${name} is ${latest}, not ${wanted}.`, "type", receipt),
      severity: "minor",
    };
  }
  const warning = withdrawn && `${name} ${version} is ${excerptOf(withdrawn).replace(/\.$/, "")}.`;
  return { ...confirmed(warning ?? `${name} ${version} is published.`, receipt), warning };
}
