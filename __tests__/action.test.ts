import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { until } from "./support/github/app.js";
import { deliver, FLAW, hold, justBefore, openGitHub, runAction } from "./support/github/harness.js";
import { FLAWED, PLAN, planModifying, SOUND } from "./support/github/plans.js";
import { serveModel } from "./support/model.js";
import * as session from "./support/model-review.js";
import { scratchFolder } from "./support/repo.js";
import { html, serve } from "./support/web.js";

test("red with an inline comment, a fixing push, green, and nothing posted twice", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);

  const red = await runAction(github, "pull_request", github.pullEvent(pull));
  expect(red).toMatchObject({ code: 0, stderr: "", outputs: { verdict: "REQUEST-REVISION", blocking: "1" } });
  expect(github.statuses.map(({ state }) => state)).toEqual(["pending", "failure"]);
  expect(github.threads(pull)).toMatchObject([
    { path: PLAN, line: 21, body: expect.stringMatching(/REFUTED.*basket/) },
  ]);
  expect(red.summary).toContain("REQUEST-REVISION");
  expect(JSON.parse(readFileSync(red.outputs.report, "utf8")).plans[0].path).toBe(PLAN);

  const green = await runAction(github, "pull_request_target", github.push(pull, SOUND));
  expect(green).toMatchObject({ code: 0, outputs: { verdict: "APPROVE", blocking: "0" } });
  expect(github.check(pull.head.sha)).toBe("success");
  expect(github.threads(pull)).toMatchObject([{ body: expect.stringContaining("Resolved") }]);
  expect(github.botComments(pull)).toMatchObject([{ body: expect.stringContaining("APPROVE") }]);
  expect(github.reviews).toMatchObject([{ event: "COMMENT" }]);
});

test("a fork is gated through the relay, and goes green by a fix and /critic rerun", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED, { fork: true, author: "outsider" });
  await runAction(github, "workflow_run", github.relayEvent(pull));
  expect(github.check(pull.head.sha)).toBe("failure");

  github.push(pull, SOUND);
  await runAction(github, "issue_comment", github.say(pull, "maintainer", "/critic rerun"));
  expect(github.check(pull.head.sha)).toBe("success");
});

test("a fork goes green by a waiver", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED, { fork: true, author: "outsider" });
  await runAction(github, "issue_comment", github.say(pull, "maintainer", `/critic waive ${FLAW} the build makes it`));
  expect(github.check(pull.head.sha)).toBe("success");
});

test("a fork's plan meets the model on a maintainer's rerun, and what it found stands at no further cost", async () => {
  const github = await openGitHub({ "src/session.js": session.CODE });
  const model = await serveModel(session.HONEST);
  const { name, apiKey, baseUrl } = model.access;
  const env = { INPUT_MODEL: name, "INPUT_OPENAI-API-KEY": apiKey, "INPUT_OPENAI-BASE-URL": baseUrl };
  const pull = github.openPull({ [session.PLAN]: session.planWith(session.FALSE) }, { fork: true });
  await runAction(github, "workflow_run", github.relayEvent(pull), { env });
  expect(model.calls).toEqual([]);
  expect(github.botComments(pull)[0].body).toContain("comes from a fork");

  await runAction(github, "issue_comment", github.say(pull, "maintainer", "/critic rerun"), { env });
  expect(model.calls[0].headers.authorization).toBe(`Bearer ${apiKey}`);
  const calls = model.calls.length;
  github.push(pull, { "notes.txt": "unrelated" });
  await runAction(github, "workflow_run", github.relayEvent(pull), { env });
  expect([github.check(pull.head.sha), model.calls.length]).toEqual(["failure", calls]);
  expect(github.threads(pull)).toMatchObject([{ body: expect.stringMatching(/REFUTED[\s\S]*from the model/) }]);
});

test("on a fork, a model's blocker outlasts an edit beside it and the loss of the summary, until a model reads again", async () => {
  const github = await openGitHub({ "src/session.js": session.CODE });
  const model = await serveModel(session.HONEST);
  const pull = github.openPull({ [session.PLAN]: session.planWith(session.FALSE, "People sign in") }, { fork: true });
  const send = (name, event) => deliver(github, name, event, { env: model.env });
  const push = (...statements) =>
    send("pull_request", github.push(pull, { [session.PLAN]: session.planWith(...statements) }));
  const rerun = () => send("issue_comment", github.say(pull, "maintainer", "/critic rerun"));
  const state = () => [github.check(pull.head.sha), github.threads(pull).map(({ body }) => body.includes("Resolved"))];

  await rerun();
  const calls = model.calls.length;
  await push(session.FALSE, "People log in");
  expect(state()).toEqual(["failure", [false]]);
  github.remove({ comment: github.botComments(pull)[0] });
  await push("People log in");
  expect([...state(), model.calls.length]).toEqual(["error", [false], calls]);
  await rerun();
  expect(state()).toEqual(["success", [true]]);
});

test.each([
  ["issues/create-comment", "failure"],
  ["issues/update-comment", "error"],
])("a fork's run that a maintainer's rerun overtakes at %s does not end green", async (operation, state) => {
  const github = await openGitHub({ "src/session.js": session.CODE });
  const { env } = await serveModel(session.HONEST);
  const pull = github.openPull({ [session.PLAN]: session.planWith(session.FALSE) }, { fork: true });
  if (operation === "issues/update-comment") await deliver(github, "pull_request", github.pullEvent(pull), { env });
  justBefore(github, operation, () =>
    deliver(github, "issue_comment", github.say(pull, "maintainer", "/critic rerun"), { env }),
  );
  await deliver(github, "pull_request", github.push(pull, { "notes.txt": "" }), { env });
  expect([github.check(pull.head.sha), github.botComments(pull).length]).toEqual([state, 1]);
});

