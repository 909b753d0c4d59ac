import type { ClaimKind } from "../../core/schema.js";
import type { CheckedClaim, ClaimChecker, ClaimContext } from "../checker.js";
import { checkCitations } from "../citation.js";
import { checkPackages } from "../package.js";
import { checkReferences } from "../reference.js";
import { checkUrls } from "../url.js";

const packageClaims = new WeakMap<ClaimContext, Promise<CheckedClaim[]>>();

const packagesOnce: ClaimChecker = (context) => {
  const claims = packageClaims.get(context) ?? checkPackages(context);
  packageClaims.set(context, claims);
  return claims;
};

/** Packages go first, so that a plan's links cannot use up its look-ups and hide an invented one. */
const afterPackages =
  (check: ClaimChecker): ClaimChecker =>
  async (context) => {
    await packagesOnce(context);
    return check(context);
  };

export const OUTSIDE_CHECKERS = {
  package: packagesOnce,
  citation: afterPackages(checkCitations),
  reference: afterPackages(checkReferences),
  url: afterPackages(checkUrls),
} satisfies Partial<Record<ClaimKind, ClaimChecker>>;
