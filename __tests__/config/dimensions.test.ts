import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { BUILT_IN_REGISTRY } from "../../src/config/dimensions.js";
import { parseDimensions } from "../../src/config/dimensions-schema.js";
import { DOMAINS } from "../../src/plan/wording/domains.js";
import { open, PLAN, repoWith, sweepOf } from "../support/sweep.js";

const OWN = { id: "retention", category: "domain", trigger: ["Audit Log(s)"], question: "How long is it kept?" };
const file = (rest) => JSON.stringify({ version: 1, dimensions: [OWN], ...rest });

test("the built-in file is valid as it stands, and triggers each domain of the checklist", () => {
  const registry = parseDimensions(readFileSync(new URL("../../dimensions.json", import.meta.url), "utf8"), "d.json");
  expect(registry).toEqual(BUILT_IN_REGISTRY);
  const ids = (wanted) => registry.dimensions.filter(({ category }) => category === wanted).map(({ id }) => id);
  expect(["core", "cross-cutting", "domain", "meta"].map((category) => ids(category).length)).toEqual([6, 4, 6, 1]);
  expect(ids("domain")).toEqual(expect.arrayContaining(Object.values(DOMAINS)));
});

test.each([
  ["{,}", "d.json is not valid JSON"],
  [file({ version: 2 }), '"version" must be 1'],
  [file({ convergence: { max_round: 3 } }), 'did you mean "max_rounds"?'],
  [file({ convergence: { max_rounds: 1 } }), "cannot be more than max_rounds"],
  [file({ convergence: { max_rounds: 500 } }), "at most 20"],
  [file({ dimensions: [OWN, OWN] }), '"retention" is used twice'],
  [file({ dimensions: [{ ...OWN, trigger: "always" }] }), "a domain dimension takes a list of words"],
  [file({ dimensions: [{ ...OWN, id: "Bad Id" }] }), "lower case with hyphens"],
])("%s is refused", (text, message) => expect(() => parseDimensions(text, "d.json")).toThrow(message));

test("a team's file replaces the built-in one", async () => {
  const files = { ".github/plan-critic.yml": "dimensions: team.json\n", "team.json": file({}) };
  const report = await sweepOf(repoWith({ ...files, [PLAN]: open("- Write audit logs for TBD days") }));
  expect(report.plans[0]).toMatchObject({
    findings: [],
    dimensions: [{ id: "retention", applies: true, trigger: '"audit logs" on line 11', checkedBy: [] }],
  });
});
