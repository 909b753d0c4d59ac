import { expect, test } from "@jest/globals";
import { pr } from "../../src/commands/pr.js";
import { readOperator } from "../../src/config/operator.js";
import { FLAW, openGitHub } from "../support/github/harness.js";
import { FLAWED } from "../support/github/plans.js";

const run = (github, target, options = {}, token = "personal-token") =>
  pr(target, options, readOperator({ ...github.env, GITHUB_TOKEN: token }, true), () => {});

test("reviews without posting, and posts only when asked", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  expect((await run(github, "acme/shop#1")).verdict).toBe("REQUEST-REVISION");
  expect([github.statuses, github.comments, github.reviews]).toEqual([[], [], []]);

  await run(github, `${github.url}/acme/shop/pull/1/files`, { post: true });
  await run(github, "acme/shop#1", { post: true });
  expect(github.check(pull.head.sha)).toBe("failure");
  expect([github.comments.length, github.threads(pull).length]).toEqual([1, 1]);

  github.say(pull, "admin", `/critic waive ${FLAW} the build makes it`);
  expect((await run(github, "acme/shop#1")).verdict).toBe("APPROVE");
});

test("a merged pull request is reviewed against the base that it had", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  github.git.setRef("refs/heads/main", pull.head.sha);
  pull.state = "closed";
  expect((await run(github, "acme/shop#1")).verdict).toBe("REQUEST-REVISION");
  await expect(run(github, "acme/shop#1", { post: true })).rejects.toThrow("is closed");
});

test.each([
  ["acme/shop", {}, "personal-token", "Write it as OWNER/REPO#N"],
  ["https://elsewhere.example/acme/shop/pull/1", {}, "personal-token", "Write it as OWNER/REPO#N"],
  ["acme/shop#9", {}, "personal-token", "has no pull request 9"],
  ["acme/shop#1", {}, "expired", "Check the token"],
  ["acme/shop#1", { post: true }, "", "--post needs a token"],
  ["acme/shop#1", { post: true }, "read-token", "may not write statuses"],
])("%s with %j and token %j could not run", async (target, options, token, message) => {
  const github = await openGitHub();
  github.openPull(FLAWED);
  await expect(run(github, target, options, token)).rejects.toMatchObject({
    name: "CouldNotRun",
    message: expect.stringContaining(message),
  });
});
