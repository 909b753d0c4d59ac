// People and runs act in a random order, one request at a time. Only the critic and git are stubbed.
import { afterEach, beforeEach, expect, jest, test } from "@jest/globals";
import fc from "fast-check";
import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { readOperator } from "../../src/config/operator.js";
import { findingId } from "../../src/core/finding.js";
import { concludePlan, concludeReport, unreviewed } from "../../src/core/verdict.js";
import { APP_TOKEN } from "../support/github/operations.js";
import { simulate } from "../support/github/simulation.js";
import { INSTALLATION, OWNER, REPO } from "../support/github/world.js";

const PLAN = "plans/a.md";
const SETTINGS = ".github/plan-critic.yml";
/** A plan is the list of its mistakes. */
const VERSIONS = [["x"], ["x"], ["x", "y"], [], null];
const FAULTS = ["500", "rate", "422", "dropped", "lost"];
const idOf = (subject) => findingId(PLAN, "claim/path", subject);
const tick = () => new Promise((resolve) => setImmediate(resolve));

let github;
let readsAgain;

const mistakesAt = (head, tip) => (github.git.trees.get(tip)[SETTINGS] ? null : github.git.trees.get(head)[PLAN]);

jest.unstable_mockModule("node:timers/promises", () => ({ setTimeout: async () => {}, setImmediate: tick }));
jest.unstable_mockModule("../../src/github/sweep.js", () => ({ sweep: undefined }));
jest.unstable_mockModule("../../src/github/remote.js", () => ({
  listRefs: async (_host, pattern) =>
    [...github.git.refs].flatMap(([ref, commit]) => (ref.startsWith(pattern.replace("*", "")) ? { ref, commit } : [])),
}));
const inputs = await import("../../src/github/inputs.js");
jest.unstable_mockModule("../../src/github/inputs.js", () => ({
  ...inputs,
  sameInputs: (a, b) => !readsAgain || inputs.sameInputs(a, b),
}));
const { grantWaivers } = await import("../../src/github/waivers.js");
jest.unstable_mockModule("../../src/github/assess.js", () => ({
  async assess(_host, { head, base, pull, waivers }) {
    const granted = grantWaivers(waivers, DEFAULT_SETTINGS, pull.author);
    const findings = mistakesAt(head, github.git.refs.get(base.tip) ?? base.tip)?.map((subject) => {
      const waived = granted.find(({ id }) => id === idOf(subject));
      const facts = { rule: "claim/path", line: 1, severity: "major", status: "REFUTED", receipts: [], by: "code" };
      return { ...facts, id: idOf(subject), subject, message: subject, blocking: !waived, waived };
    });
    const report = concludeReport(findings ? [concludePlan({ ...unreviewed(PLAN, "plan"), findings })] : []);
    return {
      report,
      settings: DEFAULT_SETTINGS,
      files: new Map(),
      anchors: new Map([[PLAN, [{ start: 1, length: 1 }]]]),
    };
  },
}));
const { handleEvent } = await import("../../src/github/action-events.js");
const { viewerLogin, withRetries } = await import("../../src/github/client.js");
const { commitStatus } = await import("../../src/github/commit-status.js");
const { JobRunner } = await import("../../src/server/job-runner.js");
const { memoryQueue } = await import("../../src/server/memory-queue.js");
const { isWorthRetrying } = await import("../../src/server/queue.js");
const { runReviewJob } = await import("../../src/server/review-job.js");
const { listen } = await import("../../src/server/webhooks.js");

beforeEach(() => {
  readsAgain = true;
  jest.useFakeTimers({ doNotFake: ["setImmediate", "nextTick", "performance"] });
});
afterEach(() => jest.useRealTimers());

function hostFor(caller, token) {
  const api = withRetries(github.clientFor(caller, token));
  const operator = readOperator({ GITHUB_SERVER_URL: github.url }, true);
  return { api, repo: { owner: OWNER, repo: REPO }, operator, login: viewerLogin(api), progress() {}, warn() {} };
}

/** Each event is a job of its own. One that fails or loses its runner is run again, as a person would. */
function action(relayed) {
  function start(name, payload) {
    const again = () => start(name, payload);
    const host = hostFor({ again }, "write-token");
    handleEvent(host, commitStatus(host), name, payload).catch(again);
  }
  return {
    send: (name, payload) =>
      relayed && name === "pull_request"
        ? start("workflow_run", github.relayEvent(payload.pull_request))
        : start(name, payload),
    restart(pick) {
      const { caller } = pick(github.waiting) ?? {};
      github.waiting = github.waiting.filter((request) => request.caller !== caller);
      caller?.again();
    },
  };
}

