import { expect, test } from "@jest/globals";
import { familyOf } from "../../src/plan/family.js";

test.each([
  ["conductor/tracks/cart", ["plan", "spec"], ["index"]],
  ["work/cart", ["PLAN", "SPEC", "tasks"], ["notes", "other-plan"]],
  [".kiro/specs/cart", ["tasks", "design", "requirements"], ["completion-summary"]],
  ["openspec/changes/cart", ["implementation-plan", "proposal", "specs/till/spec"], ["../till/proposal"]],
  ["specs/001-cart", ["plan/phase-1", "plan/phase-2", "spec"], ["checklists/requirements"]],
  [".planning/phases/01-cart", ["01-01-PLAN", "01-02-PLAN", "01-CONTEXT"], ["01-01-SUMMARY", "../02-a/02-01-PLAN"]],
  ["docs/plans", ["cart", "cart-design", "cart-implementation-plan"], ["till", "till-plan", "plan"]],
  ["docs/specs/plans", ["cart-plan"], ["till-plan"]],
])("in %s, %j are one plan, without %j", (folder, members, strangers) => {
  const paths = (names) => names.map((name) => new URL(`file:///${folder}/${name}.md`).pathname.slice(1));
  const [own, ...siblings] = paths(members);
  expect(familyOf(own, paths([...members, ...strangers])).siblings).toEqual(siblings);
});

test.each([
  [".planning/phases/01-cart/01-02-PLAN.md", ".planning/phases/01-cart/01-02-SUMMARY.md"],
  [".planning/quick/cart/PLAN.md", ".planning/quick/cart/SUMMARY.md"],
  ["book/PLAN.md", undefined],
])("%s is carried out once there is %s", (path, summary) => expect(familyOf(path).summary).toBe(summary));
