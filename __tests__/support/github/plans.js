// A small repository, and plans about it.
export const PLAN = "docs/plans/discounts.md";

export const FILES = {
  "package.json": JSON.stringify({ name: "shop", scripts: { test: "node --test" } }),
  "src/cart.ts": "export function cartTotal(prices: number[]) {\n  return prices.reduce((a, b) => a + b, 0);\n}\n",
};

/** A complete plan with one step for each path that it modifies. */
export const planModifying = (...paths) => `# Discount codes

## Goal

Let a shopper enter a discount code, so that the total at checkout goes down.

## Scope

One code for each order. Gift cards are out of scope.

## Current state

The total is the plain sum of the prices, with no discount of any kind.

## Approach

Apply the discount after summing. The alternative, a discount for each line, was rejected for its rounding.

## Steps

${paths.map((path, index) => `${index + 1}. Modify \`${path}\` to subtract the discount.`).join("\n")}

## Verification

Run \`npm test\`, and check that a ten percent code turns 50 into 45.

## Dependencies

None: no new package is needed.

## Risks

Security: codes could be guessed, so attempts are limited. Performance and compatibility are unaffected.

## Rollback

Revert the commit; no data is stored.

## Open questions

None remain.
`;

export const FLAWED = { [PLAN]: planModifying("src/basket.ts") };
export const SOUND = { [PLAN]: planModifying("src/cart.ts") };

/** A plan that is called done, and promised `src/discount.ts`. */
export const FINISHED = {
  [PLAN]: "# Discount codes\n\nStatus: IMPLEMENTED\n\n## Steps\n\n- Create: `src/discount.ts`\n",
};
export const DELIVERED = { "src/discount.ts": "export const discount = (total: number) => total * 0.9;\n" };
