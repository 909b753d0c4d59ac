import { text } from "node:stream/consumers";
import { DEFAULT_SETTINGS } from "../../src/config/defaults.js";
import { Evidence } from "../../src/model/evidence/index.js";
import { Examiner } from "../../src/model/examiner.js";
import { Model } from "../../src/model/client/model.js";
import { readPlan } from "../../src/plan/read.js";
import { commitSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { createRepo } from "./repo.js";
import { json, outsideAt, serve } from "./web.js";

export const KEY = "test-key-0123456789";
const RAW = Symbol("raw");

/** An answer that is a handler from `web.ts`, in place of a completion. */
export const raw = (handler) => ({ [RAW]: handler });

/** A completion with this content, whatever it is. */
export const saying = (content, { finish = "stop", refusal = null, input = 100 } = {}) =>
  raw(
    json({
      choices: [{ finish_reason: finish, message: { role: "assistant", content, refusal } }],
      usage: { prompt_tokens: input, completion_tokens: 10 },
    }),
  );

/**
 * A scripted Chat Completions server. The script maps a job's name, or "lookups" for an evidence turn, to an answer,
 * to a function from the call to an answer, or to a list of those, which is played in turn and keeps to its last.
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
      const steps = [script[job] ?? (job === "lookups" ? { lookups: [] } : unscripted(job))].flat();
      const step = steps[Math.min(turn, steps.length - 1)];
      const answer = typeof step === "function" ? step(call) : step;
      (answer[RAW] ?? saying(JSON.stringify(answer))[RAW])(request, response);
    },
  });
  const baseUrl = `${server.url}/v1`;
  return {
    ...server,
    calls,
    jobs: () => calls.map(({ job }) => job).filter((job) => job !== "lookups"),
    access: { name: "scripted", apiKey: KEY, baseUrl },
    env: { PLAN_CRITIC_MODEL: "scripted", OPENAI_API_KEY: KEY, OPENAI_BASE_URL: baseUrl },
  };
}

const unscripted = (job) => raw(json({ error: { message: `the script has no answer for ${job}` } }, 400));

function cite(prompt, quote) {
  const receipts = [...prompt.matchAll(/<receipt id="(R\d+)"[^\n]*\n(.*?)\n<\/receipt>/gs)];
  return { receipt: receipts.find(([, , shown]) => shown.includes(quote))?.[1] ?? "none", quote };
}

/** An examiner for a plan in a fresh repository. With `base`, the files there differ from those at the head. */
export function examinerAt(server, files, { plan = "# Plan\n", base = undefined, task = undefined, ...limits } = {}) {
  const repo = createRepo();
  const commits = [base, { ...files, "docs/plans/plan.md": plan }].filter(Boolean).map((all) => repo.commit(all));
  const evidence = new Evidence({
    plans: [readPlan("docs/plans/plan.md", plan)],
    task,
    snapshots: commits.reverse().map((commit) => commitSnapshot(new Git(repo.dir), commit)),
    sources: outsideAt(server).forPlan({}),
    settings: { ...DEFAULT_SETTINGS, privatePackages: ["@acme/*"] },
  });
  return new Examiner(new Model(server.access, { ...DEFAULT_SETTINGS.model, ...limits }), evidence);
}
