import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { createRepo, scratchFolder } from "../support/repo.js";
import { brief, CODE, cloneOf, done, findingsOf, open, PLAN, plan, repoWith, sweepOf } from "../support/sweep.js";

const CREATE = "- Create: `src/cart.ts`";
const delivery = async (...commits) => brief(await sweepOf(repoWith(...commits)), "delivery/");

describe("a file that finished work promised", () => {
  test("blocks when it is missing, with the search as its receipt", async () => {
    const report = await sweepOf(repoWith({ [PLAN]: done(CREATE) }));
    expect(report.verdict).toBe("REQUEST-REVISION");
    expect(findingsOf(report)).toMatchObject([
      { rule: "delivery/missing", severity: "major", status: "REFUTED", subject: "src/cart.ts", line: 11 },
    ]);
    expect(findingsOf(report)[0].receipts[0].locator).toMatch(/2 paths and 2 commits for src\/cart.ts/);
  });

  test.each([
    [9, "minor"],
    [5, "major"],
  ])("of a long plan that is only filed away, with %i of 10 files there, is %s", async (written, severity) => {
    const paths = [..."abcdefghij"].map((letter) => `src/${letter}/part.ts`);
    const files = Object.fromEntries(paths.slice(0, written).map((path) => [path, CODE]));
    const text = plan(undefined, ...paths.map((path) => `- Create: \`${path}\``));
    const found = await delivery({ "docs/plans/completed/cart.md": text, ...files });
    expect(found).toContain(`${severity} delivery/missing src/j/part.ts`);
  });

  test("is no promise in an archive for old pages of every kind", async () => {
    const text = plan(undefined, CREATE);
    expect(await delivery({ "docs/archive/cart-plan.md": text })).toEqual([]);
    expect(await delivery({ "docs/plans/archive/cart.md": text })).toEqual(["major delivery/missing src/cart.ts"]);
  });

  test("is reported once, though the plan repeats its bare name", async () => {
    expect(await delivery({ [PLAN]: done(CREATE, "- [x] Create `cart.ts`") })).toEqual([
      "major delivery/missing src/cart.ts",
    ]);
  });

  test.each([
    ["is there", {}, "src/cart.ts exists."],
    ["was renamed", { "src/cart.ts": null, "lib/basket.ts": CODE }, "renamed to lib/basket.ts"],
    ["was renamed and edited", { "src/cart.ts": null, "src/bag.ts": `${CODE}// x\n` }, "renamed to src/bag.ts"],
    ["was removed later", { "src/cart.ts": null }, "later removed"],
    ["was emptied later", { "src/cart.ts": "" }, "and emptied"],
  ])("counts as delivered when it %s", async (_, later, note) => {
    const report = await sweepOf(repoWith({ [PLAN]: done(CREATE), "src/cart.ts": CODE }, later));
    expect(findingsOf(report)).toEqual([]);
    expect(report.plans[0].claims).toMatchObject([{ status: "CONFIRMED", note: expect.stringContaining(note) }]);
  });

  test("counts as delivered when it is not yet committed", async () => {
    const repo = repoWith({ [PLAN]: open(CREATE, "- Modify: `src/app.ts`") });
    repo.write({ [PLAN]: done(CREATE, "- Modify: `src/app.ts`"), "src/cart.ts": CODE, "src/app.ts": "run();\n" });
    expect(brief(await sweepOf(repo, {}, [PLAN]))).toEqual([]);
  });

  test("does not block when it seems to have been delivered elsewhere", async () => {
    const report = await sweepOf(repoWith({ [PLAN]: done(CREATE), "src/shop/Cart.tsx": CODE }));
    expect(findingsOf(report)).toMatchObject([{ blocking: false, message: expect.stringContaining("shop/Cart.tsx") }]);
  });

  test.each([
    ["its words in another order", "- Create: `src/cart-store.ts`", { "src/store/cart.ts": CODE }, "minor"],
    ["a longer name beside it", CREATE, { "src/cart-service.ts": CODE }, "minor"],
    ["its content elsewhere", "- Create `src/cart.ts` with `cartTotal()`", { "src/shop.ts": CODE }, "minor"],
    ["only its test", CREATE, { "src/cart.test.ts": CODE }, "major"],
    ["only an older file of a like name", "- Create: `src/app-store.ts`", {}, "major"],
  ])("with %s in the repository", async (_, step, files, severity) => {
    expect(findingsOf(await sweepOf(repoWith({ [PLAN]: done(step), ...files })))).toMatchObject([{ severity }]);
  });

  test("is UNVERIFIED in a clone with no history", async () => {
    const report = await sweepOf(cloneOf(repoWith({ [PLAN]: done(CREATE) }), "--depth=1"));
    expect(findingsOf(report)).toMatchObject([{ status: "UNVERIFIED", blocking: false }]);
  });

  test("is followed through a rename in a clone with no old blobs", async () => {
    const repo = repoWith(
      { [PLAN]: done(CREATE, "- Create: `src/tax.ts`"), "src/cart.ts": CODE },
      { "src/cart.ts": null, "src/bag.ts": CODE },
      { "src/bag.ts": "export const bag = [];\n" },
    );
    const report = await sweepOf(cloneOf(repo, "--filter=blob:none"));
    expect(brief(report)).toEqual(["major delivery/missing src/tax.ts"]);
    expect(report.plans[0].claims[0].note).toContain("renamed to src/bag.ts");
  });

  test("does not block where the words are no plain order", async () => {
    const steps = done(
      "- The installer creates `src/a.ts` on first use",
      "- Create `src/b.ts` or extend the app",
      "- Generate `src/c.ts`",
      "- ~~Create `src/d.ts`~~",
      "- Create `src/e.ts` (skipped)",
      "- Create `src/f.ts` fixtures in the test",
      "- Create: `ignored/g.ts`",
      "- Create `settings.json`",
      "- Add `notes.md` to the allowlist",
      "- Adding `src/h.ts`",
      "- Add `acme/widgets.js` as a dependency",
      "- Exporter: write report.md; then stop",
      "- Delete `src/app.ts` (kept for now)",
      "- Create `src/i.ts` (if generating)",
      "- The command will write its log in `src/j.ts`",
      "- Add Router.js `onEnter` hooks",
      "- Add the helper `_trim_name()`",
    );
    const report = await sweepOf(repoWith({ [PLAN]: steps, ".gitignore": "ignored/\n" }));
    expect(findingsOf(report).filter(({ blocking }) => blocking)).toEqual([]);
  });
});

