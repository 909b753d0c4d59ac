import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { fix } from "../../src/commands/fix.js";
import { readOperator } from "../../src/config/operator.js";
import { runCli } from "../support/bundle.js";
import { createRepo } from "../support/repo.js";
import { PLAN, planWith, SHOP } from "../support/review.js";

const repo = createRepo({
  ...SHOP,
  "src/checkout.ts": "export {};\n",
  "package.json": '{ "scripts": { "typecheck": "tsc" } }',
});
const onDisk = () => readFileSync(join(repo.dir, PLAN));
async function fixed(content, options = {}) {
  repo.write({ [PLAN]: content });
  const result = await fix([PLAN], { repo: repo.dir, ...options }, readOperator({}, true), () => {});
  return { ...result, bytes: onDisk() };
}

const steps = (cart, store) =>
  planWith(
    `1. Modify \`${cart}\` (café\u00A0menu) and \`${store}\`.  \n2. Modify \`${cart}\` again, as in src/chekout.ts-old.\t`,
  );
const WRONG = steps("src/chekout.ts", "src/users/stroe.ts");
const RIGHT = steps("src/checkout.ts", "src/users/store.ts");

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["a byte order mark and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["mixed line ends, and none at the end", (text) => Buffer.from(text.replace(/ \n/, " \r").trimEnd())],
  ["Latin-1", (text) => Buffer.from(text, "latin1")],
  ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("two mistakes on a line and a repeated one are corrected, and no other byte: %s", async (_, save) => {
  const { bytes, verdict, summary } = await fixed(save(WRONG));
  expect(bytes.toString("latin1")).toBe(save(RIGHT).toString("latin1"));
  expect([verdict, summary]).toEqual(["APPROVE", `${PLAN}: corrected 2 lines.`]);
});

test("whole suggested lines apply beside other corrections", async () => {
  const plan = (arrow, path) => planWith(`1. Modify \`${path}\`: a ${arrow} b.\n2. Then b ${arrow} c.`);
  const { bytes } = await fixed(plan("→", "src/chekout.ts"), { profile: "strict" });
  expect(bytes.toString()).toBe(plan("->", "src/checkout.ts"));
});

test("a command that holds no-break spaces is corrected, and keeps them", async () => {
  const plan = (script) => planWith(`Run \`npm\u00A0run\u00A0${script}\`.`);
  expect((await fixed(plan("typechek"))).bytes.toString()).toBe(plan("typecheck"));
});

test("a mistake with no certain correction stays, and still blocks", async () => {
  const plan = planWith("Modify `src/warehouse.ts`.");
  const { bytes, verdict, summary } = await fixed(plan);
  expect([bytes.toString(), verdict]).toEqual([plan, "REQUEST-REVISION"]);
  expect(summary).toMatch(/nothing to correct.*:9 still blocks: .*warehouse/s);
});

test("--dry-run writes nothing, and prints a patch that git applies", async () => {
  const [wrong, right] = [WRONG, RIGHT].map((text) => text.replaceAll("\n", "\r\n"));
  repo.write({ [PLAN]: wrong });
  const { code, stdout, stderr } = await runCli(["fix", PLAN, "--dry-run", "--offline"], { cwd: repo.dir });
  expect([code, stderr, onDisk().toString()]).toEqual([0, `${PLAN}: would correct 2 lines.\n`, wrong]);
  writeFileSync(join(repo.dir, ".git/fix.patch"), stdout);
  repo.git("apply", ".git/fix.patch");
  expect(onDisk().toString()).toBe(right);
});

test.each([
  ["-", "Save the plan first"],
  ["docs/plans/other.md", "Check the path"],
])("when %s cannot be fixed, no file is touched", async (name, remedy) => {
  repo.write({ [PLAN]: WRONG });
  await expect(fix([PLAN, name], { repo: repo.dir }, readOperator({}, true), () => {})).rejects.toThrow(remedy);
  expect(onDisk().toString()).toBe(WRONG);
});

test("--model is refused, since no model would be called", async () => {
  repo.write({ [PLAN]: WRONG });
  const { code, stderr } = await runCli(["fix", PLAN, "--offline", "--model", "any"], { cwd: repo.dir });
  expect([code, onDisk().toString()]).toEqual([2, WRONG]);
  expect(stderr).toContain("unknown option '--model'");
});
