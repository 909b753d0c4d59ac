import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { runCli } from "../support/bundle.js";
import { KEY, serveModel } from "../support/model.js";
import { HONEST, PLAN, planRepo } from "../support/model-review.js";

const review = (repo, env, ...flags) =>
  runCli(["review", PLAN, "--repo", repo.dir, "--format", "json", ...flags], { env });

test("the command line calls a model only when one is named, and remembers under the git directory", async () => {
  const server = await serveModel(HONEST);
  const repo = planRepo();
  const env = { ...server.env, PLAN_CRITIC_MODEL: "" };
  expect((await review(repo, env)).code).toBe(0);
  expect(server.calls).toEqual([]);

  const first = await review(repo, env, "--model", "scripted", "--offline");
  const calls = server.calls.length;
  const second = await review(repo, env, "--model", "scripted");
  expect([first.code, second.code]).toEqual([1, 1]);
  expect(first.stdout + first.stderr).not.toContain(KEY);
  expect(server.calls).toHaveLength(calls);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("a memory that cannot be saved does not cost the review", async () => {
  const repo = planRepo();
  writeFileSync(join(repo.dir, ".git", "plan-critic"), "a file in the folder's place");
  const { code, stderr } = await review(repo, (await serveModel(HONEST)).env);
  expect(code).toBe(1);
  expect(stderr).toContain("results were not saved");
});
