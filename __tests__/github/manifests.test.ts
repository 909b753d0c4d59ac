import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { listen } from "../../src/server/webhooks.js";
import { openGitHub, review } from "../support/github/harness.js";

const text = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const read = (path) => parse(text(path));
const workflows = readdirSync(new URL("../../examples/workflows", import.meta.url))
  .filter((name) => name.startsWith("plan-critic-"))
  .map((name) => [name, read(`examples/workflows/${name}`)]);

test("app.yml subscribes to just the events that the App handles", () => {
  const handled = [];
  listen({ on: (names) => handled.push(...[names].flat().map((name) => name.split(".")[0])) }, () => {});
  const unasked = ["installation", "installation_repositories"];
  expect([...read("app.yml").default_events, ...unasked].sort()).toEqual([...new Set(handled)].sort());
});

test.each(workflows)("%s has no path filter, no checkout and no job that shadows the status", (_name, workflow) => {
  expect(JSON.stringify(workflow)).not.toMatch(/"paths(-ignore)?"|actions\/checkout/);
  expect(Object.entries(workflow.jobs).map(([id, job]) => job.name ?? id)).not.toContain("plan-critic");
});

test("the gate waits for the relay by its real name, and the relay has no permission", () => {
  const { "plan-critic-relay.yml": relay, "plan-critic-gate.yml": gate } = Object.fromEntries(workflows);
  expect(gate.on.workflow_run.workflows).toEqual([relay.name]);
  expect(relay.permissions).toEqual({});
});

test("the project's own workflows are the examples, with the Action taken from its default branch", () => {
  const { "plan-critic-relay.yml": relay, "plan-critic-gate.yml": gate } = Object.fromEntries(workflows);
  const steps = [
    expect.objectContaining({ with: expect.objectContaining({ ref: expect.stringContaining("default_branch") }) }),
    { uses: "./" },
  ];
  expect(read(".github/workflows/plan-critic-relay.yml")).toEqual(relay);
  expect(read(".github/workflows/plan-critic-gate.yml")).toEqual({
    ...gate,
    jobs: { review: { ...gate.jobs.review, steps } },
  });
});

test("the project's own settings pass the example plan, skip its flawed twin, and block those flaws in the plan", async () => {
  const shop = (...paths) => paths.map((path) => `examples/shop/${path}`);
  const files = (paths) => Object.fromEntries(paths.map((path) => [path, text(path)]));
  const [plan, flawed] = shop("plans/discount-codes.md", "flawed.md");
  const code = shop("package.json", "src/cart.js", "src/receipt.js", "src/shoppers.js", "test/cart.test.js");
  const github = await openGitHub(files([".github/plan-critic.yml", "package.json", ...code]));
  const pull = github.openPull(files([plan, flawed]));
  expect((await review(github, pull)).report.plans).toMatchObject([{ path: plan, verdict: "APPROVE", findings: [] }]);
  github.push(pull, { [plan]: text(flawed) });
  await review(github, pull);
  expect(github.check(pull.head.sha)).toBe("failure");
});
