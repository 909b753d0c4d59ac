import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  ID_MEMORY_SECONDS,
  attempt,
  isWorthRetrying,
  laneOf
} from "./chunk-5CTUIWCS.js";
import {
  LOG_FORMAT,
  Probot,
  ProbotOctokit,
  externalId,
  workOfRun
} from "./chunk-HSMBJWGJ.js";
import {
  VERSION
} from "./chunk-KTPUZQFU.js";
import {
  annotationsOf,
  gateMergeGroup,
  obey,
  replyWithFailure,
  sweep
} from "./chunk-MQXOSGB5.js";
import "./chunk-DRJ2XM37.js";
import {
  CHECK_NAME,
  Conversation,
  PAGE_SIZE,
  concludeCheck,
  failedReport,
  gatePull,
  getPull,
  listOpenPulls,
  reportFailure,
  siteAt,
  withRetries
} from "./chunk-WUDDVY5I.js";
import {
  explain
} from "./chunk-MBDXJ3JQ.js";
import "./chunk-AKAWTLHC.js";
import "./chunk-GIISCDN5.js";
import "./chunk-4OU25NH6.js";
import "./chunk-7CQARSNY.js";
import "./chunk-II6TZHVC.js";
import "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import {
  headline,
  renderMarkdown
} from "./chunk-WCENMG5P.js";
import {
  pLimit
} from "./chunk-XJNURUMJ.js";
import "./chunk-BSUAEN5A.js";
import "./chunk-5KKJO2V5.js";
import "./chunk-65R6I7LR.js";
import "./chunk-P5AFJV3F.js";
import "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/server/server.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/server/front-thread.ts
import { once } from "node:events";
import { Worker } from "node:worker_threads";
async function startFront(script, config, queue, lull) {
  const { secret, host, port, logLevel } = config;
  const thread = new Worker(script, { workerData: { secret, host, port, logLevel } });
  const send = (reply) => thread.postMessage(reply);
  thread.on("message", (message) => {
    if (message === "listening") return;
    const { id, job } = message;
    if (job) lull.disturb();
    (job ? queue.add(job) : queue.ping()).then(
      () => send({ id }),
      (error) => send({ id, failure: describeError(error) })
    );
  });
  await once(thread, "message");
  return () => {
    send("stop");
    return once(thread, "exit");
  };
}

// src/server/installations.ts
var Installations = class {
  constructor(app, shared) {
    this.app = app;
    this.shared = shared;
  }
  app;
  shared;
  appClient;
  login;
  async hostFor(job) {
    const { planReader, ...shared } = this.shared;
    const api = withRetries(await this.app.auth(job.installation));
    const log = this.app.log.child({ lane: laneOf(job) });
    return {
      api,
      repo: { owner: job.owner, repo: job.repo },
      ...shared,
      token: async () => (await api.auth({ type: "installation" })).token,
      login: () => this.botLogin(),
      willRetry: isWorthRetrying,
      readPlan: planReader(),
      progress: (message) => log.debug(message),
      warn: (message) => log.warn(message)
    };
  }
  /** Every repository that can be written to. One installation's trouble does not hide the others. */
  async *places(only) {
    const app = await this.asApp();
    for (const { id, suspended_at } of await app.paginate(app.rest.apps.listInstallations, { per_page: PAGE_SIZE })) {
      if (suspended_at || only !== void 0 && id !== only) continue;
      const api = withRetries(await this.app.auth(id));
      const repositories = await api.paginate(api.rest.apps.listReposAccessibleToInstallation, { per_page: PAGE_SIZE }).catch((error) => this.app.log.error({ installation: id }, explain(error)));
      for (const { archived, owner, name } of repositories ?? []) {
        if (!archived) yield { installation: id, owner: owner.login, repo: name };
      }
    }
  }
  async asApp() {
    const client = await this.app.auth();
    this.appClient ??= withRetries(client);
    return this.appClient;
  }
  async botLogin() {
    this.login ??= `${(await (await this.asApp()).rest.apps.getAuthenticated()).data?.slug}[bot]`;
    return this.login;
  }
};

