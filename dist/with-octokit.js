import { __exportAll } from "./rolldown-runtime.js";
import { CouldNotRun, VERSION } from "./start.js";
import { assess, gatePull, readInputs } from "./with-mdast.js";
import { commitStatus, explain, fullName, getPull, statusOf, viewerLogin, withNotes, withRetries } from "./extras.js";
import { Octokit } from "./octokit.js";
// src/commands/github-client.ts
var github_client_exports = __exportAll({ clientFor: () => clientFor });
const SILENT = {
	debug() {},
	info() {},
	warn() {},
	error() {}
};
const clientFor = ({ token, apiUrl }) => withRetries(new Octokit({
	auth: token,
	baseUrl: apiUrl,
	userAgent: `plan-critic/${VERSION}`,
	log: SILENT
}));
// src/commands/pr.ts
var pr_exports = __exportAll({ pr: () => pr });
const TARGET = /^([\w.-]+)\/([\w.-]+)(?:#|\/pull\/)([1-9]\d{0,8})(?:[/?#].*)?$/;
async function pr(target, options, operator, progress) {
	const { token, serverUrl } = operator.github;
	const [, owner, repo, number] = TARGET.exec(target.trim().replace(`${serverUrl.replace(/\/$/, "")}/`, "")) ?? [];
	if (!owner || !repo) throw new CouldNotRun(`${target} does not name a pull request. Write it as OWNER/REPO#N.`);
	if (options.post && !token) throw new CouldNotRun("--post needs a token. Set GITHUB_TOKEN.");
	const api = clientFor(operator.github);
	const login = token ? viewerLogin(api) : async () => "";
	const warnings = [];
	const warn = (message) => void warnings.push(message);
	const host = {
		api,
		repo: {
			owner,
			repo
		},
		operator,
		token: async () => token,
		login,
		progress,
		warn
	};
	try {
		const pull = await findPull(host, Number(number));
		const report = await (options.post ? post(host, pull) : preview(host, pull));
		return withNotes(report, warnings);
	} catch (error) {
		throw new CouldNotRun(explain(error));
	}
}
async function findPull(host, number) {
	try {
		return await getPull(host, number);
	} catch (error) {
		if (statusOf(error) !== 404) throw error;
		throw new CouldNotRun(`${fullName(host)} has no pull request ${number}. Check the name; a private repository needs GITHUB_TOKEN.`);
	}
}
async function preview(host, pull) {
	return (await assess(host, {
		...await readInputs(host, pull),
		head: pull.head
	}, { published: false })).report;
}
async function post(host, pull) {
	if (!pull.open) throw new CouldNotRun(`Pull request ${pull.number} is closed. Leave out --post to see its review.`);
	const { report, posted } = await gatePull(host, commitStatus(host), pull, true);
	if (posted) return report;
	throw new CouldNotRun("GITHUB_TOKEN may not write statuses here. Give it that permission, or leave out --post.");
}
export { github_client_exports, pr_exports };
