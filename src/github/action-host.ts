import * as core from "@actions/core";
import { context, getOctokit } from "@actions/github";
import { readOperator } from "../config/operator.js";
import { CouldNotRun } from "../core/errors.js";
import { viewerLogin, withRetries } from "./client.js";
import { commitStatus } from "./commit-status.js";
import { type Host, repositoryUrl } from "./host.js";

const INPUTS = {
  "github-token": "GITHUB_TOKEN",
  model: "PLAN_CRITIC_MODEL",
  "openai-api-key": "OPENAI_API_KEY",
  "openai-base-url": "OPENAI_BASE_URL",
  "allow-hosts": "PLAN_CRITIC_ALLOW_HOSTS",
};

/** The repository and its check, as the Action's inputs and the runner's environment give them. */
export function openActionHost(output: Pick<Host, "progress" | "warn">) {
  const env = { ...process.env };
  for (const [input, variable] of Object.entries(INPUTS)) env[variable] = core.getInput(input) || env[variable];
  const offline = core.getInput("offline") || "false";
  const operator = readOperator(env, offline.toLowerCase() !== "false");
  const { token, apiUrl } = operator.github;
  if (!token) throw new CouldNotRun("There is no GitHub token. Leave out the github-token input, or give it one.");

  const api = withRetries(getOctokit(token, { baseUrl: apiUrl }));
  const host: Host = {
    api,
    repo: context.repo,
    operator,
    token: async () => token,
    login: viewerLogin(api),
    inputError: /^(true|false)$/i.test(offline)
      ? undefined
      : new CouldNotRun(`The Action's offline input is "${offline}". Set it to true or false.`),
    scratch: env.RUNNER_TEMP,
    ...output,
  };
  const runUrl = context.runId ? `${repositoryUrl(host)}/actions/runs/${context.runId}` : undefined;
  return { host, check: commitStatus(host, runUrl) };
}
