import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { MARKDOWN } from "../config/classify.js";
import type { Operator } from "../config/operator.js";
import { CouldNotRun } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import type { NamedPlan } from "../gate/change.js";
import { reviewChange } from "../gate/review.js";
import { sweepRepository } from "../gate/sweep.js";
import { renderAgent } from "../report/agent.js";
import { World } from "../world/world.js";
import { pathInside, readTextFile } from "./files.js";
import { openRepository } from "./git-folder.js";
import { lookUp } from "./mcp/look-up.js";
import { runCritic } from "./run-critic.js";
import { type ChangeOptions, openChange, PRESENTED } from "./workspace.js";

const planInput = z.strictObject({
  path: z.string().min(1).optional().describe("A Markdown file, from the top of the repository."),
  text: z.string().min(1).optional().describe("The plan itself, in Markdown, if it is not saved."),
});
const nameInput = z.strictObject({
  name: z.string().trim().min(1).max(200).describe("A function, type or constant, or a member as Type.member."),
});

/**
 * Serves until standard input ends. Each call lists the work tree afresh, and what was parsed stays in memory by
 * content. The SDK turns a thrown error into the tool's answer.
 */
export async function mcp(options: ChangeOptions, operator: Operator): Promise<void> {
  const { git } = await openRepository(options.repo);
  const annotations = { readOnlyHint: true, openWorldHint: !operator.offline };
  const answer = (text: string, isError = false) => ({ content: [{ type: "text" as const, text }], isError });
  const run = (critic: typeof reviewChange) => async (input: z.infer<typeof planInput>) => {
    const plans = [planOf(git.dir, input)];
    const { report } = await runCritic(critic, { ...(await openChange([], options)), plans }, operator);
    return answer(renderAgent(report), report.verdict === "COULD-NOT-RUN");
  };

  serveStdio(() => {
    const server = new McpServer({ name: "plan-critic", version: VERSION });
    const review =
      "Fact-checks an implementation plan against this repository: its paths, symbols, commands, packages and links. Gives a verdict, and a receipt for each finding. Call it before you present a plan or build from one.";
    const delivery =
      "Checks that the work which a plan calls done is in this repository. Call it before you say that you have finished.";
    const names =
      "Gives a name's definition, members and users in this repository. Call it before you rely on a name in a plan.";
    server.registerTool("review_plan", { description: review, inputSchema: planInput, annotations }, run(reviewChange));
    server.registerTool(
      "check_delivery",
      { description: delivery, inputSchema: planInput, annotations },
      run(sweepRepository),
    );
    server.registerTool("look_up", { description: names, inputSchema: nameInput, annotations }, async ({ name }) => {
      const { code } = await World.open(git, (await openChange([], options)).head);
      return answer(await lookUp(code, name));
    });
    return server;
  });
}

/** Findings quote the file, so it must be a plan of this repository even when links are followed. */
function planOf(top: string, { path, text }: z.infer<typeof planInput>): NamedPlan {
  if (text !== undefined && path === undefined) return { path: PRESENTED, text };
  if (path === undefined || text !== undefined) throw new CouldNotRun("Give either a path or a text, and not both.");
  const file = resolve(top, path.replaceAll("\\", "/"));
  const exists = existsSync(file);
  const inside = pathInside(top, exists ? realpathSync(file) : file);
  if (inside === undefined)
    throw new CouldNotRun(`${path} is outside the repository, ${top}. Give a path inside it, or the plan's text.`);
  if (!MARKDOWN.test(inside)) throw new CouldNotRun(`${path} is not a Markdown file. Name the plan.`);
  return { path: inside, text: exists ? readTextFile(file, path) : undefined };
}
