import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { scratchFolder } from "../support/repo.js";
import { brief, CODE, done, findingsOf, open, PLAN, plan, repoWith, reviewOf } from "../support/sweep.js";

const CREATE = "- Create: `src/cart.ts`";
const MISSING = ["major delivery/missing src/cart.ts"];
const gated = async (...commits) => brief(await reviewOf(repoWith(...commits)), "delivery/");

describe("a change that calls work done", () => {
  test("blocks until the repository shows the work", async () => {
    const repo = repoWith({ [PLAN]: open(CREATE) }, { [PLAN]: done(CREATE) });
    const report = await reviewOf(repo);
    expect([report.verdict, brief(report, "delivery/")]).toEqual(["REQUEST-REVISION", MISSING]);
    repo.commit({ "src/cart.ts": CODE });
    expect((await reviewOf(repo, { base: "HEAD~2" })).verdict).toBe("APPROVE");
  });

  test("may do so by a move to an archive", async () => {
    const text = plan("", CREATE);
    expect(await gated({ [PLAN]: text }, { [PLAN]: null, "docs/plans/archive/cart.md": text })).toEqual(MISSING);
  });

  test("answers only for the phase that it finishes", async () => {
    const phases = (first, second) =>
      plan(
        "",
        `### Phase 1${first}`,
        "- Create: `src/old.ts`",
        `### Phase 2${second}`,
        CREATE,
        "### Phase 3",
        "- Create: `src/b.ts`",
      );
    expect(await gated({ [PLAN]: phases(" (done)", "") }, { [PLAN]: phases(" (done)", " (done)") })).toEqual(MISSING);
  });

  test("vouches for what was ticked before", async () => {
    const ticked = "- [x] Create `src/cart.ts`";
    expect(await gated({ [PLAN]: plan("", ticked) }, { [PLAN]: done(ticked) })).toEqual(MISSING);
  });

  test("has the outputs of its summary read back", async () => {
    const task = join(scratchFolder(), "task.md");
    writeFileSync(task, "Added `src/tax.ts`.\n");
    const repo = repoWith({ [PLAN]: open(CREATE) }, { [PLAN]: done(CREATE), "src/cart.ts": CODE });
    expect(brief(await reviewOf(repo, { task }), "delivery/")).toEqual(["major delivery/missing src/tax.ts"]);
  });
});

describe("nothing blocks", () => {
  test("when a box is ticked in a plan whose files have since gone", async () => {
    const steps = (box) => plan("", `- [${box}] Create \`src/cart.ts\``, `- [${box}] Modify \`src/app.ts\``);
    const gone = { "src/cart.ts": null, "src/app.ts": null };
    const report = await reviewOf(
      repoWith({ [PLAN]: steps(" ") }, { "src/cart.ts": CODE }, gone, { [PLAN]: steps("x") }),
    );
    expect(report.verdict).toBe("APPROVE");
  });

  test("when the work reached the base branch after the change left it", async () => {
    const repo = repoWith({ [PLAN]: open(CREATE) });
    repo.git("branch", "finish");
    repo.commit({ "src/cart.ts": CODE });
    repo.git("switch", "--quiet", "finish");
    repo.commit({ [PLAN]: done(CREATE) });
    expect(brief(await reviewOf(repo, { base: "main" }), "delivery/")).toEqual([]);
  });

  test("when a finished plan is only reworded", async () => {
    expect(await gated({ [PLAN]: done(CREATE) }, { [PLAN]: done(CREATE, "- Tell the team") })).toEqual([]);
  });

  test("when a new plan arrives ticked, ahead of its work", async () => {
    expect(await gated({ [PLAN]: plan("", "- [x] Create `src/cart.ts`") })).toEqual([
      "minor delivery/missing src/cart.ts",
    ]);
  });
});

test("a finished plan is told the exported names that changed unannounced, with their callers", async () => {
  const before = ["gone(a)", "grown(a)", "told(a)", "moved(a)", "tidied(a, b)"];
  const after = ["grown(a, b)", "tidied(\n  a,\n  b,\n)"];
  const source = (heads) => heads.map((head) => `export function ${head} { return 1; }\n`).join("");
  const steps = ["- Modify: `src/cart.ts`", "- Drop told"];
  const repo = repoWith(
    { [PLAN]: open(...steps), "src/cart.ts": source(before), "src/pay.ts": 'import { gone } from "./cart";\n' },
    { [PLAN]: done(...steps), "src/cart.ts": source(after), "src/new.ts": source(["moved(a)"]) },
  );
  expect(findingsOf(await reviewOf(repo), "delivery/unannounced")).toMatchObject([
    { subject: "gone in cart.ts", blocking: false, message: expect.stringContaining("still used in src/pay.ts") },
    { subject: "grown in cart.ts", receipts: [{ excerpt: "function grown(a)" }, { excerpt: "function grown(a, b)" }] },
  ]);
});

test("a ticked deletion announces the removal of all that the file exported", async () => {
  const steps = (box) => plan("", `- [${box}] Delete \`src/cart.ts\``);
  expect(await gated({ [PLAN]: steps(" "), "src/cart.ts": CODE }, { [PLAN]: steps("x"), "src/cart.ts": null })).toEqual(
    [],
  );
});

test("dimension checks run in a review, and are inherited like any finding", async () => {
  const repo = repoWith({ [PLAN]: open("- Keep it for TBD days") });
  expect(brief(await reviewOf(repo), "dimension/")).toEqual(["minor dimension/actionability TBD"]);
  repo.commit({ [PLAN]: open("- Keep it for TBD days", "- Ship") });
  expect(findingsOf(await reviewOf(repo), "dimension/")).toMatchObject([{ inherited: true }]);
});
