import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { readPlan } from "../../../src/plan/read.js";
import { checkFormat } from "../../../src/rules/format/format.js";
import { saying, serveModel } from "../../support/model.js";
import {
  FALSE,
  HONEST,
  judging,
  listing,
  MINUTES,
  modelSettings,
  planRepo,
  planWith,
  reviewWith,
  TRUE,
} from "../../support/model-review.js";

async function review(script, repo = planRepo(), options = {}) {
  const server = await serveModel({ ...HONEST, statements: listing(), ...script });
  return { ...(await reviewWith(server, repo, options)), calls: server.calls, jobs: server.jobs() };
}
const concern = (quote, ...citations) => ({ quote, citations, problem: "The limit is shared." });

test("the instructions meet the strict format", () => {
  const path = "checklists/verifier.md";
  expect(checkFormat(readPlan(path, readFileSync(path, "utf8")), "strict")).toEqual([]);
});

test("a low-stakes plan gets the light pass, and its account", async () => {
  const result = await review(HONEST, planRepo(planWith(FALSE)));
  expect(result.jobs).toEqual(["statements", "check", "spot-check", "checklist"]);
  expect(result.activity).toMatchObject({
    mode: "light",
    lookups: 1,
    tokens: { input: 500, output: 50 },
    uncovered: [],
    next: expect.stringMatching(/^Revise/),
  });
  expect(result.notes).toEqual(["Model scripted (light): 1 statement, 4 jobs, 1 look-up, 550 tokens."]);
});

test("a domain trigger adds two jobs that hear no other opinion, and a referral", async () => {
  const result = await review({
    ...HONEST,
    audit: ({ cite }) => ({ concerns: [concern(TRUE, cite(MINUTES))] }),
    explanations: { concerns: [concern("Raise the limit")] },
  });
  expect(result.activity).toMatchObject({
    mode: "full",
    why: 'The plan triggers performance-impact ("cache", line 10).',
  });
  expect(result.notes.at(-1)).toMatch(/qualified person.*line 10/);
  expect(result.added.slice(1)).toMatchObject([
    { rule: "dimension/citation-quality", severity: "minor", receipts: [{ excerpt: MINUTES }] },
    { rule: "dimension/correctness", severity: "minor", message: expect.stringContaining("no receipt") },
  ]);
  for (const { prompt } of result.calls) expect(prompt).not.toMatch(/So the code says|The limit is shared/);
});

const weak = judging({ 6: { quote: "Check it somehow", reason: "It names no result.", status: "MISSED" } });

test.each([
  ["standard", "CONFIRMED", "minor"],
  ["strict", "CONFIRMED", "major"],
  ["strict", "REFUTED", "minor"],
])("a weak section under the %s profile, with a spot check of %s, is %s", async (profile, status, severity) => {
  const result = await review(
    { checklist: weak, "spot-check": { reason: "", status } },
    planRepo(undefined, modelSettings({}, { profile })),
  );
  expect(result.added).toMatchObject([{ rule: "checklist/6", line: 18, severity }]);
  expect(result.checklist.find(({ section }) => section === "6").status).toBe("MISSED");
});

