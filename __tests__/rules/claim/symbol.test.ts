import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createRepo } from "../../support/repo.js";
import { claimsOf, outcomes, PLAN, planWith, SHOP } from "../../support/review.js";

const repo = createRepo({
  ...SHOP,
  "README.md": "Call `documentedOnly` first.",
  "src/order_queue.py": "def created_ref(): pass\n",
  "src/index.ts": 'export * from "./cart";\n',
});
const symbols = (steps) => claimsOf(repo, "symbol", steps);

test("a symbol in the code is CONFIRMED at its declaration", async () => {
  expect(await symbols("Update `cartTotal()`.")).toMatchObject([
    {
      status: "CONFIRMED",
      receipts: [{ path: "src/cart.ts", startLine: 3, excerpt: "export function cartTotal(items) {" }],
    },
  ]);
});

test("a near miss blocks, and offers the real name", async () => {
  const claims = await symbols("Reuse the existing `loadUser` in `src/users/store.ts`.");
  expect(outcomes(claims)).toEqual(["REFUTED major"]);
  expect(claims[0].note).toBe("loadUser is not in the code. The nearest real name is loadUserById.");
});

test("a misspelling comes with the corrected line", async () => {
  expect((await symbols("Update `cartToatl()`."))[0].finding.suggestion).toBe("Update `cartTotal()`.");
});

test("a symbol in another file than the plan says is REFUTED, with where it is", async () => {
  const claims = await symbols("Update `cartTotal` in `src/users/store.ts`.");
  expect(outcomes(claims)).toEqual(["REFUTED major"]);
  expect(claims[0].note).toContain("it is defined in src/cart.ts");
});

test.each([
  ["Update `applyDiscount` in `src/cart.ts`.", "REFUTED major"],
  ["Update `documentedOnly()`.", "REFUTED major"],
  ["`src/cart.ts` is small. So is `cartTotalSum`.", "REFUTED minor"],
  ["- [x] Helper `cartTotalSum` in `src/cart.ts`", "REFUTED minor"],
  ["- Unit test `testEmptyBasket` in `src/cart.ts`", "UNVERIFIED minor"],
  ["Add a field to `RequestOptions`.", "UNVERIFIED minor"],
  ["Update `cartTotal` in `src/index.ts`.", "CONFIRMED"],
])("%s is %s", async (steps, outcome) => expect(outcomes(await symbols(steps))).toEqual([outcome]));

test.each([
  ["created", "Add `applyDiscount`. Then update `applyDiscount`."],
  ["declared in the plan's code", "```ts\nfunction applyDiscount() {}\n```\n\nUpdate `applyDiscount`."],
  ["a library's", "Replace `lodash.cloneDeep` here."],
  ["a module", "Migrate order_queue today."],
  ["another spelling of a field", "The answer has `createdRef`."],
  ["a brand", "Update the PostHog and macOS settings."],
  ["in a file that is missing", "Update `applyDiscount` in `src/codes.ts`."],
  ["renamed by finished work", "- [x] Rename `oldTotal` to something clearer"],
])("a name that is %s is no claim", async (_, steps) => expect(await symbols(steps)).toEqual([]));

test("a source file that cannot be searched leaves a missing symbol UNVERIFIED", async () => {
  const steps = "Update `applyDiscount`.";
  // No other repository has this content, or the shared index would know its words.
  const partial = createRepo({ ...SHOP, "src/cart.ts": "export const lost = 1;\n", [PLAN]: planWith(steps) });
  const oid = partial.git("rev-parse", "HEAD:src/cart.ts");
  rmSync(join(partial.dir, ".git/objects", oid.slice(0, 2), oid.slice(2)));
  expect(await claimsOf(partial, "symbol", steps, { ref: "HEAD" })).toMatchObject([
    { status: "UNVERIFIED", note: expect.stringContaining("src/cart.ts could not be searched") },
  ]);
});

test.each([
  ["put in a file that is missing too", "Update `loadUserByIdCached` in `src/codes.ts`.", ["REFUTED major"]],
  [
    "put in a file that the plan creates",
    "Create `src/codes.ts`.\n\nUpdate `loadUserByIdCached` in `src/codes.ts`.",
    [],
  ],
  [
    "leant on before the plan's code declares it",
    "Add a flag to `loadUserByIdCached`.\n\n```ts\nfunction loadUserByIdCached() {}\n```",
    ["REFUTED minor"],
  ],
  [
    "set apart by a folder's name",
    `Add a flag to \`loadUserByIdCore\`.\n\n${"`lib/core/x` ".repeat(15)}`,
    ["REFUTED minor"],
  ],
])("a near miss that is %s", async (_, steps, expected) => expect(outcomes(await symbols(steps))).toEqual(expected));

test("a name that floods the search hides no other name", async () => {
  const flooded = createRepo({
    [`a/${"deep/".repeat(40)}flood.ts`]: "handleOrder(1);\n".repeat(25_000),
    "z/last.ts": "export const handleOrderRefund = 1;\nexport const shipParcel = 2;\n",
  });
  const steps = "Update `handleOrder`.\n\nUpdate `shipParcel`.\n\nUpdate `handleOrderRefundLater`.";
  expect(await claimsOf(flooded, "symbol", steps)).toMatchObject([
    { status: "CONFIRMED" },
    { status: "CONFIRMED", note: "shipParcel is defined in z/last.ts." },
    { status: "REFUTED", note: expect.stringContaining("The nearest real name is handleOrderRefund.") },
  ]);
});
