import { expect, test } from "@jest/globals";
import { BUILT_IN_REGISTRY } from "../../../src/config/dimensions.js";
import { readPlan } from "../../../src/plan/read.js";
import { applicability, evaluateDimensions } from "../../../src/rules/dimension/evaluate.js";

const planOf = (lines) =>
  readPlan("plan.md", ["# Plan", "The plan is to add a cart to the shop.", ...lines].join("\n\n"));
const evaluate = (...lines) => evaluateDimensions(planOf(lines), [], BUILT_IN_REGISTRY.dimensions, []);

test.each([
  ["testability", ["## Phase 1", "Add the cart.", "## Phase 2", "Add the tax, and run the tests."], 5],
  ["actionability", ["Keep it for TBD days."], 5],
  ["consistency", ["- Delete: `src/a.ts`", "- Modify: `src/a.ts`"], 7],
  ["rollback-recovery", ["Write a database migration for the cart."], 5],
  ["maintainability", ["Read /home/kit/shop/notes first."], 5],
])("%s is checked in code", (id, lines, line) => {
  expect(evaluate(...lines).findings).toMatchObject([
    { rule: `dimension/${id}`, severity: "minor", line, receipts: expect.any(Array) },
  ]);
});

test.each([
  [["## Phase 1", "Done when the cart shows.", "## Phase 2", "Run `make cart`."]],
  [["No TBD may stay, and `TBD` is a marker.", "## Open questions", "The limit is TBD."]],
  [["- Delete: `src/a.ts`", "- Create: `src/a.ts`", "- Modify: `src/a.ts`"]],
  [["Write a database migration.", "To roll back, drop the table."]],
  [["The route is /api/users/me/cart."]],
])("%j has no finding", (lines) => expect(evaluate(...lines).findings).toEqual([]));

test.each([
  [2, "So does 1 more."],
  [3, "So do 2 more."],
  [11, "So do 10 more."],
])("%i phases with no completion test are one finding", (count, others) => {
  const phases = Array.from({ length: count }, (_, index) => [`## Phase ${index + 1}`, "Add the cart."]);
  expect(evaluate(...phases.flat()).findings).toMatchObject([{ message: expect.stringContaining(others) }]);
});

test("a domain dimension fires only on its trigger, which is named", () => {
  const { results } = evaluate("Hash the password. No migration is needed.");
  expect(results.filter(({ category, applies }) => category === "domain" && applies)).toEqual([
    { id: "security-impact", category: "domain", applies: true, trigger: '"password" on line 5', checkedBy: [] },
  ]);
  expect(results.find(({ id }) => id === "testability").checkedBy).toEqual(["code"]);
});

test("one word may trigger two dimensions", () => {
  const dimensions = ["a", "b"].map((id) => ({ id, category: "domain", trigger: ["cart"], question: "?" }));
  expect(applicability(planOf([]), dimensions, []).map(({ applies }) => applies)).toEqual([true, true]);
});