// src/server/check-run.ts
var MOST_ANNOTATIONS = 50;
var SUMMARY_BYTES = 65535;
var RERUN_BUTTON = { label: "Rerun", description: "Review the plans again", identifier: "rerun" };
var CONCLUSIONS = { APPROVE: "success", "REQUEST-REVISION": "failure", "COULD-NOT-RUN": "action_required" };
var CheckRun = class {
  /** Without a `delivery`, as in a survey, any earlier review of the same subject counts as its answer. */
  constructor(host, appId, delivery) {
    this.host = host;
    this.appId = appId;
    this.delivery = delivery;
  }
  host;
  appId;
  delivery;
  newest = /* @__PURE__ */ new Map();
  async hasAnswered(subject) {
    const run = await this.newestRun(subject.head);
    if (run?.conclusion !== "success" && run?.conclusion !== "failure") return false;
    return `${run.external_id} `.startsWith(`${externalId(subject, this.delivery)} `);
  }
  async begin(subject) {
    const commit = subject.head;
    if (await this.openRun(commit)) return;
    this.newest.delete(commit);
    const { api, repo } = this.host;
    const run = { name: CHECK_NAME, head_sha: commit, external_id: externalId(subject, this.delivery) };
    this.newest.set(commit, (await api.rest.checks.create({ ...repo, ...run, status: "in_progress" })).data);
  }
  async conclude(subject, report, url) {
    const commit = subject.head;
    const { api, repo } = this.host;
    const run = await this.openRun(commit);
    const result = {
      ...repo,
      status: "completed",
      conclusion: CONCLUSIONS[report.verdict],
      external_id: externalId(subject, this.delivery),
      details_url: url ?? `${siteAt(this.host, commit).url}/commit/${commit}`,
      output: this.outputOf(commit, report),
      actions: [RERUN_BUTTON]
    };
    this.newest.delete(commit);
    if (run) await api.rest.checks.update({ ...result, check_run_id: run.id });
    else await api.rest.checks.create({ ...result, name: CHECK_NAME, head_sha: commit });
  }
  /** Closes a run that an earlier attempt left open on a commit that no longer needs it. */
  async cancel(commit) {
    const run = await this.openRun(commit);
    const { api, repo } = this.host;
    if (run)
      await api.rest.checks.update({ ...repo, check_run_id: run.id, status: "completed", conclusion: "cancelled" });
  }
  outputOf(commit, report) {
    const render = (limit) => renderMarkdown(report, { site: siteAt(this.host, commit), limit });
    const full = render(SUMMARY_BYTES);
    const annotations = annotationsOf(report).slice(0, MOST_ANNOTATIONS);
    return {
      title: headline(report),
      summary: Buffer.byteLength(full) <= SUMMARY_BYTES ? full : render(SUMMARY_BYTES / 3),
      annotations: annotations.map(({ path, line, blocking, title, message }) => ({
        path,
        start_line: line,
        end_line: line,
        annotation_level: blocking ? "failure" : "warning",
        title,
        message
      }))
    };
  }
  async openRun(commit) {
    const run = await this.newestRun(commit);
    return run?.status === "completed" ? void 0 : run;
  }
  async newestRun(commit) {
    if (!this.newest.has(commit)) {
      const { api, repo } = this.host;
      const { data } = await api.rest.checks.listForRef({
        ...repo,
        ref: commit,
        check_name: CHECK_NAME,
        app_id: this.appId
      });
      this.newest.set(commit, data.check_runs.toSorted((a, b) => b.id - a.id)[0]);
    }
    return this.newest.get(commit);
  }
};

