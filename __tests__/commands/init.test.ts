import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { classifier } from "../../src/config/classify.js";
import { readSettingsFile } from "../../src/config/settings-schema.js";
import { runCli } from "../support/bundle.js";
import { createRepo, scratchFolder } from "../support/repo.js";
import { planWith, SHOP } from "../support/review.js";

const SETTINGS = ".github/plan-critic.yml";
const AGENT = ".claude/settings.json";

const released = (name) => readFileSync(new URL(`../support/released-hooks/${name}`, import.meta.url), "utf8");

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

  const kindOf = classifier(readSettingsFile(repo.read(SETTINGS), SETTINGS).settings);
  const paths = ["plans/a.md", "notes/[1] codes.md", "work/next.md", "notes/lunch.md"];
  expect(paths.map(kindOf)).toEqual(["plan", "plan", "plan", undefined]);
});

test("the settings hold no default, which would win over shared settings", async () => {
  const repo = open({ "plans/a.md": planWith("Modify `src/cart.ts`.") });
  await repo.run("init");
  expect(repo.read(SETTINGS).match(/^[^#\n].*/gm)).toEqual(["version: 1"]);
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
    hooks: {
      PreToolUse: [theirs, { matcher: "ExitPlanMode", ...ours }, onEdits],
      PostToolUse: [onEdits],
      Stop: [ours],
    },
  });
  expect(merged).toContain('\n\t"env"');
  await repo.run("init", "--hooks");
  expect(repo.read(AGENT)).toBe(merged);
});

test("every agent gets hooks unless some are named, and a second run adds none", async () => {
  const repo = open({ ".cursor/hooks.json": '{ "version": 1, "hooks": { "stop": [{ "command": "./tidy.sh" }] } }' });
  const written = async (...agents) =>
    (await repo.run("init", "--hooks", ...agents)).stdout.match(/(wrote|updated) .*json/g);
  expect(await written("cursor", "gemini")).toEqual([
    "updated    .cursor/hooks.json",
    "wrote      .gemini/settings.json",
  ]);
  expect(await written()).toEqual(
    [AGENT, ".codex/hooks.json", ".github/hooks/plan-critic.json"].map((path) => `wrote      ${path}`),
  );
  expect(await written()).toBeNull();
  expect(JSON.parse(repo.read(".cursor/hooks.json")).hooks.stop).toEqual([
    { command: "./tidy.sh" },
    { command: expect.stringMatching(/ hook$/) },
  ]);
  const [{ command }] = JSON.parse(repo.read(".github/hooks/plan-critic.json")).hooks.preToolUse;
  expect(spawnSync("sh", ["-c", command], { env: { PATH: "/bin" }, input: "" }).status).toBe(0);
});

test("what release 5019033 wrote is kept, and only the new gate is added", async () => {
  const [agent, settings] = ["claude-settings.json", "plan-critic.yml"].map(released);
  const repo = open({ [AGENT]: agent, [SETTINGS]: settings, "plans/a.md": planWith("Modify `src/basket.ts`.") });
  await repo.run("init", "--hooks", "claude");
  const { PostToolUse, ...old } = JSON.parse(repo.read(AGENT)).hooks;
  expect([old, PostToolUse.length, repo.read(SETTINGS)]).toEqual([JSON.parse(agent).hooks, 1, settings]);
  expect(await repo.run("review", "plans/a.md", "--offline")).toMatchObject({ code: 1, stderr: "" });
});

test("it offers replay first, then a trial", async () => {
  expect((await open().run("init")).stdout).toMatch(/1\. Run "plan-critic replay".*set "mode: advisory"/s);
  const repo = open();
  expect((await repo.run("init", "--advisory")).stdout).toContain('set "mode: enforce"');
  expect(readSettingsFile(repo.read(SETTINGS), SETTINGS).settings.mode).toBe("advisory");
});

test.each([
  ["plans/", {}, ["docs/plans/ (.gitignore:1: plans/)"]],
  [".claude/", { ".claude/plans/a.md": "# Plan" }, [".claude/plans/ (.gitignore:1: .claude/)"]],
  ["node_modules/\nbuild/", { "node_modules/plans/a.md": "# Plan", "build/out.js": "" }, null],
  ["*.md\n!docs/plans/*.md", {}, null],
])("it warns when git ignores the plans: %j", async (rules, files, warned) => {
  const { stdout } = await open({ ".gitignore": rules, ...files }).run("init");
  expect(stdout.match(/(?<=Warning: git ignores plans in ).*\)/g)).toEqual(warned);
});

test.each([
  [{}, ["--hooks", "emacs"], "claude, codex"],
  [{ [AGENT]: "{ broken" }, ["--hooks"], "is not valid JSON"],
  [{ [AGENT]: '{ "hooks": [] }' }, ["--hooks"], "hooks"],
  [{}, ["--action", "plan-critic"], "OWNER/REPO@REF"],
  [{}, ["--repo", scratchFolder()], "is not a git repository"],
])("bad input writes nothing (%#)", async (files, flags, message) => {
  const repo = open(files);
  expect(await repo.run("init", ...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(repo.git("status", "--porcelain")).toBe("");
});
