import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, jest, test } from "@jest/globals";
import { Git } from "../../src/repo/git.js";
import { createRepo } from "../support/repo.js";

function setUp() {
  const { dir } = createRepo();
  const folder = join(dir, ".git/plan-critic");
  const files = () =>
    readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile());
  /** The cache as a new process meets it. */
  async function restart() {
    jest.resetModules();
    const { cached } = await import("../../src/repo/cache.js");
    const git = new Git(dir);
    return (key, value) => cached(git, key, () => value);
  }
  return { folder, files, restart };
}

test("a value is computed once, in this process and the next", async () => {
  const { restart } = setUp();
  const ask = await restart();
  expect([await ask("a", [1]), await ask("a", [2]), await ask("b", [3])]).toEqual([[1], [1], [3]]);
  expect(await (await restart())("a", [4])).toEqual([1]);
});

test("a failure to compute is not kept", async () => {
  const ask = await setUp().restart();
  expect([await ask("a", undefined), await ask("a", 1)]).toEqual([undefined, 1]);
});

test.each([
  ["emptied", (file) => writeFileSync(file, "")],
  ["changed, but still JSON", (file) => writeFileSync(file, "0", { flag: "a" })],
  ["deleted", rmSync],
])("a file that was %s is computed again", async (_, damage) => {
  const { files, restart } = setUp();
  await (await restart())("a", 1);
  damage(files()[0]);
  expect(await (await restart())("a", 2)).toBe(2);
  expect(await (await restart())("a", 3)).toBe(2);
});

test("where nothing can be written, values are kept in memory", async () => {
  const { folder, restart } = setUp();
  writeFileSync(folder, "");
  const ask = await restart();
  expect([await ask("a", 1), await ask("a", 2)]).toEqual([1, 1]);
});

test("both memory and disk are bounded", async () => {
  const { files, restart } = setUp();
  const ask = await restart();
  for (let key = 0; key < 160; key++) await ask(String(key), "x".repeat(500_000));
  expect(files().reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(64 << 20);
  for (const file of files()) rmSync(file);
  expect([await ask("0", "new"), (await ask("159", "new")).length]).toEqual(["new", 500_000]);
});
