import { expect, test } from "@jest/globals";
import { createRepo } from "../../support/repo.js";
import { claimsOf, outcomes, SHOP } from "../../support/review.js";

const repo = createRepo(SHOP);
const quotes = (lead, code, language = "ts") =>
  claimsOf(repo, "quote", `${lead}\n\n\`\`\`${language}\n${code}\n\`\`\``);
const CURRENT = "Current code in `src/cart.ts`:";

test.each([
  ["white space aside", CURRENT, "export function cartTotal( items )\n{", ["CONFIRMED"]],
  ["abridged and annotated", CURRENT, "export function cartTotal(items) { // the bug\n  ...\n}", ["CONFIRMED"]],
  ["with no file named", "Current code:", "export const MAX_ITEMS = 50;", ["CONFIRMED"]],
  ["altered", CURRENT, "export const MAX_ITEMS = 60;", ["REFUTED minor"]],
  ["altered, with no file named", "Current code:", "export const MAX_ITEMS = 60;", ["UNVERIFIED minor"]],
  ["to be written", "Replace the current code with:", "export const MAX_ITEMS = 60;", []],
  ["to go before something", "Before `cartTotal`:", "export const MIN_ITEMS = 1;", []],
])("code %s", async (_, lead, code, expected) => expect(outcomes(await quotes(lead, code))).toEqual(expected));

test("a diff quotes only what it removes", async () => {
  expect(
    outcomes(await quotes("In `src/cart.ts`:", "-export const MAX_ITEMS = 50;\n+export const MAX_ITEMS = 60;", "diff")),
  ).toEqual(["CONFIRMED"]);
});

test("a refutation names the line that is not there", async () => {
  expect((await quotes(CURRENT, "export function cartTotal(items) {\n  return 0;"))[0].note).toContain(
    'does not have the line "return 0;"',
  );
});
