import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, test } from "@jest/globals";
import { CouldNotRun } from "../../src/core/errors.js";
import { memoryQueue } from "../../src/server/memory-queue.js";
import { redisQueue } from "../../src/server/redis-queue.js";
import { freePort, until } from "../support/github/app.js";
import { hold, openApp, openGitHub } from "../support/github/harness.js";
import { FLAWED, SOUND } from "../support/github/plans.js";

const url = process.env.TEST_REDIS_URL;
if (!url)
  process.stderr.write("The Redis queue's tests are skipped. Set TEST_REDIS_URL to run them, as .ci/run does.\n");
const withRedis = url ? describe : describe.skip;

const OPTIONS = { concurrency: 3, retryMs: 5, leaseMs: 30_000, onError() {} };
const uniqueId = () => String(randomInt(2 ** 40));
const jobFor = (number) => ({
  version: 1,
  installation: 7,
  owner: "acme",
  repo: "shop",
  work: { kind: "pull", number, head: "a".repeat(40) },
});

const queues = [];
afterEach(() => Promise.all(queues.splice(0).map((queue) => queue.close())));

/** What holds for any queue. `open` gives its workers, all with this handler. */
function behavesAsAQueue(open) {
  const start = async (run, giveUp = async () => {}) => {
    queues.push(...(await open({ run, giveUp })));
    return queues;
  };

  test("one job at a time for a pull request, while others go ahead", async () => {
    const [running, overlaps, done] = [new Set(), [], []];
    const [first] = await start(async ({ work: { number } }) => {
      if (running.has(number)) overlaps.push(number);
      running.add(number);
      await (number === 1 ? until(() => done.includes(2)).then(() => sleep(30)) : undefined);
      running.delete(number);
      done.push(number);
    });
    for (const number of [1, 1, 1, 2]) await first.add(jobFor(number));
    await until(() => done.length === 4);
    expect({ done, overlaps }).toEqual({ done: [2, 1, 1, 1], overlaps: [] });
  });

  test("retries are bounded, and bad input gets none", async () => {
    const [attempts, givenUp] = [[], []];
    const [first] = await start(
      async ({ work: { number } }) => {
        attempts.push(number);
        throw number === 1 ? new Error("outage") : new CouldNotRun("bad input");
      },
      async (_job, error) => void givenUp.push(error.message),
    );
    await first.add(jobFor(1));
    await first.add(jobFor(2));
    await until(() => givenUp.length === 2);
    expect([attempts.sort(), givenUp.sort()]).toEqual([
      [1, 1, 1, 2],
      ["bad input", "outage"],
    ]);
  });

  test("a job whose failure cannot be reported is kept until it can", async () => {
    let attempts = 0;
    const reported = [];
    const [first] = await start(
      async () => Promise.reject(new Error(`attempt ${++attempts}`)),
      async (_job, error) => (attempts < 5 ? Promise.reject(error) : void reported.push(error.message)),
    );
    await first.add(jobFor(1));
    await until(() => reported.length > 0);
    expect(reported).toEqual(["attempt 5"]);
  });

  test("a job with an id runs once, whoever adds it and even after it has finished", async () => {
    const done = [];
    const workers = await start(async ({ work }) => void done.push(work.number));
    await Promise.all(workers.map((worker) => worker.add(jobFor(1), "sweep 5 acme/shop")));
    await until(() => done.length > 0);
    await workers.at(-1).add(jobFor(1), "sweep 5 acme/shop");
    await workers.at(-1).add(jobFor(2));
    await until(() => done.includes(2));
    expect(done).toEqual([1, 2]);
  });
}

describe("in one process", () => behavesAsAQueue(async (handler) => [memoryQueue(handler, OPTIONS)]));

test("an unreachable Redis is a clear error", async () => {
  const nowhere = `redis://127.0.0.1:${await freePort()}`;
  await expect(redisQueue({}, { ...OPTIONS, name: "test", url: nowhere })).rejects.toThrow(/ECONNREFUSED.*REDIS_URL/);
});

withRedis("on Redis, with two workers", () => {
  behavesAsAQueue((handler) => {
    const options = { ...OPTIONS, url, name: `test-${uniqueId()}` };
    return Promise.all([redisQueue(handler, options), redisQueue(handler, options)]);
  });

  test("a job of another version is reported, not run", async () => {
    const [ran, errors] = [[], []];
    const options = { ...OPTIONS, url, name: `test-${uniqueId()}`, onError: ({ message }) => errors.push(message) };
    queues.push(await redisQueue({ run: async (job) => ran.push(job) }, options));
    await queues[0].add({ ...jobFor(1), version: 2 });
    await until(() => errors.length > 0);
    expect({ ran, errors }).toEqual({ ran: [], errors: [expect.stringContaining("Upgrade every worker")] });
  });

  test("a worker killed in mid-job loses nothing", async () => {
    const github = await openGitHub();
    const env = { REDIS_URL: url, APP_ID: uniqueId(), PLAN_CRITIC_LEASE_SECONDS: "2", PLAN_CRITIC_CONCURRENCY: "1" };
    const doomed = await openApp(github, env);
    await until(() => doomed.logs.some(({ work }) => work === "backlog"));
    const [running, waiting] = [github.openPull(FLAWED), github.openPull(SOUND)];
    // The survey at the next start would find both, and so hide a job that was lost.
    const held = hold(github, "issues/create-comment");
    const holding = github.intercept;
    github.intercept = (id) => (id === "apps/list-installations" ? "422" : holding(id));
    await doomed.send("pull_request", github.pullEvent(running));
    await doomed.send("pull_request", github.pullEvent(waiting));
    await until(() => held.reached);
    await doomed.stop("SIGKILL");
    held.release("dropped");

    await openApp(github, env);
    await until(() => github.checkRuns.filter(({ conclusion }) => conclusion).length === 2);
    expect([github.check(running.head.sha), github.check(waiting.head.sha)]).toEqual(["failure", "success"]);
    expect([github.checkRuns.length, github.botComments(running).length, github.threads(running).length]).toEqual([
      2, 1, 1,
    ]);
  });

  test("each slot of the schedule sweeps a repository once", async () => {
    const github = await openGitHub();
    const slotMs = 1800;
    const env = { REDIS_URL: url, APP_ID: uniqueId(), PLAN_CRITIC_SWEEP_HOURS: String(slotMs / 3_600_000) };
    const workers = await Promise.all([openApp(github, env), openApp(github, env)]);
    const slots = () =>
      workers.flatMap(({ logs }) => logs.filter(({ work }) => work === "sweep").map(({ slot }) => slot));
    await until(() => slots().length >= 4);
    expect(new Set(slots()).size).toBe(slots().length);
  });
});
