import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { classifier } from "../../src/config/classify.js";
import { parseSettings } from "../../src/config/settings-schema.js";
import { runCli } from "../support/bundle.js";
import { createRepo, scratchFolder } from "../support/repo.js";
import { planWith, SHOP } from "../support/review.js";

const SETTINGS = ".github/plan-critic.yml";
const AGENT = ".claude/settings.json";

function open(files = {}) {
  const repo = createRepo({ ...SHOP, ...files });
  return {
    ...repo,
    run: (...args) => runCli(args, { cwd: repo.dir }),
    read: (path) => readFileSync(join(repo.dir, path), "utf8"),
  };
}

test("writes workflows and settings that find the repository's plans, and ends with the required check", async () => {
  const plan = planWith("Modify `src/cart.ts`.");
  const repo = open({ "plans/a.md": plan, "notes/[1] codes.md": plan, "notes/lunch.md": "# Lunch", "work/b.md": plan });
  const { code, stdout } = await repo.run("init", "--action", "acme/plan-critic@v1");
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Found 3 plans.*Make the check required[^\n]*\n$/s)]);
  for (const name of ["gate", "sweep"])
    expect(repo.read(`.github/workflows/plan-critic-${name}.yml`)).toContain("uses: acme/plan-critic@v1");

  const kindOf = classifier(parseSettings(repo.read(SETTINGS), SETTINGS));
  const paths = ["plans/a.md", "notes/[1] codes.md", "work/next.md", "notes/lunch.md"];
  expect(paths.map(kindOf)).toEqual(["plan", "plan", "plan", undefined]);
});

test("overwrites nothing unasked, and says what is left to fill in", async () => {
  const repo = open({ [SETTINGS]: "profile: strict\n" });
  const { stdout } = await repo.run("init");
  expect(stdout).toMatch(/kept +\.github\/plan-critic\.yml.*replace OWNER\/plan-critic@REF/s);
  expect(repo.read(SETTINGS)).toBe("profile: strict\n");
  await repo.run("init", "--force");
  expect(repo.read(SETTINGS)).toContain("profile: standard");
});

test("the template is no plan itself, and a copy of it passes strict", async () => {
  const repo = open();
  await repo.run("init", "--template");
  repo.write({ "docs/plans/first.md": repo.read("docs/plans/TEMPLATE.md") });
  repo.git("add", ".github");
  repo.git("commit", "--quiet", "--message", "Set up");
  const { code, stdout } = await repo.run("review", "--base", "HEAD", "--profile", "strict", "--format", "json");
  expect([code, JSON.parse(stdout).plans.map(({ path }) => path)]).toEqual([0, ["docs/plans/first.md"]]);
});

test("hooks join the agent's settings, once", async () => {
  const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "./guard.sh" }] };
  const repo = open({ [AGENT]: JSON.stringify({ env: { A: "1" }, hooks: { PreToolUse: [theirs] } }, null, "\t") });
  await repo.run("init", "--hooks");
  const merged = repo.read(AGENT);
  const ours = { hooks: [{ type: "command", command: expect.stringMatching(/cli\.js" hook$/) }] };
  const onEdits = { matcher: expect.stringContaining("Write"), ...ours };
  expect(JSON.parse(merged)).toEqual({
    env: { A: "1" },
    hooks: { PreToolUse: [theirs, { matcher: "ExitPlanMode", ...ours }, onEdits], Stop: [ours] },
  });
  expect(merged).toContain('\n\t"env"');
  await repo.run("init", "--hooks");
  expect(repo.read(AGENT)).toBe(merged);
});

test.each([
  [{ [AGENT]: "{ broken" }, ["--hooks"], "is not valid JSON"],
  [{ [AGENT]: '{ "hooks": [] }' }, ["--hooks"], "hooks"],
  [{}, ["--action", "plan-critic"], "OWNER/REPO@REF"],
  [{}, ["--repo", scratchFolder()], "is not a git repository"],
])("bad input writes nothing (%#)", async (files, flags, message) => {
  const repo = open(files);
  expect(await repo.run("init", ...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(repo.git("status", "--porcelain")).toBe("");
});
