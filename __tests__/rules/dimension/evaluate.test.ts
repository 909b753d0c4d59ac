import { expect, test } from "@jest/globals";
import { BUILT_IN_REGISTRY } from "../../../src/config/dimensions.js";
import { readPlan } from "../../../src/plan/read.js";
import { applicability, DIMENSION_RULES, DIMENSIONS_IN_CODE } from "../../../src/rules/dimension/evaluate.js";
import { runRules } from "../../../src/rules/rule.js";

const planOf = (lines) =>
  readPlan("plan.md", ["# Plan", "The plan is to add a cart to the shop.", ...lines].join("\n\n"));
const policy = { registry: BUILT_IN_REGISTRY };
const evaluate = (...lines) => runRules(DIMENSION_RULES, { plan: planOf(lines), siblings: [], policy });

test.each([
  ["testability", ["## Phase 1", "Add the cart.", "## Phase 2", "Add the tax, and run the tests."], 5],
  ["actionability", ["Keep it for TBD days."], 5],
  ["rollback-recovery", ["Write a database migration for the cart."], 5],
  ["maintainability", ["Read /home/kit/shop/notes first."], 5],
])("%s is checked in code", async (id, lines, line) => {
  expect(await evaluate(...lines)).toMatchObject([{ rule: `dimension/${id}`, line, receipts: expect.any(Array) }]);
});

test.each([
  [["## Phase 1", "Done when the cart shows.", "## Phase 2", "Run `make cart`."]],
  [["No TBD may stay, and `TBD` is a marker.", "## Open questions", "The limit is TBD."]],
  [["Write a database migration.", "To roll back, drop the table."]],
  [["The route is /api/users/me/cart."]],
])("%j has no finding", async (lines) => expect(await evaluate(...lines)).toEqual([]));

test.each([
  [2, "So does 1 more."],
  [3, "So do 2 more."],
  [11, "So do 10 more."],
])("%i phases with no completion test are one finding", async (count, others) => {
  const phases = Array.from({ length: count }, (_, index) => [`## Phase ${index + 1}`, "Add the cart."]);
  expect(await evaluate(...phases.flat())).toMatchObject([{ message: expect.stringContaining(others) }]);
});

test("a domain dimension fires only on its trigger, which is named", () => {
  const plan = planOf(["Hash the password. No migration is needed."]);
  const results = applicability(plan, BUILT_IN_REGISTRY.dimensions, DIMENSIONS_IN_CODE);
  expect(results.filter(({ category, applies }) => category === "domain" && applies)).toEqual([
    { id: "security-impact", category: "domain", applies: true, trigger: '"password" on line 5', checkedBy: [] },
  ]);
  expect(results.find(({ id }) => id === "testability").checkedBy).toEqual(["code"]);
});

test("one word may trigger two dimensions", () => {
  const dimensions = ["a", "b"].map((id) => ({ id, category: "domain", trigger: ["cart"], question: "?" }));
  expect(applicability(planOf([]), dimensions, []).map(({ applies }) => applies)).toEqual([true, true]);
});

test("a dimension that a team's registry leaves out is not checked", async () => {
  const context = { plan: planOf(["Keep it for TBD days."]), siblings: [], policy: { registry: { dimensions: [] } } };
  expect(await runRules(DIMENSION_RULES, context)).toEqual([]);
});
