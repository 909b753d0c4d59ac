import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { asking, saying } from "../support/model.js";
import {
  FALSE,
  HONEST,
  MINUTES,
  modelSettings,
  NOTHING,
  planRepo,
  planWith,
  remark,
  reviewed,
  TRUE,
  verdict,
} from "../support/model-review.js";

const review = (script, repo?, options?) => reviewed({ steps: NOTHING, ...script }, repo, options);
const concern = (kind, quote, ...citations) => remark(quote, citations, { kind, reason: "The limit is shared." });
const afterReading = (report) => (call) =>
  call.cite(MINUTES).receipt === "none" ? asking("read src/session.js") : report(call);

test.each(["verifier", "completeness"])("the instructions in %s.md are ASCII", (name) => {
  expect(readFileSync(new URL(`../../checklists/${name}.md`, import.meta.url), "utf8")).not.toMatch(/[^\n -~]/);
});

test("a low-stakes plan gets the light pass, and its account", async () => {
  const result = await review(HONEST, planRepo(planWith(FALSE)));
  expect(result.jobs).toEqual(["checklist", "spot-check", "steps"]);
  expect(result.activity).toMatchObject({ mode: "light", tokens: { input: 300, output: 30 }, uncovered: [] });
  expect(result.activity.next).toMatch(/^Revise/);
  expect(result.notes).toEqual(["Model scripted (light): 1 statement, 3 requests, 0 look-ups, 330 tokens."]);
});