// src/server/job-runner.ts
var JobRunner = class {
  constructor(installations, appId, enqueue, log) {
    this.installations = installations;
    this.appId = appId;
    this.enqueue = enqueue;
    this.log = log;
  }
  installations;
  appId;
  enqueue;
  log;
  async run(job) {
    if ("survey" in job) return this.survey(job);
    const started = performance.now();
    const host = await this.installations.hostFor(job);
    const gated = await this.work(job, host, new CheckRun(host, this.appId, job.delivery));
    const outcome = { commit: gated?.commit, verdict: gated?.report.verdict, posted: gated?.posted };
    const ms = Math.round(performance.now() - started);
    this.log.info({ lane: laneOf(job), work: job.work.kind, slot: job.slot, ...outcome, ms }, "Job done");
    if (gated?.posted === false)
      host.warn("The result could not be posted. Check the App's permissions against app.yml.");
  }
  async giveUp(job, error) {
    const lane = laneOf(job);
    this.log.error({ lane, cause: explain(error) }, "Job failed");
    if ("survey" in job) return;
    await this.concludeFailed(job, error).catch(
      (second) => this.log.error({ lane, cause: explain(second) }, "The failure could not be reported")
    );
  }
  async work(job, host, check) {
    const { work } = job;
    switch (work.kind) {
      case "pull":
        return reviewPull(host, check, work, job.requested);
      case "group":
        return await check.hasAnswered(work) ? void 0 : gateMergeGroup(host, check, work);
      case "comment":
        return obey(host, work, check);
      case "sweep":
        return sweep(host);
      case "suite": {
        const found = workOfRun((await check.newestRun(work.head))?.external_id, work.head);
        if (found) await this.enqueue({ ...job, work: found });
        else await this.queueUnanswered(job, host, check, work.head);
        return void 0;
      }
      case "backlog":
        await this.queueUnanswered(job, host, check);
        return void 0;
    }
  }
  async queueUnanswered(job, host, check, onlyAt) {
    for (const pull of await listOpenPulls(host)) {
      if (onlyAt && pull.head !== onlyAt || await check.hasAnswered(pull)) continue;
      await this.enqueue({ ...job, work: { kind: "pull", number: pull.number, head: pull.head } });
    }
  }
  async survey({ survey: kind, slot, installation }) {
    for await (const place of this.installations.places(installation)) {
      const id = slot === void 0 ? void 0 : `${kind} ${slot} ${place.owner}/${place.repo}`;
      await this.enqueue({ version: 1, ...place, work: { kind }, slot }, id);
    }
  }
  async concludeFailed(job, error) {
    const { work } = job;
    const host = await this.installations.hostFor(job);
    const check = new CheckRun(host, this.appId, job.delivery);
    const report = failedReport(error);
    if (work.kind === "group") await concludeCheck(check, work, report);
    if (work.kind === "comment" && work.issue) return replyWithFailure(host, work, error);
    if (work.kind !== "pull" && work.kind !== "comment") return;
    const pull = await getPull(host, work.number).catch(() => void 0);
    if (work.kind === "pull" && pull && pull.head !== work.head) return check.cancel(work.head);
    const subject = work.kind === "pull" ? work : pull;
    if (!subject || work.kind === "comment" && !await check.openRun(subject.head)) return;
    const url = pull && await reportFailure(new Conversation(host, work.number), pull, error);
    await concludeCheck(check, pull ?? subject, report, url);
  }
};
async function reviewPull(host, check, work, requested = false) {
  const pull = await getPull(host, work.number);
  const replaced = pull.head !== work.head;
  if (pull.open && replaced && pull.head === work.before) throw new Error("GitHub does not show the push yet");
  if (!pull.open || replaced) await check.cancel(work.head);
  if (!pull.open || replaced && !requested || await check.hasAnswered(pull)) return void 0;
  return gatePull(host, check, pull, { requested });
}

// src/server/lull.ts
import { setTimeout as sleep } from "node:timers/promises";
var QUIET_MS = 100;
var LONGEST_WAIT_MS = 2e3;
var Lull = class {
  lastWebhook = Number.NEGATIVE_INFINITY;
  disturb() {
    this.lastWebhook = performance.now();
  }
  async reached() {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < Math.min(this.lastWebhook + QUIET_MS, deadline)) await sleep(QUIET_MS);
  }
};

// src/server/memory-queue.ts
function memoryQueue(handler, options) {
  const waiting = [];
  const running = /* @__PURE__ */ new Map();
  const ids = /* @__PURE__ */ new Set();
  let closed = false;
  function enqueue(entry) {
    waiting.push(entry);
    setImmediate(startNext);
  }
  function startNext() {
    if (closed || running.size >= options.concurrency) return;
    const index = waiting.findIndex(({ lane }) => !running.has(lane));
    const [entry] = index < 0 ? [] : waiting.splice(index, 1);
    if (entry) running.set(entry.lane, run(entry));
  }
  async function run(entry) {
    const pause = await attempt(handler, entry.job, entry.attempt, options);
    if (pause !== void 0) setTimeout(enqueue, pause, { ...entry, attempt: entry.attempt + 1 }).unref();
    running.delete(entry.lane);
    startNext();
  }
  return {
    async add(job, id) {
      if (id !== void 0) {
        if (ids.has(id)) return;
        ids.add(id);
        setTimeout(() => ids.delete(id), ID_MEMORY_SECONDS * 1e3).unref();
      }
      enqueue({ job, lane: laneOf(job), attempt: 1 });
    },
    async ping() {
    },
    async close() {
      closed = true;
      await Promise.all(running.values());
    }
  };
}

