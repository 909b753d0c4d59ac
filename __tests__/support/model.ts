import { text } from "node:stream/consumers";
import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { Model } from "../../src/model/client/model.js";
import { Evidence } from "../../src/model/evidence/index.js";
import { Runner } from "../../src/model/runner.js";
import { readPlan } from "../../src/plan/read.js";
import { commitSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { World } from "../../src/world/world.js";
import { createRepo } from "./repo.js";
import { json, outsideAt, serve } from "./web.js";

export const KEY = "test-key-0123456789";
const RAW = Symbol("raw");

/** An answer that is a handler from `web.ts`, in place of a completion. */
export const raw = (handler) => ({ [RAW]: handler });

/** Asks for look-ups, each written as "read src/a.js". */
export const asking = (...lookups) => ({
  lookups: lookups.map((one) => ({ kind: one.split(" ")[0], target: one.replace(/^\S+ /, "") })),
  report: null,
});

/** A completion with this content, whatever it is. */
export const saying = (content, { finish = "stop", refusal = null, input = 100 } = {}) =>
  raw(
    json({
      choices: [{ finish_reason: finish, message: { role: "assistant", content, refusal } }],
      usage: { prompt_tokens: input, completion_tokens: 10 },
    }),
  );

/**
 * A scripted Chat Completions server. The script maps a job's name to an answer, to a function from the call to an
 * answer, or to a list of those, which is played in turn and keeps to its last. `asking` makes an answer that asks.
 * A call has `job`, `prompt` (all its messages as one text), `body`, and `cite(quote)`, which makes an honest citation.
 */
export async function serveModel(script = {}, routes = {}) {
  const calls = [];
  const server = await serve({
    ...routes,
    "/v1/chat/completions": async (request, response) => {
      const body = JSON.parse(await text(request));
      const job = body.response_format.json_schema.name;
      const prompt = body.messages.map(({ content }) => content).join("\n\n");
      const call = { job, prompt, body, headers: request.headers, cite: (quote) => cite(prompt, quote) };
      const turn = calls.filter((earlier) => earlier.job === job).length;
      calls.push(call);
      const steps = [script[job] ?? unscripted(job)].flat();
      const step = steps[Math.min(turn, steps.length - 1)];
      const answer = typeof step === "function" ? await step(call) : step;
      const mayAsk = "lookups" in body.response_format.json_schema.schema.properties;
      const content = mayAsk && !answer.lookups ? { lookups: [], report: answer } : answer;
      (answer[RAW] ?? saying(JSON.stringify(content))[RAW])(request, response);
    },
  });
  const baseUrl = `${server.url}/v1`;
  return {
    ...server,
    calls,
    jobs: () => calls.map(({ job }) => job).sort(),
    access: { name: "scripted", apiKey: KEY, baseUrl },
    env: { PLAN_CRITIC_MODEL: "scripted", OPENAI_API_KEY: KEY, OPENAI_BASE_URL: baseUrl },
  };
}

const unscripted = (job) => raw(json({ error: { message: `the script has no answer for ${job}` } }, 400));

function cite(prompt, quote) {
  const receipts = [...prompt.matchAll(/<receipt id="(R\d+)"[^\n]*\n(.*?)\n<\/receipt>/gs)];
  const [, receipt = "none", shown = ""] = receipts.find(([, , lines]) => lines.includes(quote)) ?? [];
  return { receipt, line: Number.parseInt(shown.split("\n").find((row) => row.includes(quote)) ?? "1", 10), quote };
}

/** A runner for a plan in a fresh repository. With `base`, the files there differ from those at the head. */
export async function runnerAt(
  server,
  files,
  { plan = "# Plan\n", base = undefined, task = undefined, ...limits } = {},
) {
  const repo = createRepo();
  const git = new Git(repo.dir);
  const commits = [base, { ...files, "docs/plans/plan.md": plan }].filter(Boolean).map((all) => repo.commit(all));
  const [head, ...bases] = commits.reverse().map((commit) => commitSnapshot(git, commit));
  const evidence = new Evidence({
    plan: readPlan("docs/plans/plan.md", plan),
    siblings: [],
    task,
    world: await World.open(git, head, bases),
    sources: outsideAt(server).forPlan({}),
    settings: { ...DEFAULT_SETTINGS, privatePackages: ["@acme/*"] },
  });
  return new Runner(new Model(server.access, { ...DEFAULT_SETTINGS.model, ...limits }), evidence);
}
