import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { createRepo } from "./support/repo.js";

const runScript = (name, ...args) =>
  spawnSync(process.execPath, [fileURLToPath(new URL(`../scripts/${name}.js`, import.meta.url)), ...args], {
    encoding: "utf8",
  });

test("the demo blocks the flawed plan and approves its twin", () => {
  const { status, stdout } = runScript("demo");
  expect([status, stdout.match(/^(REQUEST-REVISION|APPROVE)/gm)]).toEqual([0, ["REQUEST-REVISION", "APPROVE"]]);
  expect(stdout).toMatch(/Shopper has no member hasUsed/);
  expect(stdout).toMatch(/changes the parameters of cartTotal.*src\/receipt\.js/s);
});

test.each([
  [{ "plan/read.ts": 'import { once } from "../core/collections.js";' }, ""],
  [{ "core/text.ts": 'import type { Plan } from "../plan/types.js";' }, "core/ may not import"],
  [{ "plan/deep/read.ts": 'await import("../../gate/review.js");' }, "plan/ may not import"],
  [{ "extras/one.ts": "" }, "add extras/ to the order"],
])("the import order of %j", (files, complaint) => {
  const { status, stderr } = runScript("check-imports", createRepo(files).dir);
  expect([status, stderr]).toEqual([complaint ? 1 : 0, expect.stringContaining(complaint)]);
});
