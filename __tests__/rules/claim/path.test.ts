import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { createRepo } from "../../support/repo.js";
import { claimsOf, outcomes, PLAN, planWith, SHOP } from "../../support/review.js";

const repo = createRepo({
  ...SHOP,
  ".gitignore": "*.local.json\ngenerated/\nserver\n",
  "docs/guide.md": "# Guide\n\n## Set-up & run\n",
  "docs/en/cli.md": "text",
  "packages/web/src/ui/button.tsx": "export {};",
  "packages/web/src/ui/button_test.go": "package ui",
});
repo.write({ "cmd/server/main.go": "package main" });
repo.git("add", "--force", "cmd");
symlinkSync("../src", join(repo.dir, "docs/linked"));
repo.git("update-index", "--add", "--cacheinfo", `160000,${repo.commit()},libs/engine`);
repo.write({ "libs/engine/.keep": "" });
const paths = (steps, options?) => claimsOf(repo, "path", steps, options);

describe("a path that is there", () => {
  test("is CONFIRMED with a receipt", async () => {
    const [claim] = await paths("Modify `src/cart.ts`.");
    expect(claim).toMatchObject({
      status: "CONFIRMED",
      subject: "src/cart.ts",
      line: 9,
      receipts: [{ path: "src/cart.ts" }],
    });
  });

  test.each([
    "`ui/button.tsx`",
    "`@/ui/button`",
    "`@web/ui/button.tsx`",
    "`./src/cart.js`",
    "`src\\cart.ts`",
    "`src/users/`",
    "`/home/someone/shop/src/cart.ts`",
    "`shop/src/cart.ts`",
    "@/home/someone/shop/src/cart.ts",
    "[the guide](../guide.md)",
    "[the guide](docs/guide.md#set-up--run)",
  ])("is found as %s", async (written) => expect(outcomes(await paths(`Modify ${written}.`))).toEqual(["CONFIRMED"]));

  test("is a minor finding when the plan creates it", async () => {
    const claims = await paths("- Create: `src/cart.ts`", { base: "HEAD" });
    expect(outcomes(claims)).toEqual(["CONFIRMED minor"]);
    expect(claims[0].finding.message).toContain("already exists");
  });
});

describe("a missing path that the plan presupposes", () => {
  test("blocks, says what was searched and why, and offers the nearest name", async () => {
    const [claim] = await paths("Modify `src/cart_cmd.ts`.");
    expect(outcomes([claim])).toEqual(["REFUTED major"]);
    expect(claim.note).toBe("src/cart_cmd.ts does not exist. The nearest real path is src/cart.ts.");
    expect(claim.finding.why).toBe('it follows "Modify"');
    expect(claim.receipts[0].locator).toMatch(/^searched \d+ paths for src\/cart_cmd\.ts at the work tree$/);
    expect(claim.finding.suggestion).toBeUndefined();
  });

  test.each([
    "Modify `src/payments.ts`.",
    "Modify `src/payments.py`.",
    "Delete `src/payments.ts`.",
    "Add a flag to `src/cart_cmd.ts`.",
    "Update `en/docs/cli.md`.",
    "Modify `cmd/server/routes.go`.",
    "```\nsrc/\n├── payments.ts  # MODIFIED\n└── codes.ts  # NEW\n```",
  ])("blocks in %j", async (steps) =>
    expect(outcomes(await paths(steps)).filter((outcome) => outcome !== "CONFIRMED")).toEqual(["REFUTED major"]),
  );

  test("comes with the corrected line where the fix is certain", async () => {
    expect((await paths("- Modify: `src/store.ts`"))[0].finding.suggestion).toBe("- Modify: `src/users/store.ts`");
  });

  test("is one finding however often and however shortly it is repeated", async () => {
    expect(await paths("Modify `src/payments.ts`.\n\nUpdate `payments.ts:4` again.")).toMatchObject([
      { subject: "src/payments.ts", lines: [9, 11] },
    ]);
  });

  test("names its rename, where history is at hand", async () => {
    const moved = createRepo({ "src/basket.ts": SHOP["src/cart.ts"] });
    const commit = moved.commit({ "src/basket.ts": null, "lib/trolley.ts": SHOP["src/cart.ts"] });
    const [claim] = await claimsOf(moved, "path", "Modify `src/basket.ts`.");
    expect(claim.note).toContain(`renamed to lib/trolley.ts in ${commit.slice(0, 7)}`);
    expect(await claimsOf(moved, "path", "Delete `src/basket.ts`.")).toEqual([]);
  });
});

