import { describe, expect, test } from "@jest/globals";
import { pr } from "../../src/commands/pr.js";
import { review as reviewLocally } from "../../src/commands/review.js";
import { readOperator } from "../../src/config/operator.js";
import { runReviewJob } from "../../src/server/review-job.js";
import { deliver, hostFor, openGitHub, review, runAction } from "../support/github/harness.js";
import { APP_TOKEN } from "../support/github/operations.js";
import { FILES, FLAWED, PLAN, SOUND } from "../support/github/plans.js";
import { createRepo } from "../support/repo.js";

const SETTINGS = ".github/plan-critic.yml";
const SHARED = `acme/policy:${SETTINGS}`;
const operatorFor = (github, offline) => readOperator({ ...github.env, GITHUB_TOKEN: "personal-token" }, offline);

describe("mode: advisory", () => {
  const advisory = () => openGitHub({ [SETTINGS]: "mode: advisory\n" });

  test("the check is green and says what would have blocked, while the report stays true", async () => {
    const github = await advisory();
    const pull = github.openPull(FLAWED);
    const said = expect.stringContaining("1 finding would have blocked");
    expect((await review(github, pull)).report.verdict).toBe("REQUEST-REVISION");
    expect(github.statuses.at(-1)).toMatchObject({ state: "success", description: said });
    expect(github.botComments(pull)[0].body).toMatch(/would have blocked[\s\S]*src\/basket\.ts/);
    expect((await pr("acme/shop#1", {}, operatorFor(github, true), () => {})).verdict).toBe("REQUEST-REVISION");

    const { head_sha: head, base_sha: base, head_ref: ref } = github.enqueue(pull, FLAWED).merge_group;
    await runReviewJob({ work: { kind: "group", head, base, ref } }, hostFor(github, { token: APP_TOKEN }), 1);
    expect(github.checkRuns).toMatchObject([
      { conclusion: "success", output: { title: said, summary: said, annotations: [{ annotation_level: "warning" }] } },
    ]);
  });

  test("a job whose token cannot post passes too", async () => {
    const github = await advisory();
    const job = await runAction(github, "pull_request", github.pullEvent(github.openPull(FLAWED)), {
      token: "read-token",
    });
    expect(job).toMatchObject({
      code: 0,
      outputs: { verdict: "REQUEST-REVISION" },
      summary: expect.stringContaining("would have blocked"),
    });
  });

  test.each([
    ["a review that could not run", { [PLAN]: Buffer.from([0, 0, 0, 1]) }, "error"],
    ["a change that breaks the settings", { [SETTINGS]: "mode: lax\n" }, "failure"],
  ])("%s is not green", async (_what, files, state) => {
    const github = await advisory();
    await review(github, github.openPull(files));
    expect(github.statuses.at(-1).state).toBe(state);
  });
});

describe("extends", () => {
  const extending = () => openGitHub({ [SETTINGS]: "extends: acme/policy\n" });

  test("shared settings decide which files are plans, and how they are judged", async () => {
    const github = await extending();
    github.elsewhere[SHARED] = "plans: [work/*.md]\nmode: advisory\n";
    await review(github, github.openPull({ "work/a.md": FLAWED[PLAN] }));
    expect(github.statuses.at(-1)).toMatchObject({
      state: "success",
      description: expect.stringContaining("Advisory"),
    });
  });

  test("settings that cannot be read are an error with the remedy, until a change repairs them", async () => {
    const github = await extending();
    const pull = github.openPull(SOUND);
    await review(github, pull);
    expect(github.check(pull.head.sha)).toBe("error");
    expect(github.botComments(pull)[0].body).toMatch(/acme\/policy[\s\S]*default branch[\s\S]*token/);
    await deliver(github, "pull_request", github.push(pull, { [SETTINGS]: "" }));
    expect(github.check(pull.head.sha)).toBe("success");
  });

  test("an outage is nothing that a change can repair", async () => {
    const github = await extending();
    github.intercept = (id) => (id === "repos/get-content" ? "422" : undefined);
    await review(github, github.openPull({ ...SOUND, [SETTINGS]: "" }));
    expect(github.statuses.at(-1).state).toBe("error");
  });

  test("proposing an `extends` shows nothing of a private file, not even that it exists", async () => {
    const github = await openGitHub();
    github.elsewhere["acme/vault:keys.yml"] = "hunter2: true\n";
    const messages = [];
    for (const path of ["keys.yml", "none.yml"]) {
      const { report } = await review(
        github,
        github.openPull({ [SETTINGS]: `extends: acme/vault:${path}\n` }, { fork: true }),
      );
      messages.push(report.plans[0].findings[0].message);
    }
    expect(messages[0]).toBe(messages[1]);
    expect(JSON.stringify([github.comments, github.statuses])).not.toContain("hunter2");
  });

  test("the command line uses its last copy only when offline, and says so", async () => {
    const github = await openGitHub();
    const repo = createRepo({ ...FILES, ...FLAWED, [SETTINGS]: "extends: acme/policy\n" });
    const run = (offline) => reviewLocally([PLAN], { repo: repo.dir }, operatorFor(github, offline), () => {});
    await expect(run(true)).rejects.toThrow(/no copy.*without --offline/);

    github.elsewhere["acme/policy:.github/plan-critic.yaml"] = "severity: { claim/path: minor }\n";
    expect(await run(false)).toMatchObject({ verdict: "APPROVE", notes: [] });
    github.elsewhere = {};
    await expect(run(false)).rejects.toThrow("cannot be read");
    github.calls.length = 0;
    expect(await run(true)).toMatchObject({
      verdict: "APPROVE",
      notes: [expect.stringMatching(/offline.*last copy of acme\/policy/)],
    });
    expect(github.calls).toEqual([]);

    repo.git("remote", "add", "origin", `${github.url}/other/shop.git`);
    await expect(run(true)).rejects.toThrow("same owner, other");
  });
});
