import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { runBundle } from "./support/bundle.js";
import { APP_ENV, until } from "./support/github/app.js";
import { FLAW, failOnce, hold, openApp, openGitHub } from "./support/github/harness.js";
import { FLAWED, PLAN, planModifying, SOUND } from "./support/github/plans.js";

/** An App that has finished its survey at start, so that only webhooks give it work. */
async function started(env?) {
  const github = await openGitHub();
  const app = await openApp(github, env);
  await until(() => app.logs.some(({ work }) => work === "backlog"));
  return { github, app };
}

const rerunEvent = (github, action, run = github.checkRuns.at(-1)) =>
  github.event({
    action,
    check_run: { ...run, app: { id: 1 }, pull_requests: [] },
    requested_action: { identifier: "rerun" },
  });

test("signed webhooks take one pull request from red to green by a fix, and another by a waiver", async () => {
  const { github, app } = await started();
  const fixed = github.openPull(FLAWED);
  github.billed.length = 0;
  await app.handle("pull_request", github.pullEvent(fixed));
  expect(github.billed.length).toBeLessThanOrEqual(20);
  expect(github.checkRuns).toMatchObject([
    {
      name: "plan-critic",
      conclusion: "failure",
      actions: [{ label: "Rerun" }],
      output: { annotations: [{ path: PLAN, start_line: 21, annotation_level: "failure" }] },
    },
  ]);
  await app.handle("pull_request", github.push(fixed, SOUND));
  expect(github.check(fixed.head.sha)).toBe("success");
  expect([github.botComments(fixed).length, github.threads(fixed).length]).toEqual([1, 1]);

  const waived = github.openPull(FLAWED, { fork: true, author: "outsider" });
  await app.handle("pull_request", github.pullEvent(waived));
  expect(github.check(waived.head.sha)).toBe("failure");
  await app.handle("issue_comment", github.say(waived, "maintainer", `/critic waive ${FLAW} the build makes it`));
  expect(github.check(waived.head.sha)).toBe("success");

  const queued = github.enqueue(waived, FLAWED);
  await app.handle("merge_group", queued);
  await app.handle("check_run", rerunEvent(github, "rerequested"));
  expect(github.checkRuns.filter(({ head_sha }) => head_sha === queued.merge_group.head_sha)).toMatchObject([
    { conclusion: "success" },
    { conclusion: "success" },
  ]);
});

test("a wrong signature is refused, and the health route answers", async () => {
  const { github, app } = await started();
  expect(await app.send("pull_request", github.pullEvent(github.openPull(SOUND)), { secret: "development" })).toBe(400);
  expect(await (await fetch(`${app.url}/healthz`)).json()).toMatchObject({ ok: true });
  expect(await app.stop()).toBe(0);
  expect(github.checkRuns).toEqual([]);
});

test("a redelivery posts nothing new, while the Rerun buttons and a changed base review again", async () => {
  const { github, app } = await started();
  github.commitTo("other", { "src/basket.ts": "export {};\n" });
  const pull = github.openPull(FLAWED, { fork: true });
  for (const [name, event] of [
    ["pull_request", github.pullEvent(pull)],
    ["issue_comment", github.say(pull, "maintainer", "/critic rerun")],
  ]) {
    await app.handle(name, event, { id: name });
    await app.handle(name, event, { id: name });
  }
  expect(github.checkRuns).toHaveLength(2);

  await app.handle("check_run", rerunEvent(github, "requested_action"));
  await app.send(
    "check_suite",
    github.event({ action: "rerequested", check_suite: { head_sha: pull.head.sha, app: { id: 1 } } }),
  );
  await until(() => github.checkRuns[3]?.conclusion);
  expect([github.botComments(pull).length, github.reviews.length]).toEqual([1, 1]);

  await app.send("pull_request", github.retarget(pull, "other"));
  await until(() => github.checkRuns[4]?.conclusion);
  expect(github.check(pull.head.sha)).toBe("success");
});