/** A restart loses the queue, the running jobs and the next webhook. */
function app() {
  let handlers;
  let queue;
  let down = false;
  let deliveries = 0;
  const place = { installation: INSTALLATION, owner: OWNER, repo: REPO };
  const installations = {
    hostFor: async () => ({ ...hostFor({}, APP_TOKEN), willRetry: isWorthRetrying }),
    places: () => [place],
  };
  const review = async (job) => runReviewJob(job, await installations.hostFor(), 1);
  function start() {
    const runner = new JobRunner(installations, 1, review, (job) => queue.add(job), { info() {}, error() {} });
    queue = memoryQueue(runner, { concurrency: 4, retryMs: 0, onError() {} });
    handlers = new Map();
    listen({ on: (names, handler) => [names].flat().map((name) => handlers.set(name, handler)) }, queue.add);
    queue.add({ version: 1, survey: "backlog" });
    down = false;
  }
  start();
  return {
    send: (name, payload) =>
      down ? start() : handlers.get(`${name}.${payload.action}`)({ id: `d${++deliveries}`, payload }),
    restart() {
      queue.close();
      github.waiting = [];
      down = true;
    },
    resume: () => down && start(),
  };
}

const openPulls = () => github.pulls.filter(({ state }) => state === "open");
const waiverComments = () => github.comments.filter(({ body }) => body.startsWith("/critic waive"));
const moveTo = (pull, commit) => {
  const before = pull.head.sha;
  pull.head.sha = commit;
  github.git.setRef(`refs/pull/${pull.number}/head`, commit);
  return ["pull_request", { ...github.pullEvent(pull, "synchronize"), before }];
};

/** Each gives its event, or nothing if it cannot be done now. */
const DEEDS = {
  push: (pull, pick) => ["pull_request", github.push(pull, { [PLAN]: pick(VERSIONS) })],
  forcePush: (pull, pick) => moveTo(pull, pick(github.pulls).first),
  waive: (pull, pick) => [
    "issue_comment",
    github.say(pull, pick(["maintainer", "admin"]), `/critic waive ${idOf(pick(["x", "x", "y"]))} agreed`),
  ],
  deleteWaiver: (_pull, pick, comment = pick(waiverComments())) =>
    comment && ["issue_comment", github.remove({ comment })],
  editWaiver: (_pull, pick, comment = pick(waiverComments())) =>
    comment && ["issue_comment", github.edit({ comment }, `${comment.body}, or not`)],
  dismissWaiver(pull) {
    const [comment, ...more] = waiverComments().filter(({ user }) => user.login === "maintainer");
    if (!comment || more.length > 0 || comment.number !== pull.number) return undefined;
    github.access.maintainer = "read";
    return ["issue_comment", github.remove({ comment })];
  },
  rerun: (pull) => ["issue_comment", github.say(pull, "admin", "/critic rerun")],
  retarget: (pull) => ["pull_request", github.retarget(pull, pull.base.ref === "main" ? "lenient" : "main")],
  openTwin(pull, pick) {
    const twin = github.openPull({}, { head: pull.head.sha, base: pick(["main", "lenient"]) });
    return ["pull_request", github.pullEvent(Object.assign(twin, { first: twin.head.sha }))];
  },
  close(pull) {
    if (openPulls().length === 1) return undefined;
    if (pull.group) github.git.refs.delete(pull.group.head_ref);
    return ["pull_request", github.closePull(pull)];
  },
  enqueue(pull) {
    const event = github.enqueue(pull, github.git.trees.get(pull.head.sha));
    pull.group = event.merge_group;
    return ["merge_group", event];
  },
};

/** What a fresh review of a pull request would find at a commit, worked out without the code under test. */
function blockersOf(pull, head = pull.head.sha, tip = github.branches[pull.base.ref]) {
  const waives = (subject) => (comment) =>
    comment.number === pull.number &&
    comment.body.includes(idOf(subject)) &&
    !comment.edited &&
    github.access[comment.user.login] !== "read";
  return (mistakesAt(head, tip) ?? []).filter((subject) => !waiverComments().some(waives(subject)));
}

const stateOf = (blockers) => (blockers.length > 0 ? "failure" : "success");

/** For each open pull request and merge group: its commit, and what its check should say. */
const trueChecks = () =>
  openPulls().flatMap((pull) => {
    const twins = openPulls().filter(({ head }) => head.sha === pull.head.sha);
    const own = { pull, commit: pull.head.sha, state: stateOf(twins.flatMap((twin) => blockersOf(twin))) };
    const { head_sha: commit, base_sha } = pull.group ?? {};
    return commit ? [own, { pull, commit, state: stateOf(blockersOf(pull, commit, base_sha)) }] : [own];
  });

