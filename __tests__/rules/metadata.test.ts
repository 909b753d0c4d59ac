import { expect, test } from "@jest/globals";
import { createRepo } from "../support/repo.js";
import { reviewText, SHOP } from "../support/review.js";

const repo = createRepo(SHOP);
const LINK = "\n\nSee [the standard](https://www.rfc-editor.org/rfc/rfc9110).";

async function problems(text, profile?) {
  const { findings } = await reviewText(repo, text, { profile });
  return findings
    .filter(({ rule }) => rule.startsWith("metadata/"))
    .map(({ severity, message }) => `${severity}: ${message}`);
}

test.each([
  [`# Plan${LINK}`, []],
  ["Status: whatever\nLast verified: 2025-01-01", []],
  [`Last verified: 2026-03-11${LINK}`, []],
  [`Last verified: 2025-01-01${LINK}`, [/^minor: .*more than 30 days ago/]],
  [`Last verified: 2026-04-01${LINK}`, [/^minor: .*in the future/]],
  [`Last verified: 01/02/2026${LINK}`, [/^minor: .*could be/]],
])("standard on %j", async (text, expected) =>
  expect(await problems(text)).toEqual(expected.map((pattern) => expect.stringMatching(pattern))),
);

test.each([
  ["Status: NOT IMPLEMENTED\nLast verified: 2026-03-01", []],
  ["# Plan", [/^major: The plan has no status/, /^major: .*Last verified: 2026-03-10/]],
  ["# Plan\nStatus: whatever\nLast verified: 2025-01-01", [/^major: "whatever" is not a status/, /^major: .*days ago/]],
])("strict on %j", async (text, expected) =>
  expect(await problems(text, "strict")).toEqual(expected.map((pattern) => expect.stringMatching(pattern))),
);

test("an offline run leaves outside claims UNVERIFIED, and says so once", async () => {
  const { claims, findings, notes } = await reviewText(repo, `# Plan${LINK}\n\nRun \`npm install left-pad\`.`);
  expect(claims.map(({ kind, status }) => `${kind} ${status}`)).toEqual(["url UNVERIFIED", "package UNVERIFIED"]);
  expect(findings.filter(({ rule }) => rule.startsWith("claim/"))).toEqual([]);
  expect(notes.filter((note) => note.includes("offline"))).toHaveLength(1);
});
