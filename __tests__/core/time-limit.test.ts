import { Worker } from "node:worker_threads";
import { afterEach, expect, jest, test } from "@jest/globals";
import { reviewWithin } from "../../src/core/time-limit.js";
import { supervise } from "../../src/github/supervise.js";
import { runCli } from "../support/bundle.js";
import { PLAN, SOUND } from "../support/github/plans.js";
import { createRepo } from "../support/repo.js";
import { hang, serve } from "../support/web.js";

afterEach(() => jest.useRealTimers());

test("each plan has the whole limit, and other steps do not extend it", async () => {
  jest.useFakeTimers();
  const review = reviewWithin(10, (progress) => {
    for (const plan of ["a.md", "b.md", undefined, undefined]) {
      progress(plan ? "Reviewing" : "Fetching", plan);
      jest.advanceTimersByTime(6000);
    }
    return new Promise(() => {});
  });
  await expect(review).rejects.toThrow("The review of b.md passed its limit of 10 s, at this step: Fetching.");
});

test("a review keeps the event loop alive until it ends", async () => {
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  const before = timers();
  expect(await reviewWithin(10, async () => timers())).toBe(before + 1);
  expect(timers()).toBe(before);
});

test.each([
  ["computes for ever", "for (;;);", 1, "passed its limit of 1 s"],
  ["ends with no answer", "", 600, "stalled"],
])("a thread that %s is a failure, and has ended by then", async (_what, code, seconds, message) => {
  const thread = new Worker(code, { eval: true });
  await expect(supervise(thread, seconds)).rejects.toThrow(message);
  expect(thread.threadId).toBe(-1);
});

test("the command line could not run, and names the limit", async () => {
  const site = await serve({ "*": hang });
  const repo = createRepo({ [PLAN]: `${SOUND[PLAN]}\nSee ${site.url}/rules.\n` });
  const env = { PLAN_CRITIC_REVIEW_SECONDS: "1", PLAN_CRITIC_ALLOW_HOSTS: site.host };
  expect(await runCli(["review", PLAN, "--repo", repo.dir], { env })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/could not run: .*limit of 1 s.*PLAN_CRITIC_REVIEW_SECONDS/),
  });
});