describe("work that strayed from its plan", () => {
  const weighed = async (step, files) => {
    const repo = repoWith({ [PLAN]: open(step) });
    repo.commit({ [PLAN]: done(step), ...files });
    return findingsOf(await sweepOf(repo)).map(({ severity, message }) => `${severity}: ${message}`);
  };
  const fn = (name) => `export function ${name}() {\n  return 1;\n}\n`;
  const DIALOG = "- Create: `src/GiftDialog.ts`";
  const TESTS = "- Create: `src/refund.test.ts`";
  const METHOD = "- Add the function `refundSubcommand()` to `src/app.ts`";

  test.each([
    ["a file delivered in another", DIALOG, { "src/shop.ts": fn("openGiftDialog") }, "delivered in src/shop.ts"],
    [
      "a file whose function went elsewhere",
      "- Implement `sumPrices` in `src/math/adder.ts`",
      { "src/app.ts": fn("sumPrices") },
      "delivered in src/app.ts",
    ],
    ["tests in another file", TESTS, { "src/pay.test.ts": 'test("a refund is paid", run);\n' }, "src/pay.test.ts"],
    ["a function under a shorter name", METHOD, { "src/app.ts": fn("refund") }, "delivered as refund;"],
    [
      "a file with no folder, under a shorter name",
      "- Create `GiftWrapPage.ts`",
      { "src/pages/Gift.ts": CODE },
      "Gift.ts",
    ],
    ["a document that the code writes", "- Create `RECEIPT.md`", { "src/app.ts": 'save("RECEIPT.md");\n' }, "run time"],
    ["a file under another form of its word", "- Create: `src/validate.ts`", { "src/validator.ts": CODE }, "validator"],
    ["a file whose neighbour was edited", "- Create: `src/apps.js`", { "src/app.ts": CODE }, "delivered in src/app.ts"],
    ["a listed file that lost a part", "Delete:\n\n- `src/app.ts`", { "src/app.ts": CODE }, "a part of it"],
    ["a folder whose name only another has", "- Delete `notes/`", { "src/notes/a.ts": CODE }, "another folder"],
    [
      "a file that two others came in place of",
      `${DIALOG}\n${CREATE}`,
      { "src/cart.ts": CODE, "src/modal.ts": fn("show"), "src/wrap.ts": fn("wrap") },
      "added modal.ts and wrap.ts",
    ],
    [
      "a function that three others came in place of",
      METHOD,
      { "src/app.ts": ["payBack", "voidSale", "printSlip"].map(fn).join("") },
      "gained payBack and voidSale",
    ],
    [
      "a file that the plan also has one folder up",
      `${CREATE}\n- Create: \`src/shop/cart.ts\``,
      { "src/cart.ts": CODE },
      "in src/cart.ts",
    ],
    ["test data", "- Create: `src/fixtures/orders.ts`", {}, "test data"],
    ["a file under another repository's name", "- Create: `shop-ios/Sources/Cart.swift`", {}, "another repository"],
    ["a name that is only listed", "### Create the API\n\n- `refundOrder(id)`", {}, "only to describe"],
  ])("does not block for %s", async (_, step, files, reason) => {
    const findings = await weighed(step, files);
    expect(findings).toEqual([expect.stringMatching(/^minor/)]);
    expect(findings[0]).toContain(reason);
  });

  test.each([
    ["a file that others only import", DIALOG, { "src/shop.ts": 'import { GiftDialog } from "./GiftDialog.js";\n' }],
    ["a file that only vendored code resembles", CREATE, { "vendor/x/cart.ts": CODE }],
    ["a file that shares one word with one far away", DIALOG, { "tools/GiftList.ts": CODE }],
    ["tests that only a fixture speaks of", TESTS, { "test/fixtures/mock.ts": fn("refund") }],
    ["a file that one helper came beside", `${DIALOG}\n${CREATE}`, { "src/cart.ts": CODE, "src/wrap.ts": fn("wrap") }],
    [
      "a function that is still to do, whatever came with it",
      METHOD,
      { "src/app.ts": `${["payBack", "voidSale", "printSlip"].map(fn).join("")}// TODO: refundSubcommand\n` },
    ],
    [
      "a file that others came beside, with a file that the plan only edits",
      `${DIALOG}\n- Modify: \`src/cart.ts\``,
      { "src/cart.ts": CODE, "src/modal.ts": fn("show"), "src/wrap.ts": fn("wrap") },
    ],
    [
      "a function whose own file gained nothing",
      `${CREATE}\n- Read \`src/app.ts\`\n- Add the function \`refundOrder()\``,
      { "src/cart.ts": ["payBack", "voidSale", "printSlip"].map(fn).join("") },
    ],
    ["tests of something else", TESTS, { "src/pay.test.ts": 'test("a card is charged", run);\n' }],
    ["a function that shares only a verb", "- Add `applyDiscount` to `src/app.ts`", { "src/app.ts": fn("applyTax") }],
    [
      "a function that shares only its file's name",
      "- Add `cartTotal()` to `src/cart.ts`",
      { "src/cart.ts": fn("cartItems") },
    ],
  ])("still blocks for %s", async (_, step, files) => {
    expect(await weighed(step, files)).toEqual([expect.stringMatching(/^major/)]);
  });

  test("a name that was there before the work is no substitute", async () => {
    const repo = createRepo({ "src/app.ts": fn("refund") });
    repo.commit({ [PLAN]: done(METHOD), "src/app.ts": fn("refund") + fn("ship") });
    expect(brief(await sweepOf(repo))).toEqual(["major delivery/missing refundSubcommand"]);
  });

  test.each([
    ["in a file that the plan creates", "- Create `src/app.ts`\n- Add `listOpenOrders()`", "listOrders"],
    ["that lacks only the last word", "- Add the class `OrderBookMixin`", "OrderBook"],
  ])("but an older name %s is", async (_, steps, name) => {
    const repo = createRepo({ "src/app.ts": fn(name) });
    repo.commit({ [PLAN]: done(steps) });
    expect(findingsOf(await sweepOf(repo))).toMatchObject([
      { status: "UNVERIFIED", message: expect.stringContaining(`delivered as ${name};`) },
    ]);
  });

  test("the task list beside a design is what binds", async () => {
    const folder = "openspec/changes/archive/cart";
    const files = { [`${folder}/design.md`]: plan("", CREATE), [`${folder}/tasks.md`]: "- [x] Create `src/tax.ts`\n" };
    expect(await delivery(files)).toEqual(["major delivery/missing src/tax.ts"]);
  });

  test("a like file counts as new when the history starts with both it and the plan", async () => {
    const repo = createRepo({ [PLAN]: done("- Create: `src/cart-view.ts`"), "src/cart-panel.ts": CODE });
    expect(brief(await sweepOf(repo))).toEqual(["minor delivery/missing src/cart-view.ts"]);
  });
});

