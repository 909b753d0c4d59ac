// The samples were written by the bundle of release 5019033, run against the stand-in. Commits there have fixed ids.
import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { workOfRun } from "../../src/server/external-id.js";
import { JobRunner } from "../../src/server/job-runner.js";
import { jobSchema } from "../../src/server/jobs.js";
import { runReviewJob } from "../../src/server/review-job.js";
import { deliver, hostFor, openGitHub, review } from "../support/github/harness.js";
import { APP_TOKEN } from "../support/github/operations.js";
import { PLAN, planModifying } from "../support/github/plans.js";

const sample = () =>
  JSON.parse(readFileSync(new URL("../support/github/release-5019033.json", import.meta.url), "utf8"));
const SECOND = { [PLAN]: planModifying("src/basket.ts", "src/till.ts") };

async function asReleaseLeftIt() {
  const github = await openGitHub();
  const pull = github.openPull({ [PLAN]: planModifying("src/basket.ts") });
  github.push(pull, SECOND);
  return { github, pull };
}

test("its summary, threads, waiver and reply are carried on, and none is posted again", async () => {
  const { github, pull } = await asReleaseLeftIt();
  Object.assign(github, sample().action);
  const { report } = await review(github, pull);
  const findings = report.plans[0].findings.filter(({ rule }) => rule === "claim/path");
  expect(findings.map(({ subject, waived }) => [subject, waived?.by]).sort()).toEqual([
    ["src/basket.ts", "maintainer"],
    ["src/till.ts", undefined],
  ]);
  expect(github.reviewComments).toEqual(sample().action.reviewComments);

  const help = github.comments.find(({ body }) => body === "/critic help");
  await deliver(github, "issue_comment", github.event({ action: "created", issue: github.issue(1), comment: help }));
  await deliver(github, "pull_request", github.push(pull, { [PLAN]: planModifying("src/basket.ts") }));
  expect(github.check(pull.head.sha)).toBe("success");
  expect(github.comments.map(({ id }) => id)).toEqual(sample().action.comments.map(({ id }) => id));
  expect(github.comments[0].body).toContain("Round 3");
  expect(github.reviewComments[1].body).toContain("Resolved");
});

test("its queued jobs run, over the check runs that it left", async () => {
  const { github, pull } = await asReleaseLeftIt();
  const group = github.enqueue(pull, SECOND).merge_group;
  const { jobs, checkRuns } = sample().app;
  expect(jobs.map((job) => jobSchema.parse(job))).toEqual(jobs);
  expect(checkRuns.slice(1, 3).map((run) => workOfRun(run.external_id, run.head_sha))).toMatchObject([
    { kind: "pull", number: 1, head: pull.head.sha },
    { kind: "group", head: group.head_sha, base: group.base_sha },
  ]);

  github.checkRuns = checkRuns.map((run, id) => ({ ...run, id, conclusion: "success" }));
  const host = hostFor(github, { token: APP_TOKEN });
  const installations = { hostFor: async () => host, places: () => [{ installation: 7, ...host.repo }] };
  const runner = new JobRunner(
    installations,
    1,
    (job) => runReviewJob(job, host, 1),
    (job) => jobs.push(job),
    { info() {} },
  );
  for (const job of jobs) await runner.run(job);
  expect([github.check(pull.head.sha), github.check(group.head_sha)]).toEqual(["failure", "failure"]);
  expect([github.botComments(pull).length, github.threads(pull).length]).toEqual([1, 2]);
});
