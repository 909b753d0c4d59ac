import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { listen } from "../../src/server/webhooks.js";

const read = (path) => parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));
const workflows = readdirSync(new URL("../../examples/workflows", import.meta.url))
  .filter((name) => name.startsWith("plan-critic-"))
  .map((name) => [name, read(`examples/workflows/${name}`)]);

test("app.yml subscribes to just the events that the App handles", () => {
  const handled = [];
  listen({ on: (names) => handled.push(...[names].flat().map((name) => name.split(".")[0])) }, () => {});
  expect(read("app.yml").default_events.sort()).toEqual([...new Set(handled)].sort());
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
