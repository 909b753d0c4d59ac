import { appendFileSync, chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { INSTALLED } from "../../src/commands/doctor/installation.js";
import { setupRows } from "../../src/commands/doctor/setup-rows.js";
import { doctor } from "../../src/commands/doctor.js";
import { readOperator } from "../../src/config/operator.js";
import { runCli } from "../support/bundle.js";
import { raw, serveModel } from "../support/model.js";
import { createRepo, scratchFolder } from "../support/repo.js";
import { json } from "../support/web.js";

const repo = createRepo({ "README.md": "A shop" });
const failedRows = (text) => text.match(/(?<=^FAIL {2}).*/gm) ?? [];

test("a sound installation passes every row, outside a repository too, and leaves nothing behind", async () => {
  const temporary = scratchFolder();
  const { code, stdout } = await runCli(["doctor"], { cwd: scratchFolder(), env: { TMPDIR: temporary } });
  expect(failedRows(stdout)).toEqual([]);
  expect([code, stdout.match(/^ok /gm).length, readdirSync(temporary)]).toEqual([0, 14, []]);
});

const withMarkdown = (name, edit) => ({ markdown: { ...INSTALLED.markdown, [name]: edit(INSTALLED.markdown[name]) } });
const withReview = (tamper) => ({
  async review(dir, file) {
    const report = await INSTALLED.review(dir, file);
    tamper(report.plans[0], file, report);
    return report;
  },
});
const without = (plan, rule) => {
  plan.findings = plan.findings.filter((finding) => finding.rule !== rule);
};

test.each([
  ["the reviewer's instructions load", withMarkdown("verifier.md", () => "")],
  [
    "the checklist loads with its sub-sections",
    withMarkdown("pre-planning.md", (text) => text.replace(/^### .*/gm, "")),
  ],
  ["the dimensions parse", { dimensions: "{" }],
  ["a review returns a verdict", withReview((plan) => delete plan.verdict)],
  ["every section is reported", withReview((plan) => plan.checklist.pop())],
  ["every finding has a receipt", withReview((plan) => plan.findings[0].receipts.splice(0))],
  ["a planted false path is REFUTED", withReview((plan) => without(plan, "claim/path"))],
  ["no self-scoring appears", withReview((plan) => plan.notes.push("Confidence: 9"))],
  ["the draft is unchanged", withReview((_, file) => appendFileSync(file, "Mended."))],
  [
    "the round cap holds",
    {
      async revise({ review, edit }) {
        while (await edit(""));
        return review();
      },
    },
  ],
  ["a missing section blocks until it is added", withReview((plan) => without(plan, "checklist/6"))],
  ["the shipped Markdown passes the strict format rules", withMarkdown("plan-template.md", (text) => `${text}→`)],
])("a fault fails just the row: %s", async (title, fault) => {
  const { text, healthy } = await doctor(repo.dir, readOperator({}), () => {}, { ...INSTALLED, ...fault });
  expect([failedRows(text), healthy]).toEqual([[title], false]);
  expect(text).toContain("install plan-critic again");
});

test("broken settings fail their row, with the nearest valid key", async () => {
  const { dir } = createRepo({ ".github/plan-critic.yml": "profil: strict" });
  const { code, stdout } = await runCli(["doctor", "--repo", dir]);
  expect([code, failedRows(stdout)]).toEqual([1, ["the settings load"]]);
  expect(stdout).toMatch(/profil\b.*profile/);
});

test("a glob of the team's that matches nothing is a warning, as is having no plan", async () => {
  const settings = 'plans: ["work/*.md", "wrok/*.md", "**/specs/*/tasks.md"]';
  const other = createRepo({ ".github/plan-critic.yml": settings, "work/a.md": "# Plan" });
  const warnings = async () => {
    const found = [];
    await setupRows(other.dir, readOperator({}))[1].check((message) => found.push(message));
    return found;
  };
  expect(await warnings()).toEqual([expect.stringContaining('"wrok/*.md" under "plans" matches no file')]);
  other.write({ "work/a.md": null });
  const { text, healthy } = await doctor(other.dir, readOperator({}), () => {});
  expect([text.match(/^warn .*/gm).at(-1), healthy]).toEqual([expect.stringContaining("No file is a plan"), true]);
});

test("a git that is missing or too old fails its row", async () => {
  const bin = scratchFolder();
  const run = async () => (await runCli(["doctor"], { cwd: bin, env: { PATH: bin } })).stdout;
  expect(await run()).toMatch(/FAIL {2}git runs\n.*Install git/);
  writeFileSync(join(bin, "git"), "#!/bin/sh\necho git version 2.9.5\n");
  chmodSync(join(bin, "git"), 0o755);
  expect(await run()).toContain("git 2.9.5 is too old");
});

test.each([
  [{ ready: true }, []],
  [raw(json({ error: { message: "Incorrect API key" } }, 401)), ["the model answers"]],
])("a named model is tried (%#)", async (answer, failed) => {
  const { env } = await serveModel({ probe: answer });
  const { stdout } = await runCli(["doctor", "--repo", repo.dir], { env });
  expect(stdout).toContain("the model answers");
  expect(failedRows(stdout)).toEqual(failed);
});
