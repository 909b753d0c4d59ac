import { globMatcher } from "../../config/globs.js";
import { memoizeWeakly } from "../../core/collections.js";
import { excerptOf } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { notAsked } from "../../outside/lookup.js";
import type { Sources } from "../../outside/outside.js";
import { REGISTRIES, type RegistryName } from "../../outside/registries/index.js";
import type { Package, Release } from "../../outside/registries/registry.js";
import { findPackages } from "../../plan/outside/packages.js";
import { packagesMadeBy } from "../../plan/outside/planned-packages.js";
import type { PackageMention } from "../../plan/outside/types.js";
import { isOwnVoice, MENTIONED } from "../../plan/reading/reading.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { claimsFrom, confirmed, type Judgement, refuted, unanswered, unverified } from "./outside/judgement.js";
import { type Excuse, LocalPackages } from "./outside/local-packages.js";

type Mention = PackageMention<RegistryName>;

interface Evidence {
  local: LocalPackages;
  sources: Sources;
  isPlanned(name: string): boolean;
}

const packagesOnce = memoizeWeakly(checkPackages);

export const packageRule: Rule = {
  id: "claim/package",
  manual: {
    checks:
      'A package or version that the plan installs, in a command, a snippet of a manifest or a sentence, is on npm, PyPI, crates.io or the Go module proxy. The witness is the registry\'s own answer. A package is UNVERIFIED where it may be private: the settings say so, the base names another index or uses its scope, or the plan takes it from elsewhere. A deprecated or yanked release, an install that is only supposed and a wrong "latest" are remarks.',
    wrong: "Run `npm install left-padd`.",
    sound: "Run `npm install left-pad`.",
  },
  check: packagesOnce,
};

/** Packages go first, so that a plan's links cannot use up its look-ups and hide an invented one. */
export const afterPackages =
  (check: Rule["check"]): Rule["check"] =>
  (context) =>
    packagesOnce(context).then(() => check(context));

/** A package that was not looked up may be an invented one, so its plan gets no verdict. */
export function leftOverError(path: string, diagnostics: Diagnostic[]): string | undefined {
  const leftOver = diagnostics.find(({ unsettled }) => unsettled === "limit");
  return leftOver && `${path}: ${leftOver.message} Split the plan, so that each package can be checked.`;
}

async function checkPackages(context: RuleContext): Promise<Diagnostic[]> {
  const mentions = findPackages(context.plan, REGISTRIES);
  if (mentions.length === 0) return [];
  const { plan, siblings, world, outside, policy } = context;
  const local = new LocalPackages(world.repository, await world.manifests());
  const evidence: Evidence = {
    local,
    sources: outside.forPlan(plan, globMatcher(policy.settings.privatePackages)),
    isPlanned: packagesMadeBy([plan, ...siblings]),
  };
  const statedRegistries = new Map(mentions.flatMap(({ name, registry }) => (registry ? [[name, registry]] : [])));

  /** Where the plan does not say, its other mentions of the name do, and then the repository's manifests. */
  function registriesFor({ registry, name, onlyIfDeclared }: Mention): RegistryName[] {
    const stated = registry ?? statedRegistries.get(name);
    const known = stated ? [stated] : local.registriesOf(name);
    return known.length > 0 || onlyIfDeclared ? known : local.registries;
  }

  async function judge(mention: Mention): Promise<Judgement | undefined> {
    const registries = registriesFor(mention);
    if (registries.length === 0 && !mention.onlyIfDeclared) {
      const why = "neither the plan nor a manifest shows which registry it is from";
      return {
        ...unanswered(mention.name, notAsked(mention.name, why)),
        unsettled: outside.offline ? "offline" : undefined,
        reading: MENTIONED,
      };
    }
    const judgements = await Promise.all(registries.map((registry) => judgeIn(registry, mention, evidence)));
    const withStatus = (status: Judgement["status"]) => judgements.find((judgement) => judgement?.status === status);
    const judgement = withStatus("CONFIRMED") ?? withStatus("UNVERIFIED") ?? judgements[0];
    const reading = mention.unsure ? MENTIONED : mention.reading;
    // An outage stops a strict review only for what the plan is sure to install.
    const unsettled = judgement?.unsettled === "outage" && !isOwnVoice(reading) ? undefined : judgement?.unsettled;
    return judgement && { ...judgement, reading, unsettled };
  }

  const keyOf = (mention: Mention) => [registriesFor(mention), mention.name, mention.wanted, Boolean(mention.latest)];
  return claimsFrom(mentions, keyOf, judge);
}

async function judgeIn(
  registry: RegistryName,
  mention: Mention,
  { local, sources, isPlanned }: Evidence,
): Promise<Judgement | undefined> {
  const { name } = mention;
  const { title, loosely } = REGISTRIES[registry];
  const own = local.ownManifest(registry, name);
  if (own) return confirmed(`${name} is one of the repository's own packages.`, own);

  const wanted = mention.wanted && mention.loose && loosely ? loosely(mention.wanted) : mention.wanted;
  const lookup = await sources.package(registry, name, wanted);
  const { receipt } = lookup;
  const listed = lookup.outcome === "found" ? lookup.value : undefined;
  if (!listed && isPlanned(name)) return undefined;
  if (lookup.outcome === "unavailable" && (lookup.private || lookup.leftOver) && !lookup.offline)
    return { ...unanswered(name, lookup), unsettled: lookup.private ? "private" : "limit" };
  if (lookup.outcome === "unavailable") return withOutage(unanswered(name, lookup), lookup);
  if (listed?.release.outcome === "found") return judgeRelease(mention, listed, listed.release.value, receipt);
  if (listed?.release.outcome === "unavailable") {
    const note = `${name} is on ${title}, but its version could not be checked: ${listed.release.reason}.`;
    return withOutage(unverified(note, receipt), listed.release);
  }

  const missing = listed
    ? `${name} has no version ${mention.wanted} on ${title}${listed.latest ? `, where the latest is ${listed.latest}` : ""}`
    : `${name} is not on ${title}`;
  const excuse: Excuse | undefined =
    planExcuse(mention, lookup.private) ??
    (await local.excuse(registry, name, receipt.url?.split("/")[2] ?? title, listed !== undefined));
  if (excuse) {
    const judgement = unverified(
      `${missing}, but ${excuse.why}.`,
      receipt,
      ...(excuse.receipt ? [excuse.receipt] : []),
    );
    // The team has vouched for it, and no edit of the plan could settle it, so even the strict profile lets it pass.
    return lookup.private ? { ...judgement, unsettled: "private" } : judgement;
  }
  const remedy = "Check the name; if it is private, list it under privatePackages in the settings.";
  return listed ? refuted(`${missing}.`, "type", receipt) : refuted(`${missing}. ${remedy}`, "name", receipt);
}

const withOutage = (judgement: Judgement, { outage }: { outage?: boolean }): Judgement =>
  outage ? { ...judgement, unsettled: "outage" } : judgement;

function planExcuse({ ownIndex, unsure }: Mention, isPrivate?: boolean): Excuse | undefined {
  if (isPrivate) return { why: "the settings call it private" };
  if (ownIndex) return { why: "the plan takes it from another index" };
  return unsure ? { why: "the plan may mean something other than a published package" } : undefined;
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
      witness: undefined,
    };
  }
  const warning = withdrawn && `${name} ${version} is ${excerptOf(withdrawn).replace(/\.$/, "")}.`;
  return { ...confirmed(warning ?? `${name} ${version} is published.`, receipt), warning };
}