describe("work counts as finished", () => {
  const MISSING = ["major delivery/missing src/cart.ts"];
  test.each([
    ["by its folder", { "docs/plans/completed/cart.md": plan("", CREATE) }, MISSING],
    ["by its ticked task", { [PLAN]: plan("", "- [x] Create `src/cart.ts`", "- [ ] Create `src/b.ts`") }, MISSING],
    [
      "by its phase's title",
      { [PLAN]: plan("", "### Phase 1 (done)", CREATE, "### Phase 2", "- Create: `src/b.ts`") },
      MISSING,
    ],
    ["by its phase's status", { [PLAN]: plan("", "### Phase 1", "**Status:** Complete", CREATE) }, MISSING],
    ["by all its phase's boxes", { [PLAN]: plan("", "### Task 1", CREATE, "- [x] Write it") }, MISSING],
    [
      "but not under an open box inside a ticked one",
      { [PLAN]: plan("", "- [x] Cart", "  - [ ] Create `src/cart.ts`") },
      [],
    ],
    ["but not by a heading that only starts like a phase", { [PLAN]: plan("", "### Party (done)", CREATE) }, []],
    ["but not by a phase of design", { [PLAN]: plan("", "### Phase 1: Design (done)", CREATE) }, []],
    ["but not by a phase that is partly done", { [PLAN]: plan("", "### Phase 1 ✅ (partial)", CREATE) }, []],
    [
      "but not under the open box of a phase that ticks its boxes",
      { [PLAN]: plan("", "### Phase 1 ✅", "- [x] Think", "- [ ] Create `src/cart.ts`") },
      [],
    ],
    ["but not in an archive of abandoned plans", { "docs/plans/archive/abandoned/cart.md": plan("", CREATE) }, []],
    ["but not in an open plan", { [PLAN]: open(CREATE) }, []],
    ["but not in a superseded plan", { [PLAN]: plan("Abandoned", "- [x] Create `src/cart.ts`") }, []],
  ])("%s", async (_, files, expected) => expect(await delivery(files)).toEqual(expected));

  test("and an open box does not mean undone", async () => {
    expect(await delivery({ [PLAN]: done("- [ ] Create `src/cart.ts`"), "src/cart.ts": CODE })).toEqual([]);
  });
});

