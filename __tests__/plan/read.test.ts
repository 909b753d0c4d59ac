import { describe, expect, test } from "@jest/globals";
import { readPlan } from "../../src/plan/read.js";
import { sectionText } from "../../src/plan/sections.js";

const read = (text) => readPlan("plan.md", text);
const titles = (plan) => plan.sections.map(({ kind, title, line, endLine }) => `${kind} ${title} ${line}-${endLine}`);

describe("sections", () => {
  test("come from headings, labels, tags and front matter", () => {
    const plan = read(
      "---\noverview: Add codes\n---\n# Title\n\n**Goal:** Ship it.\n\n## Steps\n\n<verify>\n    Run it.\n</verify>\n",
    );
    expect(titles(plan)).toEqual([
      "key overview 2-2",
      "heading Title 4-13",
      "label Goal 6-7",
      "heading Steps 8-13",
      "tag verify 10-12",
    ]);
    expect(plan.sections.map((section) => sectionText(plan, section)).filter((_, index) => index % 2 === 0)).toEqual([
      "Add codes",
      "Ship it.",
      "Run it.",
    ]);
  });

  test("survive front matter that is not valid YAML", () => {
    expect(titles(read("---\noverview: Codes: all of them [soon\n---\ntext"))).toEqual(["key overview 2-2"]);
  });

  test("are not read from comments or code", () => {
    expect(titles(read("<!--\n## Hidden\n-->\n```sh\n# comment\n```\n"))).toEqual([]);
  });
});

describe("fences", () => {
  test("nested at one length do not turn the plan inside out", () => {
    const plan = read("```markdown\n# Usage\n```bash\nrun\n```\n```\n\n## Verification\n\nText.\n");
    expect(titles(plan)).toEqual(["heading Verification 8-11"]);
    expect(plan.blocks[0].fence).toEqual({ language: "markdown", info: "markdown", balanced: false });
  });

  test("left open end at the next heading", () => {
    expect(titles(read("```ts\nlet a;\n\n## Verification\n\nText."))).toEqual(["heading Verification 4-6"]);
  });

  test("in a list or a quote keep their lines and lose their margin", () => {
    const code = read("- Step:\n\n  ```ts\n  let a;\n  ```\n\n> ```ts\n> let b;\n> ```\n").blocks.filter(
      ({ fence }) => fence,
    );
    expect(code.map(({ line, text, fence }) => [line, text, fence.balanced])).toEqual([
      [4, "let a;", true],
      [8, "let b;", true],
    ]);
  });
});

describe("tasks", () => {
  test("are done only when ticked, whatever the marker and however deep", () => {
    const { tasks } = read(
      "- [x] a\n  - [X] b\n    - [-] c\n- [ ]* d\n- [~] e\n1. [ ] f\n- [1] a footnote\n- [link](a.md)\n",
    );
    expect(tasks.map(({ text, done }) => [text, done])).toEqual([
      ["a", true],
      ["b", true],
      ["c", false],
      ["d", false],
      ["e", false],
      ["f", false],
    ]);
  });

  test("come from front-matter todos", () => {
    const plan = read(
      "---\ntodos:\n  - id: one\n    content: Add codes\n    status: completed\n  - id: two\n    content: Test\n    status: pending\n---\n",
    );
    expect(plan.tasks).toEqual([
      { text: "Add codes", done: true, line: 3, endLine: 5 },
      { text: "Test", done: false, line: 6, endLine: 8 },
    ]);
    expect(plan.metadata.status).toBeUndefined();
  });
});

test("a silence has a target and a reason", () => {
  expect(
    read("a\n<!-- plan-critic: ignore `src/a b.ts` made by the generator -->\n`<!-- plan-critic: ignore x y -->`")
      .silences,
  ).toEqual([{ target: "src/a b.ts", reason: "made by the generator", line: 2 }]);
});

describe("limits", () => {
  test("size", () =>
    expect(() => read("a".repeat(1024 * 1024 + 1))).toThrow(/plan\.md is larger than the limit of 1 MB/));

  test.each([101, 5000])("depth of %i", (depth) =>
    expect(() => read(`${">".repeat(depth)} a`)).toThrow(/plan\.md is nested deeper than the limit of 100/),
  );

  test("a depth of 100 is allowed", () => expect(read(`${">".repeat(100)} a`).blocks).toHaveLength(1));

  test("time", () =>
    expect(() => readPlan("plan.md", "*a_ ".repeat(50_000), 1)).toThrow(/plan\.md was not parsed within the limit/));
});
