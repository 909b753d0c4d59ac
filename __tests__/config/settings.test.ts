import { expect, test } from "@jest/globals";
import { parseChecklist } from "../../src/config/checklist.js";
import { classifier } from "../../src/config/classify.js";
import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { readSettingsFile } from "../../src/config/settings-schema.js";

const parse = (text) => readSettingsFile(text, "settings.yml").settings;

test.each(["", "# nothing\n", "version: 1\nignore:\nwaivers:\n"])("%j gives the defaults", (text) =>
  expect(parse(text)).toEqual(DEFAULT_SETTINGS),
);

test("version 1 opens whole", () => {
  const stored = {
    version: 1,
    plans: ["work/*.md"],
    documents: ["rfc/*.md"],
    ignore: ["work/old/**"],
    profile: "strict",
    checklist: "ours.md",
    dimensions: "ours.json",
    severity: { "claim/url": "major", "format/*": "off" },
    inline: ["CONFIRMED"],
    privatePackages: ["@shop/*"],
    staleAfterDays: 7,
    sweepSince: "2026-01-01",
    waivers: { who: "admin", author: true, inPlan: true },
    model: { findings: "advisory", onFailure: "code-verdict", panel: true, tokenBudget: 10, contextTokens: 20 },
    hooks: { requirePlan: true },
  };
  expect(parse(JSON.stringify(stored))).toMatchObject({ ...stored, mode: "enforce" });
});

test("globs may be written as people write paths", () => {
  expect(parse("ignore: ['./old/', 'docs\\drafts\\*.md', /notes.md]").ignore).toEqual([
    "old/**",
    "docs/drafts/*.md",
    "notes.md",
  ]);
});

test.each([
  ["profle: strict", 'unknown key "profle"; did you mean "profile"?'],
  ["stale-after-days: 3", 'did you mean "staleAfterDays"?'],
  ["waivers:\n  auther: true", 'unknown key "waivers.auther"; did you mean "author"?'],
  ["profile: lax", '"profile" must be standard or strict'],
  ["plans: docs/*.md", '"plans" must be a list'],
  ["severity:\n  url: major", 'name a rule such as "claim/url"'],
  ["plans: ['*a*a*a*a*a*a*a*']", "at most 6 wildcards"],
  ["version: 2", '"version" must be 1'],
  ["- a", "the file must be a map"],
  ["plans:\n  - **/a.md", "settings.yml is not valid YAML"],
  ["a: 1\n b: 2", "at line 1"],
])("%j is refused with its cause", (text, message) => expect(() => parse(text)).toThrow(message));

test.each([
  ...[
    "docs/superpowers/plans/a.md",
    "specs/001-a/plan.md",
    "specs/001-a/tasks.md",
    "openspec/changes/a/proposal.md",
    ".kiro/specs/a/design.md",
    ".cursor/plans/a.plan.md",
    ".agents/plans/a.md",
    "thoughts/shared/plans/a.md",
    ".planning/phases/01-a/01-01-PLAN.md",
    "_bmad-output/implementation-artifacts/a.md",
    "PLAN.MD",
    "docs/plan/a.md",
    ".plans/a.md",
    "specs/a/plan/phase-1.md",
    "docs/plans/invoice-template.md",
    "rollout-plan.md",
    "plans/über größe.md",
  ].map((path) => [path, "plan"]),
  ...["docs/adr/0001-a.md", "docs/decisions/a.md", "design/a.md", "docs/plans/cart-design.md"].map((path) => [
    path,
    "document",
  ]),
  ...[
    "docs/plans/README.md",
    ".agent/PLANS.md",
    ".claude/commands/speckit.plan.md",
    ".specify/templates/plan-template.md",
    "docs/plans/TEMPLATE.md",
    "tests/app/plan.md",
    "docs/plans/0000-template.md",
    "src/plan/notes.md",
    "README.md",
    "plans/a.ts",
  ].map((path) => [path, undefined]),
])("by default %s is %s", (path, kind) => expect(classifier(DEFAULT_SETTINGS)(path)).toBe(kind));

test("a team's globs can name a README, and its ignores win", () => {
  const kindOf = classifier(parse("plans: ['work/*/README.md']\nignore: ['work/old/**']"));
  expect([kindOf("work/a/README.md"), kindOf("work/old/README.md"), kindOf("PLAN.md")]).toEqual([
    "plan",
    undefined,
    undefined,
  ]);
});

test.each([
  ["plans: [work]", "work/a/b.md", "plan"],
  ["plans: [work]", "workshop/b.md", undefined],
  ["plans: ['tests/plans/*.md']", "tests/plans/a.md", "plan"],
  ["plans: ['docs/**']", "docs/cart-design.md", "plan"],
  ["documents: [docs/plans/ideas]", "docs/plans/ideas/a.md", "document"],
  ["ignore: [docs/plans/old]", "docs/plans/old/a.md", undefined],
  ["plans: ['**/{plans,exec-plans}/**/*.md']", "docs/plans/README.md", undefined],
])("with %s, %s is %s", (text, path, kind) => expect(classifier(parse(text))(path)).toBe(kind));

test.each([
  ["# Checklist\n## Goal", "has no numbered sections"],
  ["## 1. Goal\n## 1. Steps", "two sections numbered 1"],
])("the checklist %j is refused", (text, message) => expect(parseChecklist(text, "ours.md")).rejects.toThrow(message));