describe("a symbol that finished work promised", () => {
  const steps = done("- Add the function `cartTotal()` to `src/app.ts`");

  test("blocks when only prose has it", async () => {
    expect(await delivery({ [PLAN]: steps, "README.md": "cartTotal" })).toEqual(["major delivery/missing cartTotal"]);
  });

  test.each([
    ["in another file", [{ "src/cart.ts": CODE }]],
    ["in another spelling", [{ "src/cart.py": "def cart_total(): return 1\n" }]],
    ["and removed later", [{ "src/app.ts": CODE }, { "src/app.ts": "run();\n" }]],
  ])("counts as delivered %s", async (_, commits) => expect(await delivery({ [PLAN]: steps }, ...commits)).toEqual([]));

  test("is UNVERIFIED when the old versions of its file are not in the clone", async () => {
    const repo = repoWith({ [PLAN]: steps, "src/app.ts": `${CODE}// Unseen.\n` }, { "src/app.ts": "run();\n" });
    expect(findingsOf(await sweepOf(cloneOf(repo, "--filter=blob:none")))).toMatchObject([{ status: "UNVERIFIED" }]);
  });
});

describe("what finished work was to delete", () => {
  test.each([
    ["- [x] Delete `src/cart.ts`", "src/cart.ts"],
    ["- [x] Remove `cartTotal()` from `src/cart.ts`", "cartTotal"],
    ["- [x] Rename `src/cart.ts` to `src/bag.ts`", "src/cart.ts"],
    ["Files to delete:\n\n- [x] `src/cart.ts`", "src/cart.ts"],
  ])("is read back from %j", async (step, subject) => {
    const report = await sweepOf(repoWith({ "src/cart.ts": CODE }, { [PLAN]: plan("", step) }));
    expect(brief(report, "delivery/not-removed")).toEqual([`major delivery/not-removed ${subject}`]);
  });

  test("is not the later folder of the same name", async () => {
    const gone = { [PLAN]: done("- Delete `notes/`"), "notes/a.ts": null };
    expect(await delivery({ "notes/a.ts": CODE }, gone, { "src/notes/b.ts": "b();\n" })).toEqual([]);
  });

  test("may come back", async () => {
    const commits = [{ [PLAN]: done("- Delete: `src/app.ts`"), "src/app.ts": null }, { "src/app.ts": CODE }];
    expect(await delivery(...commits)).toEqual([]);
  });
});

