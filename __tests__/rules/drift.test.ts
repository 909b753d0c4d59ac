import { expect, test } from "@jest/globals";
import { sweep } from "../../src/commands/sweep.js";
import { readOperator } from "../../src/config/operator.js";
import { brief, CODE, cloneOf, done, findingsOf, open, PLAN, plan, repoWith, sweepOf } from "../support/sweep.js";
import { serve } from "../support/web.js";

const MODIFY = "- Modify: `src/cart.ts`";
const MOVE = { "src/cart.ts": null, "src/bag.ts": CODE };
const drift = async (...commits) => brief(await sweepOf(repoWith({ "src/cart.ts": CODE }, ...commits)), "drift/");

test("a file that moved is reported with the commit that moved it, and the corrected line", async () => {
  const repo = repoWith({ "src/cart.ts": CODE }, { [PLAN]: open(MODIFY) });
  const commit = repo.commit(MOVE);
  repo.commit({ "README.md": "Later." });
  expect(findingsOf(await sweepOf(repo))).toMatchObject([
    { rule: "drift/path", blocking: true, receipts: [{ commit }], suggestion: "- Modify: `src/bag.ts`" },
  ]);
});

test("a symbol that left the code is reported with its commit", async () => {
  const repo = repoWith(
    { "src/cart.ts": CODE },
    { [PLAN]: open("- Update `cartTotal()`") },
    { "src/cart.ts": `${CODE}//\n` },
  );
  const commit = repo.commit({ "src/cart.ts": "export const sum = 1;\n" });
  const [finding] = findingsOf(await sweepOf(repo));
  expect([finding.rule, finding.subject, finding.receipts[0].commit]).toEqual(["drift/symbol", "cartTotal", commit]);
});

test("a script that went is traced to its commit among other edits of the manifest", async () => {
  const manifest = (scripts, version) => ({ "package.json": JSON.stringify({ version, scripts }) });
  const repo = repoWith(
    manifest({ seed: "x" }, "1"),
    { [PLAN]: open("- Run `npm run seed`") },
    manifest({ seed: "x" }, "2"),
  );
  const commit = repo.commit(manifest({ fill: "x" }, "2"));
  repo.commit(manifest({ fill: "x" }, "3"));
  const [finding] = findingsOf(await sweepOf(repo));
  expect([finding.rule, finding.receipts.at(-1).commit]).toEqual(["drift/command", commit]);
});

test.each([
  ["a claim that never held", [MOVE, { [PLAN]: open(MODIFY) }]],
  ["a finished plan", [{ [PLAN]: done(MODIFY) }, MOVE]],
  ["a superseded plan", [{ [PLAN]: plan("Abandoned", MODIFY) }, MOVE]],
  ["a ticked task", [{ [PLAN]: open("- [x] Modify `src/cart.ts`", "- [ ] Ship") }, MOVE]],
  ["a plan that came with its work", [{ [PLAN]: plan("active", MODIFY), "src/cart.ts": `${CODE}//\n` }, MOVE]],
  [
    "a plan that came with some of its work, and keeps no boxes",
    [{ [PLAN]: plan("", MODIFY, "- Create: `src/tax.ts`"), "src/cart.ts": `${CODE}//\n` }, MOVE],
  ],
  ["a plan with a summary", [{ "docs/plans/1-PLAN.md": plan("", MODIFY), "docs/plans/1-SUMMARY.md": "Done." }, MOVE]],
  [
    "a quick task with a summary",
    [{ ".planning/quick/a/1x-PLAN.md": plan("", MODIFY), ".planning/quick/a/1x-SUMMARY.md": "Done." }, MOVE],
  ],
  ["a milestone that was filed away", [{ ".planning/milestones/v1-phases/1/1-PLAN.md": plan("", MODIFY) }, MOVE]],
  [
    "a plan whose files one commit then edited",
    [
      { "a.md": "A", "b.md": "B" },
      { [PLAN]: plan("", MODIFY, "- Modify: `a.md`", "- Modify: `b.md`", "- Create: `src/tax.ts`") },
      { "a.md": "AA", "b.md": "BB", "src/cart.ts": `${CODE}//\n` },
      MOVE,
    ],
  ],
  ["the plan's own move", [{ [PLAN]: open(MODIFY, "- Rename `src/cart.ts` to `src/bag.ts`") }, MOVE]],
])("there is no drift in %s", async (_, commits) => expect(await drift(...commits)).toEqual([]));

test("a plan that looks delivered is told so, and is not checked for drift", async () => {
  const steps = open(MODIFY, "- Create: `src/tax.ts`");
  expect(await drift({ [PLAN]: steps }, { "src/tax.ts": "tax();\n" }, MOVE)).toEqual(["minor drift/status Status"]);
});

test.each([
  ["nothing shows any work", [{ [PLAN]: plan("active", MODIFY) }], "major"],
  ["a box is ticked", [{ [PLAN]: plan("", MODIFY, "- [x] Think", "- [ ] Ship") }], "minor"],
  ["it came with other code", [{ [PLAN]: plan("", MODIFY), "src/app.ts": CODE }], "minor"],
  ["it orders nothing", [{ [PLAN]: plan("", "- The existing `src/cart.ts` takes two seconds") }], "minor"],
  ["its team keeps statuses", [{ [PLAN]: open(MODIFY), "src/cart.ts": `${CODE}//\n` }], "major"],
])("drift is weighed by whether the plan may have shipped: %s", async (_, commits, severity) => {
  expect(await drift(...commits, MOVE)).toEqual([`${severity} drift/path src/cart.ts`]);
});

test("one commit that breaks two claims is not taken for the plan's work", async () => {
  const tax = (rate) => ({ "src/tax.ts": `export function taxRate() {\n  return ${rate};\n}\n` });
  const steps = plan("", "- Update `cartTotal()` in `src/cart.ts`", "- Update `taxRate()` in `src/tax.ts`");
  expect(await drift(tax(1), { [PLAN]: steps }, { ...tax(2), "src/cart.ts": CODE.replace("length", "size") })).toEqual([
    "minor drift/body cartTotal",
    "minor drift/body taxRate",
  ]);
});

test("a short name drifts with the file that the plan spells out", async () => {
  const files = { "a/cart.ts": "a();\n", [PLAN]: open("- Modify: `cart.ts`", MODIFY) };
  expect(await drift(files, { "a/cart.ts": null, "src/cart.ts": null })).toHaveLength(1);
});

test("a stale date is reported", async () => {
  expect(await drift({ [PLAN]: plan("NOT IMPLEMENTED\nLast verified: 2020-01-05") })).toEqual([
    "minor drift/last-verified Last verified",
  ]);
});

test("outside claims are fetched again for an open plan only", async () => {
  const server = await serve({});
  const step = `- Follow [the guide](${server.url}/guide)`;
  const { dir } = repoWith({ [PLAN]: open(step), "docs/plans/old.md": done(step) });
  const operator = readOperator({ PLAN_CRITIC_ALLOW_HOSTS: new URL(server.url).host });
  const report = await sweep([], { repo: dir }, operator, () => {});
  expect(brief(report, "drift/")).toEqual([`minor drift/url ${server.url}/guide`]);
});

test("with no history the report says that drift was not checked", async () => {
  const report = await sweepOf(cloneOf(repoWith({ "src/cart.ts": CODE, [PLAN]: open(MODIFY) }, MOVE), "--depth=1"));
  expect([brief(report), report.notes]).toEqual([
    [],
    [expect.stringContaining("drift in the repository was not checked")],
  ]);
});