test.each([
  "Totals are in `src/cart_cmd.ts`.",
  "See `src/payments.ts:10`.",
  "Update `docs/plans/shipping.md`.",
  "[The guide](../guide.md#teardown) has more.",
  "[Notes](../notes.md) has more.",
  "```go\n// packages/wbe\n// packages/web/src/ui/buton.tsx\n```",
])("a path with no witness is REFUTED and does not block: %j", async (steps) =>
  expect(outcomes(await paths(steps))).toEqual(["REFUTED minor"]),
);

test.each([
  [
    "created, then repeated",
    "- Create: `src/codes/parse.ts`\n- Modify: `parse.ts`\n- Update `src/codes/`\n- Update `src/codes/index.ts`",
  ],
  ["the target of a move", "Move `src/cart.ts` to `src/basket.ts`. Then update `src/basket.ts`."],
  ["said to be absent", "There is no `src/codes.ts`.\n\nModify `src/codes.ts`."],
  ["an example", "Modify a module, for example `src/codes.ts`."],
  ["ignored by git", "Modify `src/settings.local.json` and `src/generated/api.ts`."],
  ["built", "See `dist/index.js`."],
  ["not a path", "Update read/write access, Node.js, `/api/users`, `feature/codes` and `src/cart`."],
])("%s is no finding", async (_, steps) => expect((await paths(steps)).filter(({ finding }) => finding)).toEqual([]));

test.each([
  ["in a submodule", "Modify `libs/engine/core.ts`."],
  ["behind a link", "Modify `docs/linked/other.ts`."],
  ["loosely presupposed", "Add a flag to `src/payments.ts`."],
  ["a test", "Add a case to `packages/web/src/ui/button_codes_test.go`."],
  ["named after what the plan is about", "Add a flag to `src/cart_change.ts`."],
  ["a note that the plan only points to", "See `docs/research.md`."],
])("%s is UNVERIFIED", async (_, steps) => expect(outcomes(await paths(steps))).toEqual(["UNVERIFIED minor"]));

test("what a sibling creates is no claim, and what another open plan creates is UNVERIFIED", async () => {
  const other = createRepo({ ...SHOP, "specs/codes/plan.md": "- Create: `src/codes.ts`" });
  expect(await claimsOf(other, "path", "Modify `src/codes.ts`.", { path: "specs/codes/tasks.md" })).toEqual([]);
  expect(await claimsOf(other, "path", "Modify `src/codes.ts`.")).toMatchObject([
    { status: "UNVERIFIED", note: expect.stringContaining("specs/codes/plan.md") },
  ]);
  other.write({ "specs/codes/plan.md": "Status: superseded\n\n- Create: `src/codes.ts`" });
  expect(outcomes(await claimsOf(other, "path", "Modify `src/codes.ts`."))).toEqual(["REFUTED major"]);
});

test("a file to delete may have come and gone on a branch that lands squashed with its plan", async () => {
  const steps = "- Modify: `src/cart.ts`\n- Delete: `src/draft.ts`";
  const squashed = createRepo(SHOP);
  squashed.commit({ [PLAN]: planWith(steps) });
  const review = (base) => claimsOf(squashed, "path", steps, { ref: "HEAD", base });
  expect(outcomes(await review("HEAD~"))).toEqual(["CONFIRMED", "REFUTED major"]);
  squashed.commit({ "src/cart.ts": "export const MAX_ITEMS = 60;\n" });
  expect(outcomes(await review("HEAD~2"))).toEqual(["CONFIRMED", "REFUTED minor"]);
});
