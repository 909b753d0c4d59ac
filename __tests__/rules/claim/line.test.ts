import { expect, test } from "@jest/globals";
import { createRepo } from "../../support/repo.js";
import { claimsOf, outcomes, SHOP } from "../../support/review.js";

const filler = (lines, indent = "") => `${indent}step();\n`.repeat(lines);
const repo = createRepo({
  ...SHOP,
  "src/long.ts": `${filler(59)}function applyCode() {\n${filler(39, "  ")}}\n`,
  "lib/cart.ts": filler(300),
});
const lines = (steps) => claimsOf(repo, "line", steps);

test.each([
  ["`src/cart.ts:3-5`", "CONFIRMED"],
  ["`cart.ts:250`", "CONFIRMED"],
  ["`src/long.ts:90-105`", "CONFIRMED"],
  ["`src/long.ts` around line 110", "CONFIRMED"],
  ["`applyCode` (`src/long.ts:60`)", "CONFIRMED"],
  ["`applyCode` (`src/long.ts:90`)", "CONFIRMED"],
  ["the `step` call of `applyCode`, `src/long.ts:90`", "CONFIRMED"],
  ["the `seen` set of `applyCode`, `src/long.ts:90`", "UNVERIFIED"],
  ["`src/long.ts:90-150`", "REFUTED minor"],
  ["`src/cart.ts:250`", "REFUTED major"],
  ["`src/cart.ts` (lines 40-50)", "REFUTED major"],
])("%s is %s", async (steps, outcome) => expect(outcomes(await lines(`See ${steps}.`))).toEqual([outcome]));

test("a line past the end says how long the file is", async () => {
  const [{ note, receipts }] = await lines("See `src/cart.ts:40`.");
  expect(note).toContain("src/cart.ts has 5 lines, so it has no line 40");
  expect(receipts).toMatchObject([{ path: "src/cart.ts", startLine: 5 }]);
});

test("lines that do not hold their symbol say where it moved", async () => {
  const claims = await lines("See `applyCode` (`src/long.ts:10`).");
  expect(outcomes(claims)).toEqual(["REFUTED minor"]);
  expect(claims[0].note).toContain("applyCode is at line 60");
  expect(claims[0].finding.suggestion).toBe("See `applyCode` (`src/long.ts:60`).");
});

test("lines that the change itself removes still hold at the base", async () => {
  const shrunk = createRepo({ "src/a.ts": filler(100) });
  shrunk.write({ "src/a.ts": filler(2) });
  expect(outcomes(await claimsOf(shrunk, "line", "See `src/a.ts:90`.", { base: "HEAD" }))).toEqual(["CONFIRMED"]);
});

test("lines that a recent commit took out are a remark", async () => {
  const shrunk = createRepo({ "src/a.ts": filler(100) });
  shrunk.commit({ "src/a.ts": filler(2) });
  const claims = await claimsOf(shrunk, "line", "See `src/a.ts:90`.\n\nSee `src/a.ts:190`.");
  expect(outcomes(claims)).toEqual(["REFUTED minor", "REFUTED major"]);
});
