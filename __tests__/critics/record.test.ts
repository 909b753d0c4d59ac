import { expect, test } from "@jest/globals";
import { createRepo } from "../support/repo.js";
import { PLAN, planWith, reviewText, SHOP } from "../support/review.js";

const OLD = { "src/old.ts": "export function oldTotal() {}\n" };
const DATED = "docs/plans/2020-01-05-codes.md";

/** Whether a plain mistake blocks, in a plan with a further step, after some commits. */
async function blocks(step, commits, path = PLAN) {
  const repo = createRepo({ ...SHOP, ...OLD });
  for (const files of commits) repo.commit(files);
  const { findings } = await reviewText(repo, planWith(`${step}\n\nModify \`src/basket.ts\`.`), { path, base: "HEAD" });
  return findings.find(({ subject }) => subject === "src/basket.ts").blocking;
}

test.each([
  ["a name that it deletes is gone", "Delete `oldTotal()`.", [{ "src/old.ts": "export {};\n" }], PLAN],
  ["a name that it replaces is gone", "Replace `oldTotal()` with a sum.", [{ "src/old.ts": "export {};\n" }], PLAN],
  [
    "a name that it deletes went from its file many commits ago",
    "Delete `oldTotal()` from `src/old.ts`.",
    [{ "src/old.ts": "export {};\n" }, ...Array.from({ length: 11 }, (_, n) => ({ "README.md": `Shop ${n}` }))],
    PLAN,
  ],
  ["a file that it deletes is gone", "Delete `src/old.ts`.", [{ "src/old.ts": null }], PLAN],
  ["it is being restored", "Go on.", [{ [PLAN]: "# Plan" }, { [PLAN]: null }], PLAN],
  ["a file of its own went after its date", "Modify `src/old.ts`.", [{ "src/old.ts": null }], DATED],
  ["a name of its own went after its date", "See `oldTotal()`.", [{ "src/old.ts": "export {};\n" }], DATED],
  ["its files have changed since its date", "Modify `src/old.ts`.", [{ "src/old.ts": "export {};\n" }], DATED],
])("a plan is a record where the history shows that %s", async (_, step, commits, path) => {
  expect(await blocks(step, commits, path)).toBe(false);
  expect(await blocks(step, [{ "README.md": "Shop" }], path)).toBe(true);
});

test("changes to the files of a plan with no date make it no record", async () => {
  expect(await blocks("Modify `src/old.ts`.", [{ "src/old.ts": "export {};\n" }])).toBe(true);
});