function expectTrueComments(pull) {
  const blockers = blockersOf(pull);
  const summaries = github.botComments(pull).filter(({ body }) => body.startsWith("<!-- plan-critic:summary"));
  if (summaries.length > 0 || mistakesAt(pull.head.sha, github.branches[pull.base.ref])) {
    expect(summaries).toHaveLength(1);
    expect(summaries[0].body).toContain(`/commit/${pull.head.sha}`);
    expect(summaries[0].body).toContain(blockers.length > 0 ? "REQUEST-REVISION" : "APPROVE");
  }
  const threads = github.threads(pull).map(({ body }) => JSON.parse(Buffer.from(body.split(" ")[3], "base64url")));
  expect(new Set(threads.map(({ id }) => id)).size).toBe(threads.length);
  const red = threads.filter(({ state }) => state.endsWith("blocking")).map(({ subject }) => subject);
  expect(red.sort()).toEqual(blockers);
}

async function play(openFront, deeds, seed) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];

  let faulty = true;
  /** Lets requests through until `writes` writes are made, and stalls the next: whole runs can then overtake it. */
  async function advance(writes = Number.POSITIVE_INFINITY) {
    for (let made = 0; ; ) {
      for (let turn = 0; turn < 3 && (turn === 0 || github.waiting.every(({ stalled }) => stalled)); turn++) {
        jest.advanceTimersByTime(1);
        await tick();
      }
      const request = pick(github.waiting.filter(({ stalled }) => !stalled || random() < 0.02)) ?? pick(github.waiting);
      if (!request) return;
      if (request.writes && made++ >= writes) {
        request.stalled = true;
        return;
      }
      github.waiting.splice(github.waiting.indexOf(request), 1);
      const fault = faulty && !request.caller.failed && random() < 0.01 ? pick(FAULTS) : undefined;
      request.caller.failed ||= fault;
      request.go(fault);
    }
  }

  github = simulate();
  github.commitTo("lenient", { [SETTINGS]: 'ignore: ["**"]\n' });
  const front = openFront(pick);
  const first = github.openPull({ [PLAN]: ["x"] });
  first.first = first.head.sha;
  front.send("pull_request", github.pullEvent(first));
  for (const [deed, writes] of deeds) {
    await advance(writes);
    const event = deed === "restart" ? void front.restart(pick) : DEEDS[deed](pick(openPulls()), pick);
    if (event) front.send(...event);
  }
  front.resume?.();
  await advance();

  // A call that is refused may leave an error, which says to comment /critic rerun.
  const failed = trueChecks().filter(({ commit }) => github.check(commit) === "error");
  for (const { pull } of failed) front.send(...DEEDS.rerun(pull));
  faulty = false;
  await advance();

  expect(trueChecks().map(({ commit }) => github.check(commit))).toEqual(trueChecks().map(({ state }) => state));
  for (const pull of openPulls()) expectTrueComments(pull);
  expect(github.violations).toEqual([]);
}

const deed = fc.constantFrom(...Object.keys(DEEDS), "waive", "waive", "deleteWaiver", "openTwin", "restart");
const story = fc.array(fc.tuple(deed, fc.nat({ max: 6 })), { minLength: 3, maxLength: 8 });
const property = (front, stories = story) =>
  fc.asyncProperty(stories, fc.integer({ min: 1, max: 2_000_000_000 }), (deeds, seed) => play(front, deeds, seed));
// PLAN_CRITIC_RACES asks for more stories.
const RUNS = { seed: 12, numRuns: Number(process.env.PLAN_CRITIC_RACES ?? 40), endOnFailure: true, unbiased: true };

const FRONTS = [
  ["Action", (pick) => action(pick([true, false]))],
  ["App", app],
];

test.each(FRONTS)(
  "%s: once things are quiet, the check and the comments are what a fresh review says",
  (_name, front) => fc.assert(property(front), RUNS),
  RUNS.numRuns * 5000,
);

/** Stories that longer runs have found. */
const FOUND = [
  ["App", "deleteWaiver:0 dismissWaiver:4 forcePush:5 openTwin:6 waive:0 push:3", 247681319],
  ["App", "forcePush:4 rerun:3 push:5 close:6 dismissWaiver:6 restart:3 forcePush:5", 746429951],
  ["Action", "waive:2 deleteWaiver:5 restart:3 retarget:0 rerun:6 deleteWaiver:2 deleteWaiver:6", 1863361353],
  ["Action", "waive:2 waive:2 retarget:2 push:2", 359014170],
];

test.each(FOUND)("%s: so they are after %s", (name, text, seed) => {
  const deeds = text.split(" ").map((step) => [step.split(":")[0], Number(step.split(":")[1])]);
  return play(new Map(FRONTS).get(name), deeds, seed);
});

test.each(FRONTS)("%s: that does not hold for runs that take their inputs to have held still", async (_name, front) => {
  readsAgain = false;
  // The App has one job at a time for a pull request, so it takes two of them to make a race.
  const twins = fc.nat({ max: 4 }).map((writes) => [
    ["retarget", 9],
    ["openTwin", writes],
  ]);
  const { failed, errorInstance } = await fc.check(property(front, twins), { ...RUNS, numRuns: 300 });
  expect([failed, errorInstance?.matcherResult?.pass]).toEqual([true, false]);
});