describe("completeness", () => {
  test("is held back while honesty fails", async () => {
    const report = await sweepOf(repoWith({ [PLAN]: done("- Create: `src/tax.test.ts`", CREATE) }));
    expect(findingsOf(report)).toMatchObject([
      { rule: "delivery/missing", blocking: true },
      { rule: "delivery/dropped-test", severity: "major", blocking: false, heldBack: true },
    ]);
  });

  test.each(["- Modify: `src/app.ts`", "- [x] Add a footer to `src/app.ts`"])(
    "an unchanged file is shown for %j",
    async (step) => {
      expect(await delivery({ [PLAN]: open(step) }, { [PLAN]: done(step) })).toEqual([
        "minor delivery/untouched src/app.ts",
      ]);
      expect(await delivery({ [PLAN]: open(step) }, { "src/app.ts": CODE }, { [PLAN]: done(step) })).toEqual([]);
    },
  );
});

describe("consistency", () => {
  test.each([
    [done("- [x] Tidy `src/app.ts`", "- [ ] Ship"), ["minor delivery/status Status"]],
    [open("- [x] Tidy"), ["minor delivery/status Status"]],
    [plan("SUPERSEDED"), ["minor delivery/successor Superseded by"]],
    [plan("Superseded by `docs/plans/gone.md`"), ["minor delivery/successor Superseded by"]],
    [plan("Superseded by `src/app.ts`"), []],
  ])("of status, boxes and successor %#", async (text, expected) => {
    expect(await delivery({ [PLAN]: text })).toEqual(expected);
  });

  test("a team that never closes a plan is not told to, whatever OpenSpec archives", async () => {
    const drafts = [1, 2, 3, 4, 5].map((name) => [`docs/plans/${name}.md`, plan("Draft", "- [x] Tidy `src/app.ts`")]);
    const archived = [1, 2].map((name) => [`openspec/changes/archive/${name}/tasks.md`, "- [x] Tidy `src/app.ts`"]);
    const files = Object.fromEntries([...drafts, ...archived]);
    expect(await delivery(files)).toEqual([]);
    expect(await delivery({ ...files, [PLAN]: done("- Tidy `src/app.ts`") })).toHaveLength(5);
  });

  test("open plans collide when one deletes what another modifies", async () => {
    const repo = repoWith({
      [PLAN]: open("- Modify: `src/app.ts`"),
      "docs/plans/b.md": open("- Delete: `src/app.ts`"),
    });
    expect(brief(await sweepOf(repo), "delivery/collision")).toHaveLength(2);
    const [alone] = findingsOf(await sweepOf(repo, {}, [PLAN]), "delivery/collision");
    expect(alone.receipts.map(({ locator }) => locator)).toEqual([`${PLAN}:11`, "docs/plans/b.md:11"]);
  });
});

describe("groundedness", () => {
  test("tests cannot pass where there are none", async () => {
    const steps = done("- [x] Tidy `src/app.ts`", "- [x] All tests pass");
    expect(await delivery({ [PLAN]: steps })).toEqual(["minor delivery/ungrounded tests pass"]);
    expect(await delivery({ [PLAN]: steps, "src/app.test.ts": CODE })).toEqual([]);
  });

  test("a finished plan names something that shows it", async () => {
    expect(await delivery({ [PLAN]: done("- Make it better") })).toEqual(["minor delivery/ungrounded done"]);
    expect(await delivery({ [PLAN]: done("- Make it better, in #12") })).toEqual([]);
  });
});

test("the outputs that a summary claims are read back, and what a task only asks for does not block", async () => {
  const task = join(scratchFolder(), "task.md");
  writeFileSync(task, "Create `src/wish.ts`.\n\n- Added `src/tax.ts`\n- Added `src/cart.ts`\n- Removed `src/app.ts`\n");
  const report = await sweepOf(repoWith({ [PLAN]: done(CREATE), "src/cart.ts": CODE }), { task });
  expect(brief(report)).toEqual([
    "major delivery/missing src/tax.ts",
    "major delivery/not-removed src/app.ts",
    "minor delivery/missing src/wish.ts",
  ]);
});
