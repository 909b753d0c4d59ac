import { expect, test } from "@jest/globals";
import { readPlan } from "../../src/plan/read.js";
import { checkFormat } from "../../src/rules/format/format.js";

const check = (text, profile = "strict") => checkFormat(readPlan("plan.md", text), profile);
const diagram = (...rows) => `\`\`\`mermaid\n${rows.join("\n")}\n\`\`\``;

test("the standard profile only points out a fence that is not closed", () => {
  expect(check("a → b\n\n```\ncode\n```\n\n```ts\nlet a;", "standard")).toMatchObject([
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
])("strict on %j", (text, rules) => {
  expect(check(text).map(({ rule, severity }) => `${rule} ${severity}`)).toEqual(
    rules.map((rule) => `format/${rule} major`),
  );
});

test("non-ASCII is one finding for each character, with its ASCII spelling", () => {
  const findings = check("a → b\nc → d\n“café”");
  expect(findings.map(({ subject }) => subject)).toEqual(["→", "“", "é”"]);
  expect(findings.map(({ suggestion }) => suggestion)).toEqual(["a -> b", '"cafe"', '"cafe"']);
  expect(findings[0].message).toBe('"→" (U+2192) is not ASCII. Write "->".');
});

test("text in another script is one finding", () => expect(check("目标 一\n步骤 二")).toHaveLength(1));
