import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { createFinding } from "../../src/core/finding.js";
import { concludePlan, concludeReport } from "../../src/core/verdict.js";
import { renderMarkdown } from "../../src/report/markdown.js";

const PATH = "docs/plans/cart.md";
const site = { url: "https://github.example/acme/shop", commit: "a".repeat(40) };

const finding = (fields = {}) => ({
  ...createFinding(PATH, {
    rule: "claim/path",
    subject: "src/cart.ts",
    line: 12,
    severity: "major",
    class: "name",
    status: "REFUTED",
    message: "`src/cart.ts` does not exist.",
    receipts: [{ locator: "searched 3 files at aaaaaaa", excerpt: "no such path" }],
  }),
  ...fields,
});
const plan = (fields = {}) =>
  concludePlan({
    path: PATH,
    kind: "plan",
    state: "open",
    claims: [],
    checklist: [],
    findings: [],
    notes: [],
    errors: [],
    ...fields,
  });
const render = (fields, options?) => renderMarkdown(concludeReport([plan(fields)]), options);

function nodesOf(markdown) {
  const walk = (node) => [node, ...(node.children ?? []).flatMap(walk)];
  return walk(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
}

test("leads with the outcome, and puts what blocks first", () => {
  const text = render({
    findings: [finding({ blocking: false, severity: "minor", line: 1, message: "Small." }), finding()],
  });
  expect(text.split("\n")[0]).toBe("## ❌ REQUEST-REVISION: 1 blocking finding");
  expect(text.indexOf("does not exist")).toBeLessThan(text.indexOf("Small."));
  expect(renderMarkdown(concludeReport([]))).toBe("## ✅ APPROVE: no plan to review\n");
});

test("a review that could not run looks different from a wrong plan, and keeps its findings", () => {
  const text = render({ errors: ["The registry is down. Try again."], findings: [finding()] });
  expect(text).toMatch(/^## 🚧 Could not run/);
  expect(text).toContain("The registry is down.");
  expect(text).toContain("does not exist");
});

test("says why a finding does not block", () => {
  const marks = [
    { waived: { by: "maintainer", reason: "made by the build" } },
    { silenced: { reason: "an example", line: 4 } },
    { inherited: true },
    { heldBack: true },
  ];
  const text = render({ findings: marks.map((mark) => finding({ blocking: false, ...mark })) });
  for (const words of [
    "Waived by `maintainer`: made by the build",
    "Silenced on line 4: an example",
    "inherited from the base",
    "Held back",
  ]) {
    expect(text).toContain(words);
  }
});

test("sets the subject as code, and names a claim that its message does not", () => {
  expect(render({ findings: [finding({ message: "src/cart.ts does not exist." })] })).toContain(": `src/cart.ts` does");
  expect(render({ findings: [finding({ subject: "npm run x", message: "No x." })] })).toContain("`npm run x`: No x.");
});

test("sets the other names of a message as code, and leaves words alone", () => {
  const message = "src/cart.ts is gone, e.g. from GitHub or arXiv. See lib/a.ts, package.json, cart_total (cartTotal).";
  expect(render({ findings: [finding({ message })] })).toContain(
    "e.g. from GitHub or arXiv. See `lib/a.ts`, `package.json`, `cart_total` (`cartTotal`).",
  );
});

test("among many plans, those with nothing to fix are folded away", () => {
  const plans = [...["a", "b", "c"].map((name) => plan({ path: `${name}.md` })), plan({ findings: [finding()] })];
  const [shown, folded] = renderMarkdown(concludeReport(plans)).split("<summary>Checked: 4 files");
  expect([shown.match(/^####.*/gm), folded.match(/^#### ✅/gm).length]).toEqual([[`#### ❌ \`${PATH}\``], 3]);
});

test("links receipts at their own commit, and folds the background", () => {
  const receipt = {
    locator: "src/a b.ts:3-4 at bbbbbbb",
    path: "src/a b.ts",
    commit: "b".repeat(40),
    startLine: 3,
    endLine: 4,
  };
  const report = concludeReport(
    [
      plan({
        claims: [{ kind: "symbol", subject: "total", line: 7, status: "CONFIRMED", note: "", receipts: [receipt] }],
        checklist: [{ section: "6", title: "Verification", status: "MISSED", note: "No section." }],
        dimensions: [{ id: "clarity", applies: true, checkedBy: [] }],
        notes: ["A plan's note."],
      }),
    ],
    ["A report's note."],
  );
  const text = renderMarkdown({ ...report, dimensionsPatch: "+```\n" }, { site });
  expect(text).toContain(`${site.url}/blob/${"b".repeat(40)}/src/a%20b.ts#L3-L4`);
  expect(text).toContain(`${site.url}/blob/${site.commit}/${PATH}?plain=1#L7`);
  expect(text).toContain("<summary>Checklist: 1 MISSED</summary>");
  expect(text).toContain("| clarity | always | nothing |");
  expect(text).toContain("````diff\n+```\n````");
  expect(text).toMatch(/A report's note[\s\S]*A plan's note/);
});

test("an oversized report keeps its worst findings and counts the rest", () => {
  const findings = Array.from({ length: 900 }, (_, line) =>
    finding({ line: line + 1, blocking: line === 899, message: `Number ${line}.` }),
  );
  const text = render({ findings }, { site, limit: 20_000, footer: "The end." });
  expect(text.length).toBeLessThanOrEqual(20_000);
  expect(text).toMatch(/Number 899[\s\S]*\d+ more left out for length[\s\S]*The end\.\n$/);
});

describe("text from a plan stays text", () => {
  const pieces = [
    "@team",
    "@a/b",
    "#12",
    "a/b#1",
    "`",
    "``",
    "\\",
    "|",
    "</details>",
    "<!-- plan-critic",
    "-->",
    "<img src=x>",
    "![x](",
    "[x]",
    "https://a.example/x",
    "www.a.example",
    ")",
    "\n",
    "\n::error::x",
    "##[error]",
    "\u001b[31m",
    "```",
    "# ",
    "- ",
    "1. ",
    "*",
    "_",
    "&#64;x",
    " ",
    "word",
  ];
  const reportWith = (text) =>
    render({
      path: `p${text}`,
      notes: [`${text}.`],
      findings: [
        finding({
          subject: text,
          message: text,
          receipts: [{ locator: text, excerpt: text, url: `javascript:${text}` }],
          waived: { by: "x", reason: text },
        }),
      ],
      claims: [{ kind: "path", subject: text, line: 1, status: "CONFIRMED", note: text, receipts: [] }],
    });
  const shape = (nodes) =>
    nodes
      .filter(({ type, value }) => !["text", "inlineCode"].includes(type) && !/^<\/?code>$/.test(value))
      .map(({ type, value }) => value ?? type);

  test("it adds no markup, mention, marker or workflow command", () => {
    const plain = shape(nodesOf(reportWith("word")));
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }), (parts) => {
        const markdown = reportWith(parts.join(""));
        const nodes = nodesOf(markdown.replace(/<code>.*?<\/code>/g, "x"));
        expect(shape(nodes)).toEqual(plain);
        expect(nodes.filter(({ type, value }) => type === "text" && /@\w|(?<!&)#\d/.test(value))).toEqual([]);
        expect(markdown).not.toMatch(/<!--|##\[|^\s*::/m);
        expect(markdown).not.toContain("\u001b");
      }),
      { numRuns: 200, examples: [[["_", "www.a.example"]]] },
    );
  });
});
