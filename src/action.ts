import * as core from "@actions/core";
import { context, getOctokit } from "@actions/github";
import { readOperator } from "./config/operator.js";
import { CouldNotRun } from "./core/errors.js";
import { handleEvent } from "./github/action-events.js";
import { failJob, finishJob, log, warn } from "./github/action-output.js";
import { concludedOnCancel } from "./github/cancellation.js";
import { viewerLogin, withRetries } from "./github/client.js";
import { commitStatus } from "./github/commit-status.js";
import { type Host, repositoryUrl, siteAt } from "./github/host.js";

const INPUTS = {
  "github-token": "GITHUB_TOKEN",
  model: "PLAN_CRITIC_MODEL",
  "openai-api-key": "OPENAI_API_KEY",
  "openai-base-url": "OPENAI_BASE_URL",
  "allow-hosts": "PLAN_CRITIC_ALLOW_HOSTS",
};

async function main(): Promise<void> {
  const env = { ...process.env };
  for (const [input, variable] of Object.entries(INPUTS)) env[variable] = core.getInput(input) || env[variable];
  const offline = core.getInput("offline") || "false";
  const operator = readOperator(env, offline.toLowerCase() !== "false");
  const { token, apiUrl } = operator.github;
  if (!token) throw new CouldNotRun("There is no GitHub token. Leave out the github-token input, or give it one.");
  if (operator.model?.apiKey) core.setSecret(operator.model.apiKey);

  const api = withRetries(getOctokit(token, { baseUrl: apiUrl }));
  let warned = false;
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
    progress: log,
    warn(message) {
      warned = true;
      warn(message);
    },
  };
  const runUrl = context.runId ? `${repositoryUrl(host)}/actions/runs/${context.runId}` : undefined;
  const check = concludedOnCancel(commitStatus(host, runUrl));
  const result = await handleEvent(host, check, context.eventName, context.payload);
  if (result) await finishJob(result, siteAt(host, result.commit), warned);
  else log("This event calls for no review");
}

// A run that stalls must not pass.
const stalled = () => failJob(new CouldNotRun("The review stalled. Run the job again."));
process.once("beforeExit", stalled);
void main()
  .catch(failJob)
  .finally(() => process.off("beforeExit", stalled));
