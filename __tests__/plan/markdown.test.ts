import { describe, expect, test } from "@jest/globals";
import { readPlan } from "../../src/plan/read.js";

const read = (text) => readPlan("plan.md", text);
const texts = (markdown) => read(markdown).blocks.map(({ text }) => text);
const links = (markdown) => read(markdown).blocks.flatMap((block) => block.links);

describe("a block's text", () => {
  test.each([
    ["drops emphasis", "**a** _b_ ***c***", "a b c"],
    ["keeps the underscores of a name", "src/__tests__/a.ts, __init__.py", "src/__tests__/a.ts, __init__.py"],
    ["keeps the stars of a glob", "src/*a*/b.ts", "src/*a*/b.ts"],
    ["drops what is struck out, and keeps its lines", "a ~~b\nc~~ d ~e~", "a \n d ~e~"],
    ["keeps the lines of a code span", "a `b\n  c` `` `d`\ne `` f", "a `b\nc` `'d'\ne` f"],
    ["keeps the lines of a link", '[a](b.md\n"c") d', "a\n d"],
    ["keeps hard breaks", "a  \nb\\\nc", "a\nb\nc"],
    ["gains no line from an entity", "a&#10;b &amp; \\_c", "a b & _c"],
    ["shows HTML, with a break as a pause", "<b>a</b><br/>c", "<b>a</b>; c"],
  ])("%s", (_, markdown, text) => expect(texts(markdown)).toEqual([text]));

  test("is read inside HTML and footnotes", () => {
    expect(texts("<details>\n- a[^1]\n</details>\n\n[^1]: src/a.ts\n[^2]: b\n\n    c")).toEqual([
      "<details>",
      "a\n</details>",
      "src/a.ts",
      "b",
      "c",
    ]);
  });
});

describe("links", () => {
  test("keep their spelling and their line", () => {
    expect(
      links("a\n[文档](docs/设计.md) ![b](b%20c.png)\n<https://bücher.example/a> [c](file:///c.md) [d]()"),
    ).toEqual([
      { url: "docs/设计.md", text: "文档", line: 2 },
      { url: "b%20c.png", text: "", line: 2 },
      { url: "https://bücher.example/a", text: "https://bücher.example/a", line: 3 },
      { url: "file:///c.md", text: "c", line: 3 },
    ]);
  });

  test("follow the first definition of their label, as GitHub does", () => {
    expect(links("[a][One]\n\n[one]: first.md\n[one]: second.md")).toEqual([{ url: "first.md", text: "a", line: 1 }]);
  });
});

test("a row keeps the cells that a stray pipe makes, in a quote too", () => {
  const { blocks } = read("> File | Note\n> ---|---\n> | `a\\|b` | c | not yet written |\n> d\n");
  expect(blocks.map(({ line, cells }) => [line, ...cells.map(({ text }) => text)])).toEqual([
    [1, "File", "Note"],
    [3, "`a|b`", "c", "not yet written"],
    [4, "d"],
  ]);
});

test("a heading or a task with a pipe is not the header of a table", () => {
  const plan = read("## Use `a | b`\n-|-\n\n- [ ] run `a \\| b`\n---\n\nText\na | b\n-|-");
  expect(plan.sections.map(({ title }) => title)).toEqual(["Use `a | b`"]);
  expect(plan.tasks).toHaveLength(1);
  expect(plan.blocks.filter(({ cells }) => cells).map(({ text }) => text)).toEqual(["a | b"]);
});

test("a legend of boxes leaves the boxes as they are", () => {
  const { tasks } = read("- [x] a\n- [-] b\n- [X](c.md) d\n\nLegend:\n\n- [x]: done\n- [-]: dropped");
  expect(tasks.map(({ text, done }) => [text, done])).toEqual([
    ["a", true],
    ["b", false],
  ]);
});

test("a task ends at its last line of text", () => {
  expect(read("- [ ] a\n\n  b\n\n\n- [x] c\n\nd").tasks.map(({ line, endLine }) => [line, endLine])).toEqual([
    [1, 3],
    [6, 6],
  ]);
});

test("front matter may be TOML, and a rule that is never closed opens none", () => {
  const keys = (markdown) => read(markdown).sections.filter(({ kind }) => kind === "key");
  expect(keys('+++\ngoal = "Ship"\n+++\na')).toMatchObject([{ title: "goal", line: 2 }]);
  expect(keys("---\ngoal: Ship\n\na")).toEqual([]);
});

test("lists are read to the limit of depth, and refused past it rather than cut short", () => {
  expect(texts(`${"- ".repeat(100)}a`)).toEqual(["a"]);
  for (const depth of [101, 3000]) expect(() => read(`${"- ".repeat(depth)}a`)).toThrow(/nested deeper than/);
});
