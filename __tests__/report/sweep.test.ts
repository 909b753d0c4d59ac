import { expect, test } from "@jest/globals";
import { createFinding } from "../../src/core/finding.js";
import { concludePlan, concludeReport, unreviewed } from "../../src/core/verdict.js";
import { renderSweepIssue } from "../../src/report/sweep-issue.js";
import { sweepList } from "../../src/report/sweep-list.js";
import { renderSweepText } from "../../src/report/sweep-text.js";

const site = { url: "https://github.example/acme/shop", commit: "a".repeat(40) };

/** Each finding is a rule, and what sets it apart from a remark. */
const plan = (path, ...findings) =>
  concludePlan({
    ...unreviewed(path, "plan", "open"),
    findings: findings.map(([rule, rest], index) =>
      createFinding(path, {
        rule,
        subject: `src/${index}.ts`,
        line: 1,
        severity: "minor",
        class: "name",
        message: "It is gone.",
        receipts: [],
        ...rest,
      }),
    ),
  });

const report = concludeReport(
  [
    plan("plans/done.md", ["delivery/status"]),
    plan("plans/stale.md", ["drift/path"], ["drift/line"], ["dimension/actionability"]),
    plan("plans/archive/old.md", ["delivery/untouched"], ["delivery/missing", { severity: "major" }]),
    plan("plans/unsure.md", ["delivery/missing", { status: "UNVERIFIED" }]),
    plan("plans/healthy.md"),
  ],
  [],
);

test("the list has one item for each cause in a plan, in order, and counts the rest", () => {
  const { items, outcome, rest } = sweepList(report);
  expect(items.map(({ cause, path, findings }) => [cause, path, findings.length])).toEqual([
    ["missing", "plans/archive/old.md", 1],
    ["stale", "plans/stale.md", 2],
    ["done", "plans/done.md", 1],
  ]);
  expect(outcome).toBe("3 things to do, 1 blocking");
  expect(rest).toBe(
    "2 other plans need nothing. Findings left out: 1 on how a plan is written, 1 on archived plans, 1 that could not be settled.",
  );
  expect(renderSweepText(report)).toMatch(
    /not there \(1\)\n\n {2}plans\/archive\/old.md:1 {2}blocks\n.*\n\nOpen plans/,
  );
});

test("the files of one plan share an item, and are counted once", () => {
  const change = (name, ...findings) =>
    ["proposal.md", "specs/cart/spec.md", "specs/tax/spec.md"].map((file, index) =>
      plan(`openspec/changes/${name}/${file}`, ...(index > 0 ? findings : [])),
    );
  const both = concludeReport([...change("round", ["delta/scenario"]), ...change("healthy")], []);
  const { items, rest } = sweepList(both);
  expect([items.map(({ path }) => path), rest]).toEqual([
    ["openspec/changes/round/specs"],
    "1 other plan needs nothing.",
  ]);
  expect(renderSweepIssue(both, site)).toContain(
    `[\`cart/spec.md:1\`](${site.url}/blob/${site.commit}/openspec/changes/round/specs/cart/spec.md?plain=1#L1)`,
  );
  expect(renderSweepText(both)).toContain("    tax/spec.md:1 It is gone.");
});

test("plans that need the same thing share its sentence", () => {
  const plans = ["a", "b"].map((name) => plan(`plans/${name}.md`, ["delivery/status", { message: "Close it." }]));
  expect(renderSweepIssue(concludeReport(plans, []))).toMatch(
    /\n- Close it\.\n {2}- `plans\/b.md` <sub>.*id `\w+`<\/sub>\n {2}- `plans\/a.md`/,
  );
});

test("the Markdown stays under 25 KB in any script, and says what it left out", () => {
  const findings = Array(9).fill(["drift/path", { message: "文件".repeat(200) }]);
  const plans = Array.from({ length: 300 }, (_, index) => plan(`plans/${index}.md`, ...findings));
  const text = renderSweepIssue(concludeReport(plans, []), site, 60_000);
  expect(Buffer.byteLength(text)).toBeLessThan(25_000);
  const left = Number(/(\d+) more left out for length/.exec(text)[1]);
  expect(text.match(/^- /gm).length + left).toBe(300);
});
