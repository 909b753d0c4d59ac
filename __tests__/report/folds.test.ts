import { describe, expect, test } from "@jest/globals";
import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { createFinding } from "../../src/core/finding.js";
import { concludePlan, concludeReport, unreviewed } from "../../src/core/verdict.js";
import { judge } from "../../src/critics/judge.js";
import { annotationsOf } from "../../src/github/annotations.js";
import { remarksOf } from "../../src/github/remarks.js";
import { renderAgent } from "../../src/report/agent.js";
import { renderFindingComment } from "../../src/report/comments.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { renderText } from "../../src/report/text.js";

const PATH = "docs/plans/cart.md";
const site = { url: "https://github.example/acme/shop", commit: "a".repeat(40) };
const base = { rule: "claim/path", line: 3, severity: "minor", class: "name", message: "In full.", receipts: [] };
const three = (fields) => ["a", "b", "c"].map((subject) => createFinding(PATH, { ...base, subject, ...fields }));
const claim = { kind: "path", subject: "src/cart.ts", line: 1, status: "CONFIRMED", note: "", receipts: [] };
const reportOf = (findings, fields = {}) =>
  concludeReport([concludePlan({ ...unreviewed(PATH, "plan"), claims: [claim], findings, ...fields })]);

const unfolded = (report) => renderMarkdown(report).replace(/<\/summary>[\s\S]*?<\/details>/g, "");

describe.each([
  ["text", renderText],
  ["agent", renderAgent],
  ["Markdown", unfolded],
])("%s", (_, render) => {
  test.each([
    [{ inherited: true, status: "REFUTED" }, /3 findings inherited/g],
    [{ rule: "checklist/2", status: "MISSED" }, /3 checklist sections missed/g],
    [{ status: "UNVERIFIED" }, /3 claims UNVERIFIED: |3 UNVERIFIED claims/g],
    [{ record: true, status: "REFUTED" }, /went another way/g],
    [{ class: "logic" }, /seems to have begun/g],
  ])("says %j once", (fields, title) => {
    const text = render(reportOf(three(fields)));
    expect(text.match(title)).toHaveLength(1);
    expect(text).not.toContain("In full.");
  });

  test.each([{ status: "UNVERIFIED" }, { rule: "checklist/2" }, { record: true }])("shows %j if it blocks", (fields) =>
    expect(render(reportOf(three({ ...fields, severity: "major" }))).match(/In full\./g)).toHaveLength(3),
  );

  test("lists a claim that was left open, although it has no finding", () => {
    const open = { ...claim, subject: "Cart.total", status: "UNVERIFIED", note: "Cart has a library's base." };
    const report = reportOf([], { claims: [open] });
    expect(render(report)).toContain("nothing blocks, 1 claim UNVERIFIED");
    expect((render === unfolded ? renderMarkdown : render)(report)).toContain("Cart.total");
  });

  test("makes the same remark on several plans once, with its other places", () => {
    const plans = ["a.md", "b.md", "c.md"].map((path) =>
      concludePlan({ ...unreviewed(path, "plan"), findings: [createFinding(path, { ...base, subject: "x" })] }),
    );
    const text = render(concludeReport(plans));
    expect(text.match(/In full\./g)).toHaveLength(1);
    expect(text).toMatch(/1 remark\b.*also at.*b\.md:3.*c\.md:3/is);
  });

  test("does not take one file that is there already for work that has begun", () => {
    const text = render(reportOf(three({ class: "logic" }).slice(0, 1)));
    expect([text.includes("In full."), text.includes("begun")]).toEqual([true, false]);
  });

  test("says what was not checked, unless a model checked it", () => {
    expect(render(reportOf([]))).toMatch(/Not checked: .*a model/);
    expect(render(reportOf([], { activity: { mode: "full", why: "" } }))).not.toContain("Not checked");
  });
});

test("a note on several plans is said once", () => {
  const plans = ["a.md", "b.md"].map((path) => concludePlan({ ...unreviewed(path, "plan"), notes: ["Moved."] }));
  expect(renderText(concludeReport(plans)).match(/.*Moved.*/g)).toEqual(["Note: a.md and 1 other file: Moved."]);
});

test("a clean approval is one line and its folds", () => {
  const findings = [...three({ inherited: true }), ...three({ status: "UNVERIFIED", inherited: true })];
  const report = reportOf(findings, { notes: ["This run is offline."] });
  expect(renderMarkdown(report)).toMatch(/>3 findings inherited.*>1 note<.*offline/s);
  expect(
    renderMarkdown(report)
      .replace(/<details>[\s\S]*<\/details>/, "")
      .trim(),
  ).toBe("## ✅ APPROVE: nothing blocks, 3 claims UNVERIFIED");
});

test.each([
  ["text", renderText],
  ["Markdown", renderMarkdown],
  ["an inline comment", ({ plans }) => renderFindingComment(plans[0].findings[0], site)],
])("%s leads with what is wrong, and gives the grounds after the receipt", (_, render) => {
  const fields = { severity: "major", why: "it follows Modify", witness: "order", receipts: [{ locator: "searched" }] };
  expect(render(reportOf(three(fields).slice(0, 1)))).toMatch(/In full\..*searched.*it follows Modify; .*\(order\)/s);
});

test("a record's wrong names get no thread and no annotation", () => {
  const posted = (fields) => {
    const report = reportOf(three({ status: "REFUTED", ...fields }));
    const threads = remarksOf(report, DEFAULT_SETTINGS, site).filter(({ opensThread }) => opensThread);
    return [threads.length, annotationsOf({ report }).length];
  };
  expect([posted({}), posted({ record: true })]).toEqual([
    [3, 3],
    [0, 0],
  ]);
});

test("a record's wrong names stay REFUTED and make one remark, but its dead link is a remark of its own", () => {
  const rules = ["claim/path", "claim/import", "claim/signature", "claim/url"];
  const found = rules.map((rule) => ({ ...base, rule, subject: rule, status: "REFUTED", witness: "closed-set" }));
  const { findings } = judge(found, { plan: { path: PATH, lines: [] }, profile: "standard", isRecord: () => true });
  expect(findings.map(({ status }) => status)).toEqual(rules.map(() => "REFUTED"));
  expect(renderText(reportOf(findings))).toMatch(/2 remarks.*claim\/url.*another way: 3 claims/s);
});
