import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { readPlan } from "../../src/plan/read.js";
import { createRepo } from "../support/repo.js";
import { planWith, reviewText, SHOP } from "../support/review.js";

const SEED = 20260310;

const FRAGMENTS = [
  ..."\n|\n\n|\r\n| |    |# |## |- |1. |- [x] |> |`|```|```ts\n|~~~|*|**|_|__|~~|[|](|)|(|<task>|</task>|<!--|-->|---\n|\\|&#10;|: |, ".split(
    "|",
  ),
  ...[
    "|",
    "|---|\n",
    "Modify ",
    "Create ",
    "not ",
    "src/cart.ts",
    "a.py:10-20",
    "loadUser",
    "run_all()",
    "npm run lint",
    "├── ",
    "src/",
    "修改",
    "😀",
    "İ",
    "§",
    "React 18",
  ],
];
const markdown = fc
  .array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...FRAGMENTS) }, fc.string({ unit: "binary", maxLength: 4 })),
    { maxLength: 60, size: "max" },
  )
  .map((parts) => parts.join(""));

test("no Markdown crashes the reader, and each reference's line holds its subject", () => {
  let references = 0;
  fc.assert(
    fc.property(markdown, (text) => {
      const plan = readPlan("plan.md", text);
      const lines = text.replace(/[\u00A0\u202F]/g, " ").split(/\r\n?|\n/);
      for (const { subject, line } of plan.references) expect(lines[line - 1]).toContain(subject);
      for (const { line } of [...plan.sections, ...plan.tasks]) expect(lines[line - 1]).toBeDefined();
      references += plan.references.length;
    }),
    { seed: SEED, numRuns: 600 },
  );
  expect(references).toBeGreaterThan(300);
});

const BLOCKS = [
  "## Goal",
  "## Steps",
  "## Verification",
  "Shoppers can use discount codes.",
  "Files to modify:",
  "- `src/cart.ts`\n- `src/cart_helper.ts`",
  "- Create: `src/codes.ts`\n- Modify: `src/codes.ts`",
  "Update `loadUser` in `src/users/store.ts`.",
  "See `src/cart.ts:90`.",
  "| File | Action |\n|---|---|\n| `src/basket.ts` | Modify |",
  "```sh\nnpm run lint\n```",
  "Current code:",
  "```ts\nexport const MAX_ITEMS = 60;\n```",
];

test("line endings and blank lines between blocks change no verdict and no finding id, and lines hold subjects", async () => {
  const repo = createRepo(SHOP);
  const gaps = fc.array(fc.integer({ min: 2, max: 5 }), { minLength: BLOCKS.length, maxLength: BLOCKS.length });
  const rules = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(BLOCKS, { minLength: 4 }),
      gaps,
      fc.constantFrom("\n", "\r\n", "\r"),
      async (blocks, spacing, ending) => {
        const loose = blocks.map((block, index) => block + "\n".repeat(spacing[index])).join("");
        const tidy = await reviewText(repo, blocks.join("\n\n"));
        const saved = await reviewText(repo, loose.replaceAll("\n", ending));
        const identity = ({ verdict, findings }) => [
          verdict,
          findings.map(({ id, blocking }) => `${id} ${blocking}`).sort(),
        ];
        expect(identity(saved)).toEqual(identity(tidy));
        for (const { subject, line } of saved.claims) expect(loose.split("\n")[line - 1]).toContain(subject);
        for (const { rule } of saved.findings) rules.add(rule);
      },
    ),
    { seed: SEED, numRuns: 20 },
  );
  expect([...rules]).toEqual(expect.arrayContaining(["claim/path", "claim/symbol", "claim/line", "claim/command"]));
});

test("a long repetitive line, in prose or in code, is read within the limit and hides no mistake", async () => {
  const repo = createRepo(SHOP);
  const unit = fc.array(fc.constantFrom("a", "B", "-", ".", "/", "_", "(", "[", "`", " ", ":", "@", '"'), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(unit, fc.constantFrom("", "sh", "ts"), async (parts, language) => {
      const line = parts.join("").repeat(60_000 / parts.length);
      const text = language ? `~~~${language}\n${line}\n~~~` : `Then ${line}`;
      const { findings } = await reviewText(repo, planWith(`Modify \`src/basket.ts\`.\n\n${text}`));
      expect(findings.map(({ subject }) => subject)).toContain("src/basket.ts");
    }),
    {
      seed: SEED,
      numRuns: 15,
      examples: [
        [["a", "-"], ""],
        [["("], "ts"],
      ],
    },
  );
});