test("jobs run side by side, all begin with the same text, and no schema has more than one union", async () => {
  const waiting = [];
  const together = (answer) => () =>
    new Promise((resolve) => waiting.push(() => resolve(answer)) === 4 && waiting.map((release) => release()));
  const script = { steps: NOTHING, audit: NOTHING, checklist: HONEST.checklist, task: HONEST.task };
  const held = Object.fromEntries(Object.entries(script).map(([job, answer]) => [job, together(answer)]));
  const { calls } = await review(held, planRepo(), { task: "Lengthen sessions." });
  expect(new Set(calls.map(({ prompt }) => /^.*<\/plan>/s.exec(prompt)[0])).size).toBe(1);
  for (const { body } of calls)
    expect(JSON.stringify(body.response_format).split(/anyOf|"type":\[/).length).toBeLessThan(3);
});

test("a domain trigger adds an audit that hears no other opinion, and a referral", async () => {
  const audit = afterReading(({ cite }) => ({
    findings: [concern("source", TRUE, cite(MINUTES)), concern("explanation", "Raise the limit")],
  }));
  const result = await review({ ...HONEST, audit });
  expect(result.activity).toMatchObject({
    mode: "full",
    why: 'The plan triggers performance-impact ("cache", line 10).',
  });
  expect(result.notes.at(-1)).toMatch(/qualified person.*line 10/);
  expect(result.added.slice(1)).toMatchObject([
    { rule: "dimension/citation-quality", severity: "minor", receipts: [{ excerpt: MINUTES }] },
    { rule: "dimension/correctness", severity: "minor", message: expect.stringContaining("no receipt") },
  ]);
  for (const { job, prompt } of result.calls) if (job === "audit") expect(prompt).not.toContain("So the code says");
});

const section = (number, status, quote) => ({ section: number, quote, reason: "It names no result.", status });

test.each([
  ["standard", true, "minor"],
  ["strict", true, "major"],
  ["strict", false, "minor"],
])("a weak section under the %s profile, upheld: %s, is %s", async (profile, upheld, severity) => {
  const checklist = { sections: [section("6", "MISSED", "Check it somehow")] };
  const result = await review(
    { checklist, "spot-check": verdict(upheld, "work") },
    planRepo(undefined, modelSettings({}, { profile })),
  );
  expect(result.added).toMatchObject([{ rule: "checklist/6", line: 18, severity }]);
  expect(result.checklist.find((one) => one.section === "6").status).toBe("MISSED");
});

test("the model cannot lift a miss, nor add one without the plan's words", async () => {
  const checklist = { sections: [section("1", "MISSED", "made up"), section("6", "SATISFIED", "Raise the limit")] };
  const result = await review({ checklist }, planRepo(planWith(FALSE).replace(/## Verification.*/s, "")));
  expect(result.added).toEqual([]);
  expect(result.checklist.find((one) => one.section === "6")).toMatchObject({
    status: "MISSED",
    note: expect.stringContaining("reads line 13 as covering it"),
  });
});

test("what the task asks and the plan omits is a finding that quotes the task", async () => {
  const gaps = ["warn before sign-out", "never asked"].map((quote) => ({ quote, reason: "No step warns." }));
  const [repo, task] = [planRepo(), "Lengthen sessions, and warn before sign-out."];
  const { added, memory } = await review({ task: { gaps } }, repo, { task });
  expect(added).toMatchObject([{ rule: "checklist/task", subject: "warn before sign-out", blocking: false }]);
  expect(await review({}, repo, { task, memory })).toMatchObject({ added, jobs: [] });
});

const panel = (upheld, raisers = /simplicity:|billing:/) => ({
  chair: {
    lenses: ["simplicity", "security", "operations", "performance"],
    outsider: { name: "Billing", question: "Who pays?" },
  },
  lens: afterReading(({ prompt, cite }) => ({
    findings: raisers.test(prompt) ? [concern("concern", "Raise the limit", cite(MINUTES))] : [],
  })),
  "cross-examination": ({ prompt }) => ({
    objections: /security:/.test(prompt) ? [{ concern: 1, reason: "Overstated" }] : [],
  }),
  "spot-check": verdict(upheld, "work"),
});

test.each([
  ["two lenses and the spot check", panel(true), "critical"],
  ["two lenses but not the spot check", panel(false), "minor"],
  ["one lens", panel(true, /billing:/), "minor"],
  [
    "all lenses, with no receipt",
    { ...panel(true), lens: { findings: [concern("concern", "Raise the limit")] } },
    "minor",
  ],
])("a panel's concern backed by %s has the right severity", async (_name, script, severity) => {
  const result = await review(script, planRepo(undefined, modelSettings({ panel: true })));
  expect(result.added).toMatchObject([
    { rule: "dimension/panel", severity, message: expect.stringContaining("security lens objects: Overstated") },
  ]);
  expect(result.statuses).toEqual({});
  expect(result.activity.jobs.filter(({ name }) => name === "lens")).toHaveLength(4);
  for (const { job, prompt } of result.calls) if (job === "lens") expect(prompt).not.toContain("The limit is shared");
});

test("a long plan is split to fit the context, and a line that cannot fit is reported", async () => {
  const phases = Array.from(
    { length: 12 },
    (_, index) => `## Phase ${index}\n\n${`Some words of ${index}.\n`.repeat(60)}`,
  );
  const plan = `${phases.join("\n")}\n${"long ".repeat(2000)}\n\n${planWith(FALSE)}`;
  const result = await review(HONEST, planRepo(plan, modelSettings({ contextTokens: 8000 })));
  expect(result.statuses).toEqual({ [FALSE]: "REFUTED" });
  for (const { prompt } of result.calls) expect(prompt.length).toBeLessThan(6000 * 3 + 20);
  const sent = result.calls.flatMap(({ job, prompt }) =>
    job === "steps" ? (prompt.match(/^\d+\|Some words.*/gm) ?? []) : [],
  );
  expect(new Set(sent).size).toBe(12 * 60);
  expect(result.activity.uncovered).toEqual([expect.stringMatching(/too long.*"Phase 11"/)]);
});

const costly = (answer) => saying(JSON.stringify(answer), { input: 9000 });
const within = (tokenBudget, script) => review(script, planRepo(undefined, modelSettings({ tokenBudget })));

test("a tight budget goes to the steps first and says what is left; one that buys no review is could-not-run", async () => {
  const short = await within(9000, { ...HONEST, "spot-check": (call) => costly(verdict(true)(call)) });
  expect(short).toMatchObject({ verdict: "REQUEST-REVISION", errors: [] });
  expect(short.notes.join(" ")).toMatch(/budget of 9,000 tokens.*did not cover the checklist/);
  expect(await within(100, HONEST)).toMatchObject({ verdict: "COULD-NOT-RUN", calls: [] });
});

test("a budget that ends before a refutation's spot check is no approval", async () => {
  const steps = (call) => costly({ lookups: [], report: HONEST.steps(call) });
  expect(await within(9000, { steps })).toMatchObject({ verdict: "COULD-NOT-RUN", jobs: ["steps"] });
});

test("a spent budget does not hide a discarded report", async () => {
  const { errors } = await within(9000, { checklist: [saying("No."), costly("No.")] });
  expect(errors).toEqual([expect.stringContaining('"checklist" was discarded 2 times')]);
});

test("a wordy checklist is split to fit the context", async () => {
  const sections = Array.from({ length: 12 }, (_, index) => `## ${index + 1}. Rule\n\n${"Say more. ".repeat(200)}\n`);
  const files = { "list.md": sections.join(""), ...modelSettings({ contextTokens: 8000 }, { checklist: "list.md" }) };
  const result = await review({}, planRepo(planWith(FALSE), files));
  expect(result.activity.uncovered).toEqual([]);
  expect(result.jobs.filter((job) => job === "checklist")).toHaveLength(6);
});
