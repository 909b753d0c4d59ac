import { expect, test } from "@jest/globals";
import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { judge } from "../../src/critics/judge.js";
import { readPlan } from "../../src/plan/read.js";
import { FORMAT_RULES } from "../../src/rules/format/index.js";
import { runRules } from "../../src/rules/rule.js";

async function check(text, profile = "strict") {
  const plan = readPlan("plan.md", text);
  const diagnostics = await runRules(FORMAT_RULES, { plan, policy: { settings: { ...DEFAULT_SETTINGS, profile } } });
  return judge(diagnostics, { plan, profile, isRecord: () => false }).findings;
}
const diagram = (...rows) => `\`\`\`mermaid\n${rows.join("\n")}\n\`\`\``;

test("the standard profile only points out a fence that is not closed", async () => {
  expect(await check("a → b\n\n```\ncode\n```\n\n```ts\nlet a;", "standard")).toMatchObject([
    { rule: "format/unbalanced-fence", severity: "minor", line: 7 },
  ]);
});

test.each([
  ["```\ncode\n```", ["untagged-fence"]],
  ["```ts\ncode", ["unbalanced-fence"]],
  ["````md\n```ts\ncode\n```\n````", []],
  [diagram("graph TD", "A --> B"), ["mermaid-type"]],
  [diagram("%% note", "stateDiagram-v2", "[*] --> Open"), []],
  [diagram("flowchart LR", 'A["a > b"] --> B{"x == y"}', "B -->|yes| C([End])", "C --> D[(Store)]"), []],
  [
    diagram("flowchart TD", "A[a > b] --> B{x == y}", "B -->|n < 3| C[run(it)]"),
    ["mermaid-label", "mermaid-label", "mermaid-label", "mermaid-label"],
  ],
  [diagram("flowchart TD", 'A["one<br/>two"]'), ["mermaid-break"]],
])("strict on %j", async (text, rules) => {
  expect((await check(text)).map(({ rule, severity }) => `${rule} ${severity}`)).toEqual(
    rules.map((rule) => `format/${rule} major`),
  );
});

test("non-ASCII is one finding for each character, with its ASCII spelling", async () => {
  const findings = await check("a → b\nc → d\n“café”");
  expect(findings.map(({ subject }) => subject)).toEqual(["→", "“", "é”"]);
  expect(findings.map(({ suggestion }) => suggestion)).toEqual(["a -> b", '"cafe"', '"cafe"']);
  expect(findings[0].message).toBe('"→" (U+2192) is not ASCII. Write "->".');
});

test("text in another script is one finding", async () => expect(await check("目标 一\n步骤 二")).toHaveLength(1));
