import { expect, test } from "@jest/globals";
import { tenseOf } from "../../../src/model/verifier/tense.js";
import { readPlan } from "../../../src/plan/read.js";

test.each([
  ["## Current state\n\nLogout clears the cache", "today"],
  ["## Current implementation\n\nLogout clears the cache", "today"],
  ["## How it works today\n\nLogout clears the cache", "today"],
  ["## 1. Problem\n\nLogout clears the cache", "today"],
  ["## Design\n\n### Background\n\nLogout clears the cache", "today"],
  ["## Design\n\nLogout currently clears the cache", "today"],
  ["## Design\n\nLogout clears the cache", "work"],
  ["## Design\n\nLogout clears the current cache", "work"],
  ["## Approach\n\n### Sessions\n\nLogout clears the cache", "work"],
  ["## Proposed behaviour\n\nLogout clears the cache", "work"],
  ["## Changes to existing code\n\nLogout clears the cache", "work"],
  ["## Steps\n\n1. Logout clears the cache", "work"],
  ["## Alternatives\n\nLogout clears the cache", "work"],
  ["## Lösung\n\nLogout leert den Cache", "work"],
  ["## Context\n\nAfter this change:\n\n- Logout clears the cache", "work"],
  ["## Context\n\nLogout must clear the cache", "work"],
  ["## Notes\n\nLogout clears the cache", undefined],
  ["Logout clears the cache", undefined],
])("the last line of %j is about %s", (text, tense) => {
  const lines = `# Implementation plan\n\n${text}`.split("\n");
  expect(tenseOf(readPlan("plan.md", lines.join("\n")), lines.at(-1), lines.length)).toBe(tense);
});
