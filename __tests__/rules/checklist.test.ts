import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { parseChecklist } from "../../src/config/checklist.js";
import { loadPolicy } from "../../src/config/policy.js";
import { judge } from "../../src/critics/judge.js";
import { readPlan } from "../../src/plan/read.js";
import { checklist as checklistRule, evaluateChecklist } from "../../src/rules/checklist/evaluate.js";
import { runRules } from "../../src/rules/rule.js";

async function evaluate(text, { path = "plan.md", siblings = {}, profile = undefined, checklist = undefined } = {}) {
  const policy = await loadPolicy(undefined, { profile });
  const others = Object.entries(siblings).map(([other, content]) => readPlan(other, content));
  const context = {
    plan: readPlan(path, text),
    siblings: others,
    policy: checklist ? { ...policy, checklist: await parseChecklist(checklist, "ours.md") } : policy,
  };
  const results = evaluateChecklist(context);
  const trial = { plan: context.plan, profile: policy.settings.profile, isRecord: () => false };
  const { findings } = judge(await runRules([checklistRule], context), trial);
  const blocks = findings.filter(({ blocking }) => blocking).map(({ rule }) => rule.replace("checklist/", ""));
  return { results, findings, blocks, status: (number) => results.find(({ section }) => section === number).status };
}

const GOAL = "# Plan\n\n## Goal\n\nLet shoppers use codes.\n\n";
const STEPS = "## Steps\n\n1. Add the field.\n2. Show the total.\n\n";

test("every section and sub-section is reported, and only the three required ones block", async () => {
  const { results, blocks } = await evaluate("# Plan\n");
  expect(results.map(({ section }) => section).join(" ")).toBe("1 2 3 4 4.1 4.2 5 5.1 5.2 6 7 8 8.1 8.2 8.3 9 10");
  expect(blocks).toEqual(["1", "5", "6"]);
});

test("a satisfied section has the plan's line, and one that does not apply says why", async () => {
  const { results } = await evaluate(GOAL + STEPS);
  expect(results[0]).toMatchObject({ status: "SATISFIED", line: 3 });
  expect(results.find(({ title }) => title === "Rollback")).toMatchObject({
    status: "N-A",
    note: expect.stringContaining("deploys"),
  });
});

test.each([
  "",
  "## Verification\n",
  "## Verification\n\nTBD\n",
  "## Testing\n\n- [ ] TODO\n\n<!-- say how to test -->\n",
  "**Verification:** to be determined\n",
])("verification is MISSED in %j", async (section) =>
  expect((await evaluate(GOAL + STEPS + section)).blocks).toEqual(["6"]),
);

test.each([
  "## Success criteria\n\nThe total drops.",
  "**Done when:** the total drops.",
  "<verify>The total drops.</verify>",
  "```sh\ngo test ./...\n```",
  "Afterwards, confirm that the total drops.",
])("verification is SATISFIED by %j", async (section) =>
  expect((await evaluate(GOAL + STEPS + section)).blocks).toEqual([]),
);

test("a goal and steps need no headings of those names", async () => {
  const text =
    "---\ntodos: []\n---\n# Codes\n\nShoppers want to use codes at the till.\n\n## 1. The field\n\nIt holds a code.\n\n## 2. The total\n\nRun the tests.";
  expect((await evaluate(text)).blocks).toEqual([]);
});

test("strict blocks on every section that applies, and says what made it apply", async () => {
  const { blocks, findings } = await evaluate(`${GOAL + STEPS}Then deploy it.`, { profile: "strict" });
  expect(blocks).toEqual(["2", "3", "4", "5.2", "6", "8", "9"]);
  expect(findings.at(-1).message).toContain('says "deploy"');
});

describe("a plan in several files", () => {
  const path = ".kiro/specs/codes/tasks.md";

  test("takes its sections from its siblings", async () => {
    const siblings = {
      ".kiro/specs/codes/requirements.md": GOAL,
      ".kiro/specs/codes/design.md": "## Testing\n\nBy hand.",
    };
    expect((await evaluate(STEPS, { path, siblings })).results[0]).toMatchObject({
      status: "SATISFIED",
      note: expect.stringContaining("requirements.md"),
    });
  });

  test("is not blocked for a section that belongs in a sibling not yet written", async () => {
    const { blocks, findings } = await evaluate(STEPS, { path });
    expect(blocks).toEqual([]);
    expect(findings[0].message).toContain("requirements.md, which is not written yet");
  });
});

test.each([
  ["目标", "步骤", "验证"],
  ["目標", "步驟", "驗證"],
  ["目的", "手順", "検証"],
  ["목표", "단계", "검증"],
  ["Цель", "Шаги", "Проверка"],
  ["Мета", "Кроки", "Перевірка"],
  ["Cel", "Kroki", "Weryfikacja"],
  ["Objetivo", "Pasos", "Pruebas"],
  ["Objetivo", "Passos", "Validação"],
  ["Objectif", "Étapes", "Vérification"],
  ["Ziel", "Schritte", "Prüfung"],
])("the titles %s, %s and %s are read", async (...titles) => {
  const sections = titles.map((title) => `## ${title}\n\nà é ü\n\n`);
  expect((await evaluate(sections.join(""))).blocks).toEqual([]);
  expect((await evaluate(sections[0] + sections[1])).blocks).toEqual(["6"]);
});

test("a language that code cannot read blocks nothing, and says so", async () => {
  const { blocks, findings } = await evaluate(
    "# Suunnitelma\n\n## Tavoite\n\nAsiakkaat voivat käyttää alennuskoodeja.\n\n## Vaiheet\n\nLisää kenttä.",
  );
  expect(blocks).toEqual([]);
  expect(findings.find(({ rule }) => rule === "checklist/6").message).toContain("cannot read the plan's language");
});

test("a team's checklist needs only numbered headings", async () => {
  const checklist = "## 1. Purpose\n## 2. Test plan\n## 3. Data retention\n## 4. Customer notice\n";
  const { results, blocks } = await evaluate(`${GOAL}## Retention of data\n\nThirty days.`, { checklist });
  expect(results.map(({ status }) => status)).toEqual(["SATISFIED", "MISSED", "SATISFIED", "MISSED"]);
  expect(blocks).toEqual(["2"]);
});

test.each([
  [`${GOAL + STEPS}3. Truncate long names.`, "N-A"],
  [`${GOAL}It came up in the last migration.\n\n${STEPS}`, "N-A"],
  [`${GOAL + STEPS}## Out of scope\n\nA migration, or a deployment.`, "N-A"],
  [`${GOAL + STEPS}3. Run \`TRUNCATE TABLE carts\`.`, "MISSED"],
  [`${GOAL}It needs a migration, and then a deployment.\n\n${STEPS}`, "MISSED"],
])("in %j a rollback is %s", async (text, expected) => expect((await evaluate(text)).status("9")).toBe(expected));

test("a team's checklist is read as GitHub shows it", async () => {
  const text =
    "1\\. Goal\n===\n\nWhy.\n\n<!--\n## 2. Hidden\n-->\n\n````md\n```\n## 3. Quoted\n````\n\n## **4.** `Data` ##\n";
  expect((await parseChecklist(text, "ours.md")).map(({ number, title }) => `${number} ${title}`)).toEqual([
    "1 Goal",
    "4 Data",
  ]);
});

test("the standard checklist reads the same as a team's copy of it", async () => {
  const copy = await parseChecklist(readFileSync("checklists/pre-planning.md", "utf8"), "ours.md");
  expect(copy).toEqual((await loadPolicy(undefined)).checklist);
});
