// Reviews a flawed plan, then its corrected twin, against a copy of examples/shop.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cli } from "./bench/tools.js";

const PLAN = "plans/discount-codes.md";
const example = fileURLToPath(new URL("../examples/shop", import.meta.url));
const shop = mkdtempSync(join(tmpdir(), "plan-critic-demo-"));
process.on("exit", () => rmSync(shop, { recursive: true, force: true }));
for (const part of ["package.json", "src", "test", "plans"])
  cpSync(join(example, part), join(shop, part), { recursive: true });
execFileSync("git", ["init", "--quiet", shop]);

for (const [title, source, expected] of [
  ["The flawed plan", "flawed.md", 1],
  ["Its corrected twin", PLAN, 0],
]) {
  copyFileSync(join(example, source), join(shop, PLAN));
  console.log(`\n# ${title}: examples/shop/${source}\n$ plan-critic review ${PLAN}\n`);
  const env = { ...process.env, PLAN_CRITIC_MODEL: "" };
  const { status } = spawnSync(process.execPath, [cli, "review", PLAN, "--offline"], {
    cwd: shop,
    env,
    stdio: "inherit",
  });
  if (status !== expected) {
    console.error(`The review ended with exit code ${status}, and ${expected} was expected.`);
    process.exit(1);
  }
}
