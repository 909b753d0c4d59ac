import { expect, test } from "@jest/globals";
import { openChange } from "../../src/commands/workspace.js";
import { withServices } from "../../src/gate/services.js";
import { sweepRepository } from "../../src/gate/sweep.js";
import { brief, done, findingsOf, offline, PLAN, repoWith, sweepOf } from "../support/sweep.js";

const SETTINGS = ".github/plan-critic.yml";
const BROKEN = done("- Create: `src/cart.ts`");

test("an unreadable plan is an error on that plan, and the others are swept", async () => {
  const report = await sweepOf(repoWith({ [PLAN]: BROKEN, "docs/plans/blob.md": "\0\0\0\0" }));
  expect(report.plans.map(({ path, verdict }) => [path, verdict])).toEqual([
    [PLAN, "REQUEST-REVISION"],
    ["docs/plans/blob.md", "COULD-NOT-RUN"],
  ]);
  expect(report.verdict).toBe("COULD-NOT-RUN");
});

test("a mistyped name stops the sweep, and offers the real one", async () => {
  await expect(sweepOf(repoWith({ [PLAN]: BROKEN }), {}, ["docs/plans/carts.md"])).rejects.toThrow(
    `Did you mean ${PLAN}?`,
  );
});

test("a repository with no plans says so", async () => {
  expect(await sweepOf(repoWith())).toMatchObject({ plans: [], notes: [expect.stringContaining("No file matches")] });
});

test("sweepSince goes by the date in the name or else the last edit, and spares no plan that is named", async () => {
  const old = "docs/plans/2019-05-01-old.md";
  const repo = repoWith({
    [SETTINGS]: "sweepSince: 2020-01-01\n",
    [old]: `${BROKEN}Old.\n`,
    "docs/plans/aged.md": `${BROKEN}Aged.\n`,
  });
  repo.commit({ [PLAN]: BROKEN });
  const report = await sweepOf(repo);
  expect(report.plans.map(({ path }) => path)).toEqual(["docs/plans/aged.md", PLAN]);
  expect(report.notes).toEqual(["The sweep skips 1 plan from before 2020-01-01."]);
  repo.write({ [SETTINGS]: "sweepSince: 2999-01-01\n" });
  expect((await sweepOf(repo)).plans).toEqual([]);
  expect((await sweepOf(repo, {}, [old])).verdict).toBe("REQUEST-REVISION");
});

test("the team's severities and the plan's silences apply", async () => {
  const silenced = `${BROKEN}\n<!-- plan-critic: ignore src/cart.ts moved to the shop's repository -->\n`;
  const report = await sweepOf(repoWith({ [SETTINGS]: "severity:\n  delivery/missing: minor\n", [PLAN]: silenced }));
  expect(findingsOf(report)).toMatchObject([
    { severity: "minor", silenced: { reason: "moved to the shop's repository" } },
  ]);
});

test("waiving a finding lets the class that it held back block", async () => {
  const repo = repoWith({ [PLAN]: done("- Create: `src/cart.ts`", "- Create: `src/tax.test.ts`") });
  const [{ id }] = findingsOf(await sweepOf(repo));
  const change = {
    ...(await openChange([], { repo: repo.dir })),
    waivers: async () => [{ id, by: "owner", reason: "moved" }],
  };
  const { report } = await withServices(offline, {}, (services) => sweepRepository(change, services));
  expect(findingsOf(report)).toMatchObject([
    { rule: "delivery/dropped-test", blocking: true },
    { id, blocking: false, waived: { by: "owner" } },
  ]);
});

test("the files of one plan report a shared mistake once", async () => {
  const folder = "openspec/changes/archive/cart";
  const report = await sweepOf(repoWith({ [`${folder}/proposal.md`]: BROKEN, [`${folder}/tasks.md`]: BROKEN }));
  expect(brief(report)).toEqual(["major delivery/missing src/cart.ts"]);
});
