import { describe, expect, test } from "@jest/globals";
import { createRepo } from "../support/repo.js";
import { blockers, PLAN, planWith, reviewRepo, reviewText, SHOP } from "../support/review.js";

const FALSE_PLAN = planWith("- [ ] Modify `src/payments.ts`");
const SETTINGS = ".github/plan-critic.yml";
const claimFinding = ({ findings }) => findings.find(({ rule }) => rule === "claim/path");

/** Commits the base on main, and the head on a branch. */
function branch(base, head) {
  const repo = createRepo({ ...SHOP, ...base });
  repo.git("switch", "--quiet", "--create", "work");
  repo.commit(head);
  return repo;
}

describe("what is reviewed", () => {
  test("is the plans changed since the merge base, committed or not", async () => {
    const repo = branch(
      { "plans/old.md": FALSE_PLAN, "plans/gone.md": "text" },
      { "plans/a.md": planWith("Modify `src/cart.ts`."), "plans/gone.md": null, "notes.md": FALSE_PLAN },
    );
    repo.write({ "plans/b.md": planWith("Modify `src/cart.ts`.") });
    expect((await reviewRepo(repo)).plans.map(({ path }) => path).sort()).toEqual(["plans/a.md", "plans/b.md"]);
  });

  test("is nothing when no plan changed", async () => {
    expect(await reviewRepo(branch({}, { "src/a.ts": "" }))).toMatchObject({ verdict: "APPROVE", plans: [] });
  });

  test("cannot be told on the default branch, which is no approval", async () => {
    await expect(reviewRepo(createRepo(SHOP))).rejects.toThrow("Name a plan, or give --base");
  });

  test("is at most 200 plans", async () => {
    const plans = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`plans/${index}.md`, "text"]));
    await expect(reviewRepo(branch({}, plans))).rejects.toThrow("201 plans, more than the limit of 200");
  });

  test("is only the claims of a document", async () => {
    const report = await reviewText(createRepo(SHOP), "# Decision\n\nWe change nothing. See `src/cart.ts:30`.", {
      path: "docs/adr/1.md",
    });
    expect([report.kind, report.checklist, blockers(report)]).toEqual(["document", [], ["claim/line"]]);
  });

  test.each([
    ["- [ ] Do it", "plan"],
    ["Some thoughts.", "document"],
  ])("a named file that matches no glob and says %j is a %s", async (text, kind) => {
    expect((await reviewText(createRepo(SHOP), text, { path: "notes.md" })).kind).toBe(kind);
  });

  test("is not a superseded plan", async () => {
    expect(await reviewText(createRepo(SHOP), `Status: superseded by [b](b.md)\n\n${FALSE_PLAN}`)).toMatchObject({
      verdict: "APPROVE",
      claims: [],
    });
  });
});

test("a claim holds at the merge base, at the base's tip or at the head", async () => {
  const repo = branch(
    { "src/old.ts": "oldName" },
    {
      "src/old.ts": null,
      "src/new.ts": "newName",
      [PLAN]: planWith("Update `src/old.ts`, `src/new.ts`, `src/tip.ts`, `oldName` and `newName`."),
    },
  );
  repo.git("switch", "--quiet", "main");
  repo.commit({ "src/tip.ts": "" });
  repo.git("switch", "--quiet", "work");
  const [{ claims }] = (await reviewRepo(repo)).plans;
  expect(claims.map(({ status }) => status)).toEqual(Array(5).fill("CONFIRMED"));
});

describe("an edit answers only for what it changes", () => {
  test("ticking a box in a merged plan whose files have since gone blocks nothing", async () => {
    const repo = createRepo({ ...SHOP, "src/payments.ts": "export const pay = () => 1;\n", [PLAN]: FALSE_PLAN });
    repo.commit({ "src/payments.ts": null });
    const report = await reviewText(repo, FALSE_PLAN.replace("[ ]", "[x]"), { base: "HEAD" });
    expect(report.verdict).toBe("APPROVE");
    expect(claimFinding(report)).toMatchObject({ inherited: true, severity: "minor" });
  });

  test("a new mistake in an old plan blocks", async () => {
    const [{ findings }] = (
      await reviewRepo(branch({ [PLAN]: FALSE_PLAN }, { [PLAN]: `${FALSE_PLAN}\nModify \`src/refunds.ts\`.` }))
    ).plans;
    expect(findings.filter(({ blocking }) => blocking).map(({ subject }) => subject)).toEqual(["src/refunds.ts"]);
  });

  test("a renamed plan keeps what it inherited", async () => {
    const [plan] = (await reviewRepo(branch({ [PLAN]: FALSE_PLAN }, { [PLAN]: null, "plans/renamed.md": FALSE_PLAN })))
      .plans;
    expect(claimFinding(plan).inherited).toBe(true);
  });

  test("a finding's id survives edits", async () => {
    const repo = createRepo(SHOP);
    const before = claimFinding(await reviewText(repo, FALSE_PLAN));
    const after = claimFinding(await reviewText(repo, planWith("Think first.\n\nUpdate `src/payments.ts` next.")));
    expect([after.id, after.line]).toEqual([before.id, before.line + 2]);
  });
});