test("a command takes no settings, and a page that the plan cites is fetched without the token", async () => {
  const [github, site] = [await openGitHub(), await serve({ "/rules": html("<p>Rules</p>") })];
  const pull = github.openPull({ [PLAN]: `${SOUND[PLAN]}\nThe rules are at ${site.url}/rules.\n` });
  const event = github.say(pull, "maintainer", `/critic rerun --model any --openai-base-url ${site.url}/v1`);
  await runAction(github, "issue_comment", event, { env: { INPUT_OFFLINE: "false", "INPUT_ALLOW-HOSTS": site.host } });
  expect([github.check(pull.head.sha), site.paths()]).toEqual(["success", ["/rules"]]);
  expect(site.requests[0].headers).not.toHaveProperty("authorization");
});

test("a read-only token falls back to annotations, the job summary and the exit code", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED, { fork: true });
  const red = await runAction(github, "pull_request", github.pullEvent(pull), { token: "read-token" });
  expect(red.code).toBe(1);
  expect(red.stdout).toMatch(/^::error title=REFUTED claim\/path.*file=docs\/plans\/discounts.md,line=21::.*basket/m);
  expect(red.summary).toMatch(/To turn the status green[\s\S]*basket/);

  const green = await runAction(github, "pull_request", github.push(pull, SOUND), { token: "read-token" });
  expect(green.code).toBe(0);
  expect(github.statuses).toEqual([]);
});

test("a cancelled job leaves an error, not a pending status", async () => {
  const github = await openGitHub();
  const pull = github.openPull(SOUND);
  const pidFile = join(scratchFolder(), "pid");
  const tellPid = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(tellPid)}` };
  const held = hold(github, "repos/compare-commits");
  const job = runAction(github, "pull_request", github.pullEvent(pull), { env });
  await until(() => held.reached);
  process.kill(Number(readFileSync(pidFile, "utf8")), "SIGINT");
  expect((await job).code).toBe(2);
  expect(github.statuses.at(-1)).toMatchObject({ state: "error", description: expect.stringContaining("cancelled") });
});

test("a review that passes its time limit is stopped, and takes an earlier approval away", async () => {
  const github = await openGitHub();
  const pull = github.openPull(SOUND);
  await deliver(github, "pull_request", github.pullEvent(pull));
  hold(github, "git");
  const env = { PLAN_CRITIC_REVIEW_SECONDS: "4" };
  const { outputs } = await runAction(github, "pull_request", github.pullEvent(pull), { env });
  expect([outputs.verdict, github.check(pull.head.sha)]).toEqual(["COULD-NOT-RUN", "error"]);
  expect(github.botComments(pull)[0].body).toContain("limit of 4 s");
});

test("a plan's text and name cannot become a workflow command", async () => {
  const github = await openGitHub();
  const pull = github.openPull({ "docs/plans/##[error]x ::stop-commands::y.md": planModifying("src/basket.ts") });
  const { stdout } = await runAction(github, "pull_request", github.pullEvent(pull), { token: "read-token" });
  expect(stdout).toContain("basket");
  expect(stdout).not.toContain("##[");
  expect(stdout.match(/^\s*::[\w-]+/gm).filter((name) => !/^::(error|warning|notice)$/.test(name))).toEqual([]);
});

test("bad input is an error status with its cause, and no stack trace", async () => {
  const github = await openGitHub({ ".github/plan-critic.yml": "profil: strict\n" });
  const pull = github.openPull(SOUND);
  const { code, stdout, stderr, outputs } = await runAction(github, "pull_request", github.pullEvent(pull));
  expect({ code, stderr, verdict: outputs.verdict }).toEqual({ code: 0, stderr: "", verdict: "COULD-NOT-RUN" });
  expect(stdout).toMatch(/^::error::.*profile/m);
  expect(github.statuses.at(-1)).toMatchObject({
    state: "error",
    description: expect.stringMatching(/^Could not run: /),
  });
  expect(github.botComments(pull)[0].body).toMatch(/Could not run[\s\S]*\/critic rerun[\s\S]*profile/);
});

test("an invalid offline input is an error status, even with no plan to review", async () => {
  const github = await openGitHub();
  const event = github.pullEvent(github.openPull({ "notes.txt": "" }));
  await runAction(github, "pull_request", event, { env: { INPUT_OFFLINE: "yes" } });
  expect(github.statuses.at(-1)).toMatchObject({
    state: "error",
    description: expect.stringContaining("true or false"),
  });
});

test.each([
  ["push", {}, {}, /does not run on "push"/],
  ["pull_request", {}, {}, /no valid pull_request/],
  ["pull_request", {}, { token: "" }, /no GitHub token/],
])("%s with %j and %j fails the job with the remedy", async (name, payload, options, message) => {
  const { code, stdout, stderr } = await runAction(await openGitHub(), name, payload, options);
  expect({ code, stderr }).toEqual({ code: 2, stderr: "" });
  expect(stdout).toMatch(message);
});
