import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { dist } from "./support/bundle.js";
import { createRepo, scratchFolder } from "./support/repo.js";

const scripts = readdirSync(dist).filter((name) => name.endsWith(".js"));

/** Runs the command line with only these files of the bundle at hand. */
function runWith(chunks, args, input = "") {
  const folder = scratchFolder();
  for (const name of ["package.json", "cli.js", "rolldown-runtime.js", ...chunks])
    copyFileSync(join(dist, name), join(folder, name));
  const env = { PATH: process.env.PATH };
  return spawnSync(process.execPath, [join(folder, "cli.js"), ...args], { env, input, encoding: "utf8" });
}

const { dir } = createRepo({
  "README.md": "# Cart",
  "docs/plans/cart.md": "# Plan\n\n## Goal\n\nExplain the cart.\n\n## Steps\n\n1. Edit `README.md`.\n",
});

test("the bundle's files are few, and their names hold no hash or serial number", () => {
  expect(scripts.filter((name) => !/^[a-z-]+\.js$/.test(name))).toEqual([]);
  expect(scripts.length).toBeLessThan(35);
});

test("a class is defined once, so that instanceof holds across files", () => {
  const defines = (name) => /CouldNotRun\S* = class|class CouldNotRun/.test(readFileSync(join(dist, name), "utf8"));
  expect(scripts.filter(defines)).toEqual(["start.js"]);
});

test("a plain review loads three chunks, and no large library", () => {
  const chunks = ["start.js", "workspace.js", "review.js"];
  const args = ["review", "docs/plans/cart.md", "--repo", dir, "--offline", "--format", "json"];
  const { stdout, stderr } = runWith(chunks, args);
  expect(stderr).not.toContain("Cannot find module");
  expect(JSON.parse(stdout).plans[0].claims).toMatchObject([{ subject: "README.md", status: "CONFIRMED" }]);
  const loaded = chunks.map((name) => readFileSync(join(dist, name), "utf8")).join("");
  expect(loaded.match(/ZodType|YAMLParseError|UndiciError|OpenAIError|_ts_parser_|micromark/)?.[0]).toBeUndefined();
});

test("a hook that has nothing to judge loads one", () => {
  const event = { hook_event_name: "PreToolUse", session_id: "s", cwd: dir, tool_name: "Read", tool_input: {} };
  expect(runWith(["start.js"], ["hook"], JSON.stringify(event))).toMatchObject({ status: 0, stderr: "" });
});
