import { expect, test } from "@jest/globals";
import { command, deliver, FLAW, failOnce, openGitHub, review } from "../support/github/harness.js";
import { FLAWED, PLAN, planModifying, SOUND } from "../support/github/plans.js";
import { FAULTS } from "../support/github/server.js";

// One finding is resolved and another appears, so that every kind of write is made.
const REVISED = { [PLAN]: planModifying("src/till.ts") };

test.each(FAULTS)("%s at each operation in turn: never green, never left pending, and nothing twice", async (fault) => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  await review(github, pull);
  const earlier = structuredClone({ comments: github.comments, reviewComments: github.reviewComments });
  github.push(pull, REVISED);

  const failed = [];
  for (let position = 0; ; position++) {
    // The summary is edited in one half of the cases, and created in the other.
    Object.assign(
      github,
      structuredClone(earlier),
      { statuses: [] },
      FAULTS.indexOf(fault) % 2 === 0 && { comments: [] },
    );
    const failedCall = failOnce(github, position, fault);
    await deliver(github, "workflow_run", github.relayEvent(pull));
    const call = failedCall();
    if (!call) break;
    failed.push(call);
    expect([call, github.check(pull.head.sha)]).toEqual([call, expect.stringMatching(/^(failure|error)$/)]);
    expect(github.statuses.map(({ state }) => state)).not.toContain("success");

    github.intercept = () => undefined;
    await command(github, pull, "maintainer", "/critic rerun");
    const after = [github.check(pull.head.sha), github.botComments(pull).length, github.threads(pull).length];
    expect([call, ...after]).toEqual([call, "failure", 1, 2]);
  }
  expect(failed).toEqual(expect.arrayContaining(["git", "pulls/create-review", "repos/create-commit-status"]));
});

test.each(["422", "dropped"])("%s at each operation in turn does not leave a withdrawn waiver green", async (fault) => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  const waiver = github.say(pull, "maintainer", `/critic waive ${FLAW} the build makes it`);
  await deliver(github, "issue_comment", waiver);
  const green = [...github.statuses];
  expect(github.check(pull.head.sha)).toBe("success");

  const withdrawal = github.remove(waiver);
  for (let position = 0; ; position++) {
    github.statuses = [...green];
    const failedCall = failOnce(github, position, fault);
    await deliver(github, "issue_comment", withdrawal);
    expect([failedCall(), github.check(pull.head.sha)]).toEqual([
      failedCall(),
      expect.stringMatching(/^(failure|error)$/),
    ]);
    if (!failedCall()) break;
  }
});

test.each(["git", "issues/list-comments", "pulls/get"])(
  "%s failing for good is an error that names GitHub",
  async (failing) => {
    const github = await openGitHub();
    const pull = github.openPull(SOUND);
    github.intercept = (id) => (id === failing ? "500" : undefined);
    await review(github, pull);
    expect(github.statuses.at(-1)).toMatchObject({
      state: "error",
      description: expect.stringMatching(/^Could not run: (GitHub|git)/),
    });
    expect(github.comments).toEqual([]);
  },
);

test("a failure replaces an earlier verdict in the summary, and resolves no thread", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  await review(github, pull);
  github.intercept = (id) => (id === "repos/compare-commits" ? "rate" : undefined);
  await review(github, pull);
  expect(github.botComments(pull)[0].body).toMatch(/Could not run[\s\S]*no judgement of the plan[\s\S]*rate limit/);
  expect(github.threads(pull)[0].body).toContain("REFUTED");
});

test("a token that may post the status but no comment names the missing permission", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  github.intercept = (id) => (/create-(review|comment)$/.test(id) ? "403" : undefined);
  const { warnings } = await review(github, pull);
  expect(warnings.join()).toContain("pull-requests: write");
  expect(github.check(pull.head.sha)).toBe("failure");
});
