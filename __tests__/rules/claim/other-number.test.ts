import { expect, test } from "@jest/globals";
import { createRepo } from "../../support/repo.js";
import { claimsOf, SHOP } from "../../support/review.js";

const repo = createRepo({ ...SHOP, "src/categories.ts": "export {};\n" });

test.each([
  ["path", "Modify `src/carts.ts`.", "src/cart.ts"],
  ["path", "Modify `src/category.ts`.", "src/categories.ts"],
  ["symbol", "Update `cartTotals()` in `src/cart.ts`.", "cartTotal"],
  ["symbol", "Update `loadUsersById()` in `src/users/store.ts`.", "loadUserById"],
  ["command", "Run `npm run tests`.", "test"],
  ["dependency", "`reacts` is already a dependency.", "react"],
])("a refuted %s offers the real name in the other number: %s", async (kind, steps, real) => {
  const [claim] = await claimsOf(repo, kind, steps);
  expect(claim.status).toBe("REFUTED");
  expect(claim.note).toContain(` is ${real}.`);
  expect(claim.finding.suggestion).toBeUndefined();
});

test("the other number is no evidence against a name that may be new", async () => {
  const claims = await claimsOf(repo, "path", "Then comes `src/cart_cmd.ts`.\n\nThen comes `src/category.ts`.");
  expect(claims.filter(({ status }) => status === "REFUTED").map(({ subject }) => subject)).toEqual([
    "src/cart_cmd.ts",
  ]);
});
