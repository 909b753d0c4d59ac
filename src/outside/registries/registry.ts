import { type Answer, absent, found, foundValue, unavailable } from "../../core/answer.js";
import type { PackageSyntax } from "../../plan/outside/types.js";
import type { Connect } from "../connect.js";
import { MEGABYTE } from "../http/format.js";
import { foundIn, type Lookup } from "../lookup.js";

/** A popular package's list of versions is far larger than a page, and it comes from the operator's own registry. */
export const MAX_LISTING_BYTES = 64 * MEGABYTE;

export interface Release {
  version: string;
  /** What its publisher says against it: `deprecated`, `yanked: broken build`. */
  withdrawn?: string;
}

export interface Package {
  /** As the registry spells it. For Go, the module that holds the path. */
  name: string;
  latest?: string;
  /** The release that the wanted version or range would install; with none wanted, the latest. */
  release: Answer<Release> & Pick<Lookup<Release>, "outage">;
}

/**
 * `wanted` is a version, range or tag in the ecosystem's own notation. A private name may go only to a registry that
 * the operator has set for its scope.
 */
export type FindPackage = (name: string, wanted: string | undefined, isPrivate: boolean) => Promise<Lookup<Package>>;

/** How plans write about an ecosystem's packages, and how to ask its registry. */
export interface Registry extends PackageSyntax {
  connect: Connect<FindPackage>;
}

export const withdrawal = (how: string, reason?: unknown): string =>
  typeof reason === "string" && reason.trim() ? `${how}: ${reason.trim()}` : how;

/** The newest release that fits, passing over withdrawn ones while another fits. */
export function bestRelease(fitting: Release[], compare: (a: string, b: string) => number): Answer<Release> {
  const newestFirst = fitting.toSorted((a, b) => compare(b.version, a.version));
  const best = newestFirst.find(({ withdrawn }) => !withdrawn) ?? newestFirst[0];
  return best ? found(best) : absent;
}

export const unreadableVersion = (wanted: string): Answer<never> =>
  unavailable(`"${wanted}" is not a version or range that this registry knows`);

export function foundPackage(lookup: Lookup<unknown>, value: Package): Lookup<Package> {
  const release = foundValue(value.release);
  const facts = [
    release ? `${value.name} ${release.version}` : value.name,
    value.latest && `latest is ${value.latest}`,
    release?.withdrawn,
  ];
  return foundIn(lookup, value, facts.filter(Boolean).join("; "));
}
