import { expect, test } from "@jest/globals";
import { readPlan } from "../../src/plan/read.js";
import { planState } from "../../src/plan/state.js";

const metadataOf = (text) => readPlan("plan.md", text).metadata;

test.each([
  ["front matter", "---\nstatus: done\nlast_verified: '2026-03-01'\n---\n# Plan"],
  ["plain lines", "# Plan\n\nSTATUS: Implemented\nLast verified: 2026-03-01"],
  ["bold lines", "# Plan\n\n**Status:** ✅ Completed\n\n- **Last Verified**: `2026-03-01`"],
  ["one line", "# Plan\n\n**Status**: shipped | **Last checked**: 1 March 2026"],
  ["rows", "# Plan\n\n| Field | Value |\n|---|---|\n| Status | Done |\n| Last verified | 2026/3/1 |"],
  ["columns", "# Plan\n\n| Status | Last verified |\n|---|---|\n| Done | Mar 1, 2026 |"],
  ["headings", "# Plan\n\n## Goal\n\nText.\n\n## Status\n\nDone\n\n## Last verified\n\n01.03.2026"],
])("reads both fields from %s", (_, text) => {
  const { status, lastVerified } = metadataOf(text);
  expect([status.value, lastVerified.value]).toEqual(["IMPLEMENTED", "2026-03-01"]);
});

test.each([
  ["NOT IMPLEMENTED", "NOT IMPLEMENTED"],
  ["not_implemented", "NOT IMPLEMENTED"],
  ["In progress", "NOT IMPLEMENTED"],
  ["Partially done", "NOT IMPLEMENTED"],
  ["Superseded by b.md", "SUPERSEDED"],
  ["banana", undefined],
])("status %s", (written, value) => expect(metadataOf(`Status: ${written}`).status.value).toBe(value));

test("a task's status is not the plan's", () => {
  expect(metadataOf("# Plan\n\n## Phase 1\n\nStatus: done").status).toBeUndefined();
});

test.each([
  ["25/03/2026", "2026-03-25"],
  ["03/25/2026", "2026-03-25"],
  ["3/3/2026", "2026-03-03"],
  ["2026年3月25日", "2026-03-25"],
  ["March 25th, 2026", "2026-03-25"],
  ["25-Mar-2026", "2026-03-25"],
  ["2026-03-25T10:00:00Z", "2026-03-25"],
])("date %s", (written, value) => expect(metadataOf(`Last verified: ${written}`).lastVerified.value).toBe(value));

test.each([
  ["01/02/2026", /could be 2026-02-01 or 2026-01-02/],
  ["2026-02-30", /not a date/],
  ["last week", /not a date/],
])("date %s gets a message", (written, problem) => {
  expect(metadataOf(`Last verified: ${written}`).lastVerified).toEqual({
    raw: written,
    line: 1,
    problem: expect.stringMatching(problem),
  });
});

test.each([
  ["plans/a.md", "- [x] all ticked", "open"],
  ["plans/completed/a.md", "- [ ] open box", "implemented"],
  ["plans/archive/a.md", "Status: superseded", "superseded"],
])("%s with %s is %s", (path, text, state) => expect(planState(readPlan(path, text))).toBe(state));

test.each([
  "## Current state\n\nAbandoned baskets stay in the table.",
  "## Status\n\nCompleted orders are kept for a year.",
  "Current state: rejected",
  "Status: Replaced two helpers so far",
  "Status: done, except the export",
  "Superseded by: n/a",
  "Superseded by: -",
  "Superseded by: none (2026-03-01)",
  "Superseded by: ADR-XXXX",
  "---\nsuperseded_by: ~\n---",
  "---\nphases:\n  - name: one\n    status: done\n---",
  "- Task 1: the field\n  - Status: done",
])("%j leaves a plan open", (text) => expect(planState(readPlan("plan.md", text))).toBe("open"));

test.each([
  ["Status: Abandoned (too slow)", "superseded"],
  ["Status: replaced by the second plan", "superseded"],
  ["Superseded by: [cart-v2](cart-v2.md)", "superseded"],
  ["Status: Done on 1 March", "implemented"],
  ["狀態：已完成", "implemented"],
])("%j makes a plan %s", (text, state) => expect(planState(readPlan("plan.md", text))).toBe(state));

test.each([
  ['depends_on: ["01-01", 01-02] # both', [3, 3]],
  ["depends_on:\n  - 01-01\n  - '01-02'", [4, 5]],
  ["depends_on:\n- 01-01\n- 01-02", [4, 5]],
])("reads the wave and %j", (list, [first, second]) => {
  expect(metadataOf(`---\nwave: 2\n${list}\nfiles:\n  - a.ts\n---`)).toEqual({
    wave: { raw: "2", line: 2, value: 2 },
    dependsOn: [
      { id: "01-01", line: first },
      { id: "01-02", line: second },
    ],
  });
});