test("the model cannot lift a miss, nor add one without the plan's words", async () => {
  const repo = planRepo(planWith(FALSE).replace(/## Verification.*/s, ""));
  const checklist = judging({
    1: { quote: "made up", reason: "", status: "MISSED" },
    6: { quote: "Raise the limit", reason: "", status: "SATISFIED" },
  });
  const result = await review({ checklist }, repo);
  expect(result).toMatchObject({ verdict: "REQUEST-REVISION", added: [] });
  expect(result.checklist.find(({ section }) => section === "6")).toMatchObject({
    status: "MISSED",
    note: expect.stringContaining("reads line 13 as covering it"),
  });
});

test("what the task asks and the plan omits is a finding that quotes the task", async () => {
  const gaps = ["warn before sign-out", "never asked"].map((quote) => ({ quote, reason: "No step warns." }));
  const result = await review({ task: { gaps } }, planRepo(), { task: "Lengthen sessions, and warn before sign-out." });
  expect(result.added).toMatchObject([{ rule: "checklist/task", subject: "warn before sign-out", blocking: false }]);
  expect(result.calls[0].prompt).toMatch(/<checklist>.*<task>.*<plan>/s);
});

const panel = (status, raisers = /simplicity:|billing:/) => ({
  chair: {
    lenses: ["simplicity", "security", "operations", "performance"],
    outsider: { name: "Billing", question: "Who pays?" },
  },
  lens: ({ prompt, cite }) => ({ concerns: raisers.test(prompt) ? [concern("Raise the limit", cite(MINUTES))] : [] }),
  "cross-examination": ({ prompt }) => ({
    objections: /security:/.test(prompt) ? [{ concern: 1, reason: "Overstated" }] : [],
  }),
  "spot-check": { reason: "", status },
});

test.each([
  ["two lenses and the spot check", panel("CONFIRMED"), "critical"],
  ["two lenses but not the spot check", panel("UNVERIFIED"), "minor"],
  ["one lens", panel("CONFIRMED", /billing:/), "minor"],
  ["all lenses, with no receipt", { ...panel("CONFIRMED"), lens: { concerns: [concern("Raise the limit")] } }, "minor"],
])("a panel's concern backed by %s has the right severity", async (_name, script, severity) => {
  const result = await review(script, planRepo(undefined, modelSettings({ panel: true })));
  expect(result.added).toMatchObject([
    { rule: "dimension/panel", severity, message: expect.stringContaining("security lens objects: Overstated") },
  ]);
  expect(result.statuses).toEqual({});
  const lenses = result.calls.filter(({ job }) => job === "lens");
  expect(lenses).toHaveLength(4);
  for (const { prompt } of lenses) expect(prompt).not.toContain("The limit is shared");
});

test("a long plan is split to fit the context, and a line that cannot fit is reported", async () => {
  const phases = Array.from({ length: 12 }, (_, index) => `## Phase ${index}\n\n${"Some words here.\n".repeat(60)}`);
  const plan = `${phases.join("\n")}\n${"long ".repeat(2000)}\n\n${planWith(FALSE)}`;
  const result = await review(HONEST, planRepo(plan, modelSettings({ contextTokens: 8000 })));
  expect(result.statuses).toEqual({ [FALSE]: "REFUTED" });
  for (const { prompt } of result.calls) expect(prompt.length).toBeLessThan(6000 * 3 + 20);
  for (const phase of phases) expect(result.calls.some(({ prompt }) => prompt.includes(phase))).toBe(true);
  expect(result.activity.uncovered).toEqual([expect.stringMatching(/too long.*"Phase 11"/)]);
});

test("a spent budget says what is left; one that buys no review is could-not-run", async () => {
  const costly = { ...HONEST, "spot-check": saying(JSON.stringify(HONEST["spot-check"]), { input: 9000 }) };
  const within = (tokenBudget) => review(costly, planRepo(undefined, modelSettings({ tokenBudget })));
  const short = await within(9000);
  expect(short).toMatchObject({ verdict: "REQUEST-REVISION", errors: [] });
  expect(short.notes.join(" ")).toMatch(/budget of 9,000 tokens.*did not cover the checklist/);
  expect(await within(100)).toMatchObject({ verdict: "COULD-NOT-RUN", calls: [] });
});

test("a budget that lists the facts and checks none is could-not-run", async () => {
  const statements = (call) => saying(JSON.stringify(HONEST.statements(call)), { input: 9000 });
  const result = await review({ statements }, planRepo(undefined, modelSettings({ tokenBudget: 9000 })));
  expect(result).toMatchObject({ verdict: "COULD-NOT-RUN", jobs: ["statements"] });
});

test("a spent budget does not hide a discarded report", async () => {
  const checklist = saying("No.", { input: 20_000 });
  const script = { ...HONEST, checklist: [saying("No."), checklist] };
  const result = await review(script, planRepo(undefined, modelSettings({ tokenBudget: 20_000 })));
  expect(result.errors).toEqual([expect.stringContaining('"checklist" was discarded 2 times')]);
});

test("a wordy checklist is split to fit the context", async () => {
  const sections = Array.from({ length: 12 }, (_, index) => `## ${index + 1}. Rule\n\n${"Say more. ".repeat(200)}\n`);
  const files = { "list.md": sections.join(""), ...modelSettings({ contextTokens: 8000 }, { checklist: "list.md" }) };
  const result = await review({}, planRepo(planWith(FALSE), files));
  expect(result.activity.uncovered).toEqual([]);
  expect(result.jobs.filter((job) => job === "checklist")).toHaveLength(6);
});