// src/server/plan-readers.ts
import { once as once2 } from "node:events";
import { Worker as Worker2 } from "node:worker_threads";
var THREAD_MEGABYTES = 1024;
var LARGE_PLAN = 1e5;
function planReaders(script) {
  const idle = [];
  async function read(path, text) {
    const worker = idle.pop() ?? new Worker2(script, { resourceLimits: { maxOldGenerationSizeMb: THREAD_MEGABYTES } });
    worker.postMessage({ path, text });
    const [answer] = await once2(worker, "message").catch((error) => {
      if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new CouldNotRun(`${path} could not be parsed (${describeError(error)}). Split it into smaller plans.`);
    });
    if (text.length > LARGE_PLAN) void worker.terminate();
    else idle.push(worker);
    if ("plan" in answer) return answer.plan;
    throw answer.badInput ? new CouldNotRun(answer.failure) : new Error(answer.failure);
  }
  return () => {
    const inTurn = pLimit(1);
    return (path, text) => inTurn(read, path, text);
  };
}

// src/server/schedule.ts
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function everySlot(intervalMs, tick) {
  const slotNow = () => Math.floor(Date.now() / intervalMs);
  let timer;
  function waitAfter(last) {
    timer = setTimeout(
      () => {
        const slot = slotNow();
        if (slot > last) tick(slot);
        waitAfter(Math.max(slot, last));
      },
      Math.min((last + 1) * intervalMs - Date.now(), LONGEST_TIMER_MS)
    );
  }
  waitAfter(slotNow());
  return () => clearTimeout(timer);
}

// src/server/server.ts
var Octokit = ProbotOctokit.defaults((options) => ({
  ...options,
  retry: { enabled: false },
  throttle: { enabled: false }
}));
async function startServer(config, scripts) {
  const { appId, privateKey, logLevel, operator } = config;
  const baseUrl = operator.github.apiUrl;
  const app = await new Probot({ appId, privateKey, baseUrl, Octokit, logLevel, ...LOG_FORMAT }).ready();
  const { log } = app;
  const onError = (error, message) => log.error({ cause: explain(error) }, message);
  const scratch = await mkdtemp(join(tmpdir(), "plan-critic-app-"));
  const removeClones = () => rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  try {
    const installations = new Installations(app, {
      operator,
      scratch,
      memoryKey: privateKey,
      planReader: planReaders(scripts.planWorker)
    });
    const runner = new JobRunner(installations, appId, (job, id) => queue.add(job, id), log);
    const lull = new Lull();
    const handler = {
      run: (job) => lull.reached().then(() => runner.run(job)),
      giveUp: (job, error) => runner.giveUp(job, error)
    };
    const queue = await openQueue(handler, { ...config, onError });
    const stopFront = await startFront(scripts.front, config, queue, lull);
    await queue.add({ version: 1, survey: "backlog" });
    const survey = (slot) => {
      for (const kind of ["backlog", "sweep"]) {
        queue.add({ version: 1, survey: kind, slot }, `${kind} ${slot}`).catch((error) => onError(error, "Survey lost"));
      }
    };
    const stopSchedule = config.sweepMs > 0 ? everySlot(config.sweepMs, survey) : void 0;
    log.info({ version: VERSION, port: config.port, queue: config.redisUrl ? "redis" : "memory" }, "Listening");
    return async () => {
      log.info("Stopping: running jobs may finish");
      stopSchedule?.();
      await Promise.race([stopFront().then(queue.close), sleep2(config.graceMs)]);
      await removeClones();
    };
  } catch (error) {
    await removeClones();
    throw error;
  }
}
async function openQueue(handler, options) {
  if (!options.redisUrl) return memoryQueue(handler, options);
  const { redisQueue } = await import("./redis-queue-KDOC7AG6.js");
  return redisQueue(handler, { ...options, url: options.redisUrl, name: `plan-critic-${options.appId}` });
}
export {
  startServer
};
