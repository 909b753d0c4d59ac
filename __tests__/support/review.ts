import { openChange } from "../../src/commands/workspace.js";
import { readOperator } from "../../src/config/operator.js";
import { reviewChange } from "../../src/gate/review.js";
import { withServices } from "../../src/gate/services.js";

export const PLAN = "docs/plans/change.md";
export const NOW = new Date("2026-03-10T12:00:00Z");

export const SHOP = {
  "package.json": JSON.stringify(
    {
      name: "shop",
      scripts: { test: "jest", "lint:fix": "biome check --write" },
      dependencies: { react: "^18.2.0", zod: "3.23.8" },
    },
    null,
    2,
  ),
  "src/cart.ts":
    "export const MAX_ITEMS = 50;\n\nexport function cartTotal(items) {\n  return items.reduce((sum, item) => sum + item.price, 0);\n}\n",
  "src/users/store.ts": "export function loadUserById(id) {\n  return users.get(id);\n}\n",
};

/** A plan with a goal, steps and verification around the given steps. They start on line 9. */
export const planWith = (steps) =>
  `# Plan\n\n## Goal\n\nShoppers can use discount codes.\n\n## Steps\n\n${steps}\n\n## Verification\n\nCheck the result by hand.\n`;

/** Reviews a repository offline, as the command line would with these flags. */
export async function reviewRepo(repo, { plans = [], ...options } = {}) {
  const change = await openChange(plans, { repo: repo.dir, ...options });
  const { report } = await withServices(readOperator({}, true), { now: NOW }, (services) =>
    reviewChange(change, services),
  );
  return report;
}

/** Writes a plan into the work tree and reviews it. */
export async function reviewText(repo, text, { path = PLAN, ...options } = {}) {
  repo.write({ [path]: text });
  return (await reviewRepo(repo, { plans: [path], ...options })).plans[0];
}

/** The claims of one kind that some steps make, each with the finding that it led to. */
export async function claimsOf(repo, kind, steps, options?) {
  const { claims, findings } = await reviewText(repo, planWith(steps), options);
  const findingOf = ({ subject }) =>
    findings.find((finding) => finding.rule === `claim/${kind}` && finding.subject === subject);
  return claims.filter((claim) => claim.kind === kind).map((claim) => ({ ...claim, finding: findingOf(claim) }));
}

/** "REFUTED major", "UNVERIFIED minor" or "CONFIRMED" for each claim. */
export const outcomes = (claims) =>
  claims.map(({ status, finding }) => [status, finding?.severity].filter(Boolean).join(" "));

export const blockers = ({ findings }) => findings.filter(({ blocking }) => blocking).map(({ rule }) => rule);
