import { context, getInput, getOctokit, setSecret } from "./actions.js";
import { CouldNotRun, readOperator } from "./start.js";
import { handleEvent } from "./with-mdast.js";
import { failJob, finishJob, log, warn } from "./with-actions.js";
import { commitStatus, concludedOnCancel, repositoryUrl, siteAt, viewerLogin, withRetries } from "./extras.js";
// src/action.ts
const INPUTS = {
	"github-token": "GITHUB_TOKEN",
	model: "PLAN_CRITIC_MODEL",
	"openai-api-key": "OPENAI_API_KEY",
	"openai-base-url": "OPENAI_BASE_URL",
	"allow-hosts": "PLAN_CRITIC_ALLOW_HOSTS"
};
async function main() {
	const env = { ...process.env };
	for (const [input, variable] of Object.entries(INPUTS)) env[variable] = getInput(input) || env[variable];
	const offline = getInput("offline") || "false";
	const operator = readOperator(env, offline.toLowerCase() !== "false");
	const { token, apiUrl } = operator.github;
	if (!token) throw new CouldNotRun("There is no GitHub token. Leave out the github-token input, or give it one.");
	if (operator.model?.apiKey) setSecret(operator.model.apiKey);
	const api = withRetries(getOctokit(token, { baseUrl: apiUrl }));
	let warned = false;
	const host = {
		api,
		repo: context.repo,
		operator,
		token: async () => token,
		login: viewerLogin(api),
		inputError: /^(true|false)$/i.test(offline) ? void 0 : new CouldNotRun(`The Action's offline input is "${offline}". Set it to true or false.`),
		scratch: env.RUNNER_TEMP,
		progress: log,
		warn(message) {
			warned = true;
			warn(message);
		}
	};
	const runUrl = context.runId ? `${repositoryUrl(host)}/actions/runs/${context.runId}` : void 0;
	const check = concludedOnCancel(commitStatus(host, runUrl));
	const result = await handleEvent(host, check, context.eventName, context.payload);
	if (result) await finishJob(result, siteAt(host, result.commit), warned);
	else log("This event calls for no review");
}
const stalled = () => failJob(new CouldNotRun("The review stalled. Run the job again."));
process.once("beforeExit", stalled);
main().catch(failJob).finally(() => process.off("beforeExit", stalled));
export {};
