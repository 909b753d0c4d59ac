import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { until } from "../support/github/app.js";
import { command, deliver, openApp, openGitHub, runAction } from "../support/github/harness.js";
import { DELIVERED, FINISHED, PLAN } from "../support/github/plans.js";

const sweep = (github) => deliver(github, "schedule", {});

test("one issue: opened by a finding, left alone when nothing changed, closed when clean and reopened when not", async () => {
  const github = await openGitHub(FINISHED);
  const decoy = github.openIssue("outsider", { body: "<!-- plan-critic:sweep v1 e30 -->" });
  await sweep(github);
  const [, issue] = github.issues;
  expect(issue.body).toMatch(/### Finished work that is not there \(1\)\n\n- ❌ .*\n {2}- .*src\/discount\.ts/);

  github.calls.length = 0;
  await deliver(github, "workflow_dispatch", {});
  expect(github.calls.filter((id) => /create|update/.test(id))).toEqual([]);

  github.commitTo("main", DELIVERED);
  await sweep(github);
  expect(issue).toMatchObject({ state: "closed", body: expect.stringContaining("Nothing to do") });

  github.commitTo("main", { [PLAN]: `${FINISHED[PLAN]}- Create: \`src/codes.ts\`\n` });
  await sweep(github);
  expect(github.issues).toEqual([decoy, expect.objectContaining({ state: "open" })]);
});

test("history is fetched, so a file that was delivered and then renamed opens no issue", async () => {
  const github = await openGitHub(FINISHED);
  github.commitTo("main", DELIVERED);
  github.commitTo("main", { "src/discount.ts": null, "lib/rebate.ts": DELIVERED["src/discount.ts"] });
  github.commitTo("main", { "notes.txt": "later" });
  const { report } = await sweep(github);
  expect(report.plans[0].claims).toMatchObject([
    { status: "CONFIRMED", note: expect.stringContaining("lib/rebate.ts") },
  ]);
  expect(github.issues).toEqual([]);
});

test("earlier versions of files are fetched, so a name that left the code is drift", async () => {
  const github = await openGitHub({ [PLAN]: "# Codes\n\n## Steps\n\n- [ ] Reuse the existing `cartTotal`.\n" });
  // A submodule's commits are in no repository that could be asked for them.
  for (const digit of "12") github.commitTo("main", { "lib/slides.js": { submodule: digit.repeat(40) } });
  github.commitTo("main", { "src/cart.ts": "export const sum = 0;\n" });
  const { report } = await sweep(github);
  expect(report.plans[0].findings).toMatchObject([{ rule: "drift/symbol", subject: "cartTotal" }]);
});

test("a file that was delivered and emptied later is read back from the history", async () => {
  const github = await openGitHub({ ...FINISHED, ...DELIVERED });
  github.commitTo("main", { "src/discount.ts": "" });
  const { report } = await sweep(github);
  expect(report.plans[0].claims).toMatchObject([{ status: "CONFIRMED", note: expect.stringContaining("emptied") }]);
});

test("a failed sweep never closes the issue", async () => {
  const github = await openGitHub(FINISHED);
  await sweep(github);
  github.commitTo("main", { [PLAN]: Buffer.from([0, 0, 0, 1]) });
  await sweep(github);
  expect(github.issues).toMatchObject([{ state: "open", body: expect.stringContaining("did not finish") }]);

  github.commitTo("main", { [PLAN]: null });
  github.intercept = (id) => (id === "git" ? "500" : undefined);
  await expect(command(github, github.issues[0], "maintainer", "/critic rerun")).rejects.toThrow("could not fetch");
  expect(github.issues).toMatchObject([{ state: "open" }]);
  expect(github.botComments(github.issues[0])).toMatchObject([{ body: expect.stringContaining("could not run") }]);
});

test("an issue whose creation was answered too late is not opened again", async () => {
  const github = await openGitHub(FINISHED);
  github.intercept = (id) => (id === "issues/create" ? "lost" : undefined);
  await sweep(github);
  expect(github.issues).toHaveLength(1);
});

test("waivers work on the issue, and hold in later sweeps", async () => {
  const github = await openGitHub(FINISHED);
  const [{ id }] = (await sweep(github)).report.plans[0].findings;
  const [issue] = github.issues;
  await command(github, issue, "outsider", `/critic waive ${id} please`);
  expect(issue.state).toBe("open");
  await command(github, issue, "maintainer", `/critic waive ${id} it lives in another repository`);
  await sweep(github);
  expect(issue).toMatchObject({ state: "closed", body: expect.stringContaining("it lives in another repository") });
});

test("an issue and a waiver that release 5019033 left carry on, and only what is new is told", async () => {
  const released = JSON.parse(readFileSync(new URL("../support/released-sweep.json", import.meta.url), "utf8"));
  const promising = (step) => `# Tax\n\nStatus: IMPLEMENTED\n\n## Steps\n\n- ${step}\n`;
  const tax = promising("Add the function `taxRate()` to `src/cart.ts`");
  const github = await openGitHub({ ...FINISHED, "docs/plans/tax.md": tax });
  const issue = github.openIssue("github-actions[bot]", { title: "Plans that need attention", body: released.body });
  github.say(issue, "maintainer", released.waiver);
  await sweep(github);
  expect(github.issues).toEqual([issue]);
  expect(issue.body).toMatch(/1 thing to do[\s\S]*id `a7b9a4`[\s\S]*1 finding waived[\s\S]*id `8945b3`/);
  expect(github.botComments(issue)).toEqual([]);

  github.commitTo("main", { "docs/plans/gifts.md": promising("Create `src/gifts.ts`") });
  await sweep(github);
  expect(issue.body).toMatch(/### New since the last sweep \(1\)[^#]*gifts[\s\S]*### Finished work.*\(1\)/);
  await sweep(github);
  expect(issue.body).not.toContain("New since");
  expect(github.botComments(issue)).toMatchObject([{ body: expect.stringMatching(/1 new thing[\s\S]*gifts\.ts/) }]);
});

test("with issues turned off, the Action's job carries the result", async () => {
  const github = await openGitHub(FINISHED);
  github.hasIssues = false;
  const { code, summary, stdout } = await runAction(github, "schedule", {});
  expect(code).toBe(1);
  expect(summary).toContain("src/discount.ts");
  expect(stdout).toMatch(/^::warning::.*issues turned on/m);
});

test("the App sweeps on its own schedule, into one issue", async () => {
  const github = await openGitHub(FINISHED);
  const app = await openApp(github, { PLAN_CRITIC_SWEEP_HOURS: "0.0003" });
  await until(() => app.logs.filter(({ work }) => work === "sweep").length >= 2);
  expect(github.issues).toMatchObject([{ user: { login: "plan-critic[bot]" }, state: "open" }]);
});