test("one job at a time for a pull request, the newest head wins, and a slow one does not stall another", async () => {
  const { github, app } = await started();
  const [slow, other] = [github.openPull(FLAWED), github.openPull(SOUND)];
  const held = hold(github, "repos/compare-commits");
  await app.send("pull_request", github.pullEvent(slow));
  await until(() => held.reached);
  const skipped = github.push(slow, { [PLAN]: planModifying("src/till.ts") });
  await app.send("pull_request", skipped);
  await app.send("pull_request", github.push(slow, SOUND));

  await app.handle("pull_request", github.pullEvent(other));
  expect([github.check(other.head.sha), github.check(slow.head.sha)]).toEqual(["success", undefined]);
  held.release();
  await until(() => app.finished() === 4);
  expect(github.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure", "success", "success"]);
  expect(github.check(skipped.pull_request.head.sha)).toBeUndefined();
  expect(github.threads(slow)).toEqual([]);
});

test("a head that is pushed again is reviewed again, without a waiver that has been taken back", async () => {
  const { github, app } = await started();
  const pull = github.openPull(FLAWED);
  const first = pull.head.sha;
  const waiver = github.say(pull, "maintainer", `/critic waive ${FLAW} the build makes it`);
  await app.handle("pull_request", github.pullEvent(pull));
  expect(github.check(first)).toBe("success");
  github.push(pull, SOUND);
  await app.handle("issue_comment", github.remove(waiver));

  pull.head.sha = first;
  await app.handle("pull_request", github.pullEvent(pull, "synchronize"));
  expect(github.check(first)).toBe("failure");
});

test("a push whose webhook outruns the API is reviewed once the API shows it", async () => {
  const { github, app } = await started({ PLAN_CRITIC_RETRY_SECONDS: "0" });
  const pull = github.openPull(SOUND);
  const event = github.push(pull, FLAWED);
  const shown = [event.before];
  github.intercept = (id) => {
    if (id === "pulls/get") pull.head.sha = shown.pop() ?? event.pull_request.head.sha;
  };
  await app.handle("pull_request", event);
  expect(github.checkRuns).toMatchObject([{ head_sha: event.pull_request.head.sha, conclusion: "failure" }]);
});

test.each([
  ["installation", "created"],
  ["installation_repositories", "added"],
])("on %s.%s, the pull requests that are open already get their check", async (name, action) => {
  const { github, app } = await started();
  const pull = github.openPull(FLAWED);
  await app.handle(name, github.event({ action }));
  expect(github.check(pull.head.sha)).toBe("failure");
});

test("a job that keeps failing is tried three times, and then concludes the check with the cause", async () => {
  const { github, app } = await started();
  github.intercept = (id) => (id === "repos/compare-commits" ? "422" : undefined);
  await app.handle("pull_request", github.pullEvent(github.openPull(SOUND)));
  await until(() => github.checkRuns[0].conclusion);
  expect(github.calls.filter((id) => id === "repos/compare-commits")).toHaveLength(3);
  expect(github.checkRuns).toMatchObject([
    { conclusion: "action_required", output: { summary: expect.stringContaining("GitHub answered 422") } },
  ]);

  github.intercept = () => undefined;
  await app.send("check_run", rerunEvent(github, "requested_action"));
  await until(() => github.checkRuns[1]?.conclusion === "success");
});

test("a job that gives up on a replaced head leaves the newer result alone", async () => {
  const { github, app } = await started();
  const pull = github.openPull(FLAWED);
  const late = github.pullEvent(pull);
  await app.handle("pull_request", github.push(pull, SOUND));
  let failures = 3;
  github.intercept = (id) => (id === "pulls/get" && failures-- > 0 ? "422" : undefined);
  await app.handle("pull_request", late);
  expect(await app.stop()).toBe(0);
  expect(github.checkRuns).toMatchObject([{ head_sha: pull.head.sha, conclusion: "success" }]);
  expect(github.botComments(pull)[0].body).toContain("APPROVE");
});

test("a plan that cannot be parsed is an error at once, and the thread serves the next", async () => {
  const { github, app } = await started();
  await app.handle("pull_request", github.pullEvent(github.openPull({ [PLAN]: `${"> ".repeat(500)}deep` })));
  await app.handle("pull_request", github.pullEvent(github.openPull(SOUND)));
  expect(github.checkRuns).toMatchObject([
    { conclusion: "action_required", output: { summary: expect.stringContaining("discounts.md") } },
    { conclusion: "success" },
  ]);
  expect(app.logs.filter(({ msg }) => msg.startsWith("Attempt"))).toEqual([]);
});

test("a review that passes its time limit is stopped, and its check names the limit", async () => {
  const { github, app } = await started({ PLAN_CRITIC_REVIEW_SECONDS: "1" });
  hold(github, "git");
  await app.handle("pull_request", github.pullEvent(github.openPull(SOUND)));
  expect(github.checkRuns.at(-1)).toMatchObject({
    conclusion: "action_required",
    output: { summary: expect.stringContaining("limit of 1 s") },
  });
  await until(() => readdirSync(app.scratch, { recursive: true }).length === 1);
});

test("at start it takes the green from what has lost its waiver, merge groups included, and leaves the rest", async () => {
  const { github, app } = await started();
  const [pull, other] = [github.openPull(FLAWED), github.openPull({ "notes.txt": "" })];
  const { head_sha: group } = github.enqueue(pull, FLAWED).merge_group;
  await app.handle("pull_request", github.pullEvent(other));
  await app.handle("issue_comment", github.say(pull, "maintainer", `/critic waive ${FLAW} the build makes it`));
  expect([github.check(pull.head.sha), github.check(group)]).toEqual(["success", "success"]);
  await app.stop();

  github.access.maintainer = "read";
  const next = await openApp(github);
  await until(() => next.finished() === 2);
  expect([github.check(pull.head.sha), github.check(group), github.checkRuns.length]).toEqual([
    "failure",
    "failure",
    5,
  ]);
});

test("a waiver that is deleted in an outage loses its green when GitHub is back, however long that takes", async () => {
  const { github, app } = await started();
  const pull = github.openPull(FLAWED);
  const waiver = github.say(pull, "maintainer", `/critic waive ${FLAW} the build makes it`);
  await app.handle("issue_comment", waiver);
  github.intercept = () => "rate";
  await app.send("issue_comment", github.remove(waiver));
  await until(() => app.logs.some(({ msg }) => msg.includes("waits for GitHub")));
  expect(github.check(pull.head.sha)).toBe("success");
  github.intercept = () => undefined;
  await until(() => github.check(pull.head.sha) === "failure");
});

test("a change of base takes the green away although the pull request cannot be read", async () => {
  const { github, app } = await started({ PLAN_CRITIC_RETRY_SECONDS: "600" });
  const pull = github.openPull(SOUND);
  await app.handle("pull_request", github.pullEvent(pull));
  github.commitTo("other", { "notes.txt": "" });
  github.intercept = (id) => (id === "pulls/get" ? "422" : undefined);
  await app.send("pull_request", github.retarget(pull, "other"));
  await until(() => app.logs.some(({ msg }) => msg.startsWith("Attempt 1")));
  expect(github.check(pull.head.sha)).toBe("pending");
});

test("a push that ends advisory mode turns the open pull requests red", async () => {
  const { github, app } = await started();
  const settings = ".github/plan-critic.yml";
  github.commitTo("main", { [settings]: "mode: advisory\n" });
  const pull = github.openPull(FLAWED);
  await app.handle("pull_request", github.pullEvent(pull));
  expect(github.check(pull.head.sha)).toBe("success");
  github.commitTo("main", { [settings]: "" });
  await app.handle("push", github.event({ ref: "refs/heads/main", commits: [{ modified: [settings] }] }));
  expect(github.check(pull.head.sha)).toBe("failure");
});

test("a failure at each operation in turn ends in the right verdict, with no run left open and nothing posted twice", async () => {
  const { github, app } = await started();
  await app.handle("pull_request", github.pullEvent(github.openPull(FLAWED)));
  const failed = new Set();
  for (const fault of ["422", "lost"]) {
    for (let position = 0; ; position++) {
      const pull = github.openPull(FLAWED);
      const failedCall = failOnce(github, position, fault);
      await app.handle("pull_request", github.pullEvent(pull));
      const call = failedCall();
      if (!call) break;
      failed.add(call);
      const runs = github.checkRuns.filter(({ head_sha }) => head_sha === pull.head.sha).map((run) => run.conclusion);
      const found = [[...new Set(runs)], github.botComments(pull).length, github.threads(pull).length];
      expect([fault, call, ...found]).toEqual([fault, call, ["failure"], 1, 1]);
    }
  }
  expect([...failed]).toEqual(
    expect.arrayContaining(["git", "checks/create", "issues/create-comment", "checks/update"]),
  );
}, 300_000);

test("on a signal it finishes its job and removes its clones; at start it picks up what has no concluded check", async () => {
  const { github, app } = await started();
  const finished = github.openPull(SOUND);
  const held = hold(github, "repos/compare-commits");
  await app.send("pull_request", github.pullEvent(finished));
  await until(() => held.reached);
  const exit = app.stop();
  await until(() => app.logs.some(({ msg }) => msg.startsWith("Stopping")));
  held.release();
  expect(await exit).toBe(0);
  expect(github.check(finished.head.sha)).toBe("success");
  expect(readdirSync(app.scratch)).toEqual([]);

  const [missed, abandoned] = [github.openPull(FLAWED), github.openPull(SOUND)];
  github.checkRuns.push({ id: 1, name: "plan-critic", head_sha: abandoned.head.sha, status: "in_progress" });
  const next = await openApp(github);
  await until(() => next.finished() === 2);
  expect([github.check(missed.head.sha), github.check(abandoned.head.sha)]).toEqual(["failure", "success"]);
  expect(github.checkRuns).toHaveLength(3);
});

test.each([
  [{ APP_ID: "" }, "APP_ID is not set"],
  [{ WEBHOOK_SECRET: "" }, "WEBHOOK_SECRET is not set"],
  [{ PRIVATE_KEY: "nonsense" }, "PRIVATE_KEY gives no private key"],
  [{ PLAN_CRITIC_CONCURRENCY: "many" }, 'PLAN_CRITIC_CONCURRENCY is "many"'],
])("it does not start with %j", async (env, message) => {
  const { code, stderr } = await runBundle("app.js", [], { env: { ...APP_ENV, ...env } });
  expect(code).toBe(2);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
});