describe("the settings' severities", () => {
  const reviewWith = (severity, text = FALSE_PLAN) =>
    reviewText(createRepo({ ...SHOP, [SETTINGS]: `severity: ${severity}` }), text);

  test("lower, raise and drop findings, a rule before its family", async () => {
    const report = await reviewWith("{claim/path: minor, checklist/*: off, checklist/2: critical}");
    expect(
      report.findings
        .filter(({ rule }) => !rule.startsWith("dimension/"))
        .map(({ rule, severity }) => `${rule} ${severity}`),
    ).toEqual(["checklist/2 critical", "claim/path minor"]);
  });

  test("do not make an UNVERIFIED claim block", async () => {
    const report = await reviewWith("{claim/path: critical}", planWith("Add a flag to `src/payments.ts`."));
    expect(claimFinding(report)).toMatchObject({ status: "UNVERIFIED", blocking: false });
  });
});

describe("a comment in the plan", () => {
  const silenced = (reason) => `${FALSE_PLAN}\n<!-- plan-critic: ignore src/payments.ts ${reason} -->`;
  const allowing = () => createRepo({ ...SHOP, [SETTINGS]: "waivers: {inPlan: true}" });

  test("silences a blocker only where the settings allow it", async () => {
    const refused = await reviewText(createRepo(SHOP), silenced("it is generated"));
    expect([refused.verdict, refused.notes]).toEqual(["REQUEST-REVISION", [expect.stringContaining("waivers.inPlan")]]);
    const allowed = await reviewText(allowing(), silenced("it is generated"));
    expect([allowed.verdict, claimFinding(allowed).silenced.reason]).toEqual(["APPROVE", "it is generated"]);
  });

  test("needs a reason", async () => {
    expect(await reviewText(allowing(), silenced(""))).toMatchObject({
      verdict: "REQUEST-REVISION",
      notes: [expect.stringContaining("gives no reason")],
    });
  });
});

describe("policy comes from the base", () => {
  test("so a change cannot relax its own review", async () => {
    const report = await reviewRepo(branch({}, { [PLAN]: FALSE_PLAN, [SETTINGS]: "ignore: ['**']" }));
    expect(report).toMatchObject({
      verdict: "REQUEST-REVISION",
      notes: [expect.stringContaining("once it is merged")],
    });
  });

  test.each([
    ["breaks the settings", {}, { [SETTINGS]: "profle: strict" }, 'did you mean "profile"'],
    [
      "deletes the team's checklist",
      { [SETTINGS]: "checklist: ours.md", "ours.md": "## 1. Goal" },
      { "ours.md": null },
      "ours.md, which is not in the repository",
    ],
  ])("a change that %s is blocked", async (_, base, head, message) => {
    const { verdict, plans } = await reviewRepo(branch(base, head));
    expect([verdict, plans[0].findings[0].message]).toEqual(["REQUEST-REVISION", expect.stringContaining(message)]);
  });

  test("a change that repairs the settings is reviewed with the defaults, and says so", async () => {
    const report = await reviewRepo(
      branch(
        { [SETTINGS]: "profle: strict" },
        { [SETTINGS]: "profile: strict", [PLAN]: planWith("Modify `src/cart.ts`.") },
      ),
    );
    expect(report).toMatchObject({ verdict: "APPROVE", notes: [expect.stringContaining("with the defaults")] });
  });

  test("any other change cannot be reviewed under broken settings", async () => {
    await expect(reviewRepo(branch({ [SETTINGS]: "profle: strict" }, { [PLAN]: FALSE_PLAN }))).rejects.toThrow(
      'unknown key "profle"',
    );
  });
});

test("siblings share one checklist", async () => {
  const repo = createRepo(SHOP);
  const plans = ["openspec/changes/codes/proposal.md", "openspec/changes/codes/tasks.md"];
  repo.write({ [plans[0]]: "## Why\n\nShoppers want codes.\n", [plans[1]]: "- [ ] Add the field.\n" });
  const report = await reviewRepo(repo, { plans });
  expect(report.plans.map(({ findings }) => findings.filter(({ rule }) => rule === "checklist/6"))).toMatchObject([
    [{ blocking: true }],
    [],
  ]);
});
