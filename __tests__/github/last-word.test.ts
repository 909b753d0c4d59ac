// Single races and withdrawals, with the real critic and real git. races.test.ts mixes them at random.
import { expect, test } from "@jest/globals";
import { command, deliver, FLAW, justBefore, openGitHub, review } from "../support/github/harness.js";
import { FLAWED, SOUND } from "../support/github/plans.js";

const WAIVE = `/critic waive ${FLAW} the build makes it`;
const LENIENT = { ".github/plan-critic.yml": 'ignore: ["**"]\n' };
const states = (github) => github.statuses.map(({ state }) => state);

async function waived() {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  return { github, pull, waiver: github.say(pull, "maintainer", WAIVE), check: () => github.check(pull.head.sha) };
}

test("a waiver that is deleted while a run is posting never gives a moment of green", async () => {
  const { github, pull, waiver } = await waived();
  justBefore(github, "issues/create-comment", () => github.remove(waiver));
  await review(github, pull);
  expect(states(github)).toEqual(["pending", "failure"]);
  expect(github.botComments(pull)).toMatchObject([{ body: expect.stringContaining("REQUEST-REVISION") }]);
});

test("a run that is overtaken by a waiver's run ends with its result, one summary and one thread", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  justBefore(github, "issues/create-comment", () => command(github, pull, "maintainer", WAIVE));
  await review(github, pull);
  expect(github.check(pull.head.sha)).toBe("success");
  expect(github.botComments(pull)).toMatchObject([{ body: expect.stringContaining("APPROVE") }]);
  expect(github.threads(pull)).toMatchObject([{ body: expect.stringMatching(/waived/i) }]);
});

test("a second pull request that fails holds the shared check down until it leaves the commit", async () => {
  const github = await openGitHub();
  github.commitTo("lenient", LENIENT);
  const strict = github.openPull(FLAWED);
  const lenient = github.openPull({}, { base: "lenient", head: strict.head.sha });
  await review(github, lenient);
  expect(github.check(lenient.head.sha)).toBe("failure");
  github.push(strict, SOUND);
  await deliver(github, "workflow_run", github.relayEvent(strict));
  expect(github.check(lenient.head.sha)).toBe("success");
  expect(github.botComments(lenient)[0].body).not.toContain("same head");
});

test("deleting a waiver turns the pull request and its merge group red, although its author has lost access", async () => {
  const { github, pull, waiver, check } = await waived();
  const { head_sha: group } = github.enqueue(pull, FLAWED).merge_group;
  await deliver(github, "issue_comment", waiver);
  expect([check(), github.check(group)]).toEqual(["success", "success"]);
  github.access.maintainer = "read";
  await deliver(github, "issue_comment", github.remove(waiver));
  expect([check(), github.check(group)]).toEqual(["failure", "failure"]);
});

test("the green goes even if the API answers nothing but the writing of a status", async () => {
  const { github, waiver, check } = await waived();
  await deliver(github, "issue_comment", waiver);
  github.intercept = (id) => (["git", "repos/create-commit-status"].includes(id) ? undefined : "422");
  await deliver(github, "issue_comment", github.remove(waiver));
  expect(check()).toBe("error");
});

test("a waiver is void once its text is edited, whatever its `updated_at` says", async () => {
  const { github, pull, check } = await waived();
  const [comment] = github.comments;
  comment.updated_at = github.record("").updated_at;
  await review(github, pull);
  expect(check()).toBe("success");
  Object.assign(comment, { updated_at: comment.created_at, edited: comment.created_at });
  await review(github, pull);
  expect(check()).toBe("failure");
});

test("a waiver that lands on a new page of comments during a run is seen", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  await review(github, pull);
  while (github.comments.length < 100) github.say(pull, "outsider", "Looks fine.");
  justBefore(github, "repos/compare-commits", () => github.say(pull, "maintainer", WAIVE));
  await review(github, pull);
  expect(github.check(pull.head.sha)).toBe("success");
});

test("a pull request that never holds still ends in an error", async () => {
  const github = await openGitHub();
  const pull = github.openPull({ "notes.txt": "" });
  github.intercept = (id) => void (id === "pulls/get" && Object.assign(pull, { title: `${pull.title}!` }));
  await review(github, pull);
  expect(github.statuses).toMatchObject([
    { state: "pending" },
    { state: "error", description: expect.stringContaining("kept changing") },
  ]);
});
