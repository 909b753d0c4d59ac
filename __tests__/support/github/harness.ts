import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect } from "@jest/globals";
import { Octokit } from "@octokit/rest";
import { readOperator } from "../../../src/config/operator.js";
import { findingId } from "../../../src/core/finding.js";
import { handleEvent } from "../../../src/github/action-events.js";
import { viewerLogin, withRetries } from "../../../src/github/client.js";
import { commitStatus } from "../../../src/github/commit-status.js";
import { dist, runBundle } from "../bundle.js";
import { scratchFolder } from "../repo.js";
import { startApp } from "./app.js";
import { FILES, PLAN } from "./plans.js";
import { startGitHub } from "./server.js";
import { OWNER, REPO } from "./world.js";

const running = [];
const apps = [];
afterEach(async () => {
  await Promise.all(apps.splice(0).map((app) => app.stop("SIGKILL")));
  const stopped = running.splice(0);
  await Promise.all(stopped.map((github) => github.close()));
  expect(stopped.flatMap(({ violations }) => violations)).toEqual([]);
});

/** A stand-in that stops when the test ends, and fails the test if a request broke GitHub's contract. */
export async function openGitHub(files = {}, options?) {
  running.push(await startGitHub(scratchFolder(), { ...FILES, ...files }, options));
  return running.at(-1);
}

/** The App's bundle as a process, which is killed when the test ends. */
export async function openApp(github, env?) {
  const scratch = scratchFolder();
  apps.push({ ...(await startApp(dist, github, scratch, env)), scratch });
  return apps.at(-1);
}

/** Makes the next call of an operation wait. `reached` tells when it has arrived. */
export function hold(github, operation) {
  const held = { reached: false, release: () => {} };
  github.intercept = (id) => {
    if (id !== operation || held.reached) return undefined;
    held.reached = true;
    return new Promise((resolve) => {
      held.release = resolve;
    });
  };
  return held;
}

/** Runs `deed` just before the first call of an operation. */
export function justBefore(github, operation, deed) {
  github.intercept = async (id) => {
    if (id !== operation) return;
    github.intercept = () => undefined;
    await deed();
  };
}

/** Fails the first call of the operation that comes at `position`, and gives the way to ask which that was. */
export function failOnce(github, position, fault) {
  const seen = [];
  github.intercept = (id) => {
    if (seen.includes(id)) return undefined;
    return seen.push(id) === position + 1 ? fault : undefined;
  };
  return () => seen[position];
}

/** The id of the finding that the flawed plan gets. */
export const FLAW = findingId(PLAN, "claim/path", "src/basket.ts");

export function hostFor(github, { token = "write-token", env = {} } = {}) {
  const operator = readOperator({ ...github.env, GITHUB_TOKEN: token, ...env }, true);
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const api = withRetries(new Octokit({ auth: token, baseUrl: operator.github.apiUrl, log: quiet }));
  const warnings = [];
  const repo = { owner: OWNER, repo: REPO };
  const warn = (message) => warnings.push(message);
  return { api, repo, operator, token: async () => token, login: viewerLogin(api), progress() {}, warn, warnings };
}

/** Handles an event as the Action does, but in this process. */
export async function deliver(github, name, payload, options?) {
  const host = hostFor(github, options);
  return { ...(await handleEvent(host, commitStatus(host), name, payload)), warnings: host.warnings };
}

export const review = (github, pull, options?) => deliver(github, "pull_request", github.pullEvent(pull), options);

export const command = (github, target, login, body) =>
  deliver(github, "issue_comment", github.say(target, login, body));

/** Runs the Action's bundle as a runner would. */
export async function runAction(github, name, payload, { token = "write-token", env = {} } = {}) {
  const folder = scratchFolder();
  const file = (base, text = "") => {
    writeFileSync(join(folder, base), text);
    return join(folder, base);
  };
  const files = { GITHUB_OUTPUT: file("output"), GITHUB_STEP_SUMMARY: file("summary") };
  const result = await runBundle("action.js", [], {
    cwd: folder,
    env: {
      ...github.env,
      ...files,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: file("event.json", JSON.stringify(payload)),
      GITHUB_REPOSITORY: `${OWNER}/${REPO}`,
      GITHUB_RUN_ID: "1",
      RUNNER_TEMP: folder,
      "INPUT_GITHUB-TOKEN": token,
      INPUT_OFFLINE: "true",
      ...env,
    },
  });
  const outputs = [...readFileSync(files.GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)<<\S+\n(.*)$/gm)];
  return {
    ...result,
    outputs: Object.fromEntries(outputs.map(([, key, value]) => [key, value])),
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"),
  };
}
