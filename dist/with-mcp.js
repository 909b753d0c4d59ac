import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { McpServer, serveStdio } from "./mcp.js";
import { MARKDOWN, World, renderAgent, reviewChange, runCritic } from "./review.js";
import { CouldNotRun, VERSION, openRepository, pathInside, readTextFile } from "./start.js";
import { strictObject, string } from "./zod.js";
import { lookUp, sweepRepository } from "./extras.js";
import { PRESENTED, openChange } from "./workspace.js";
// src/commands/mcp.ts
const planInput = strictObject({
	path: string().min(1).optional().describe("A Markdown file, from the top of the repository."),
	text: string().min(1).optional().describe("The plan itself, in Markdown, if it is not saved.")
});
const nameInput = strictObject({ name: string().trim().min(1).max(200).describe("A function, type or constant, or a member as Type.member.") });
async function mcp(options, operator) {
	const { git } = await openRepository(options.repo);
	const annotations = {
		readOnlyHint: true,
		openWorldHint: !operator.offline
	};
	const answer = (text, isError = false) => ({
		content: [{
			type: "text",
			text
		}],
		isError
	});
	const run = (critic) => async (input) => {
		const plans = [planOf(git.dir, input)];
		const { report } = await runCritic(critic, {
			...await openChange([], options),
			plans
		}, operator);
		return answer(renderAgent(report), report.verdict === "COULD-NOT-RUN");
	};
	serveStdio(() => {
		const server = new McpServer({
			name: "plan-critic",
			version: VERSION
		});
		const review = "Fact-checks an implementation plan against this repository: its paths, symbols, commands, packages and links. Gives a verdict, and a receipt for each finding. Call it before you present a plan or build from one.";
		const delivery = "Checks that the work which a plan calls done is in this repository. Call it before you say that you have finished.";
		const names = "Gives a name's definition, members and users in this repository. Call it before you rely on a name in a plan.";
		server.registerTool("review_plan", {
			description: review,
			inputSchema: planInput,
			annotations
		}, run(reviewChange));
		server.registerTool("check_delivery", {
			description: delivery,
			inputSchema: planInput,
			annotations
		}, run(sweepRepository));
		server.registerTool("look_up", {
			description: names,
			inputSchema: nameInput,
			annotations
		}, async ({ name }) => {
			const { code } = await World.open(git, (await openChange([], options)).head);
			return answer(await lookUp(code, name));
		});
		return server;
	});
}
function planOf(top, { path, text }) {
	if (text !== void 0 && path === void 0) return {
		path: PRESENTED,
		text
	};
	if (path === void 0 || text !== void 0) throw new CouldNotRun("Give either a path or a text, and not both.");
	const file = resolve(top, path.replaceAll("\\", "/"));
	const exists = existsSync(file);
	const inside = pathInside(top, exists ? realpathSync(file) : file);
	if (inside === void 0) throw new CouldNotRun(`${path} is outside the repository, ${top}. Give a path inside it, or the plan's text.`);
	if (!MARKDOWN.test(inside)) throw new CouldNotRun(`${path} is not a Markdown file. Name the plan.`);
	return {
		path: inside,
		text: exists ? readTextFile(file, path) : void 0
	};
}
export { mcp };
