import { memoizeWeakly } from "../../../core/collections.js";
import type { ClaimKind } from "../../../core/schema.js";
import type { ClaimChecker } from "../checker.js";
import { checkCitations } from "../citation.js";
import { checkPackages } from "../package.js";
import { checkReferences } from "../reference.js";
import { checkUrls } from "../url.js";

const packagesOnce = memoizeWeakly(checkPackages);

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

export const OUTSIDE_KINDS = Object.keys(OUTSIDE_CHECKERS) as ClaimKind[];
