import { openChange } from "../../src/commands/workspace.js";
import { readOperator } from "../../src/config/operator.js";
import { reviewChange } from "../../src/gate/review.js";
import { withServices } from "../../src/gate/services.js";
import { createRepo } from "./repo.js";

export const PLAN = "docs/plans/logout.md";
export const FALSE = "Sessions last 60 minutes";
export const TRUE = "Logout clears the cache";
export const MINUTES = "const SESSION_MINUTES = 30;";
export const CODE = `${MINUTES}\n${"\n".repeat(8)}export function logout() {\n  store.clear();\n}\n`;

export const planWith = (...statements) => `# Plan

## Goal

People can stay signed in for longer.

## Current state

${statements.map((statement) => `${statement}.`).join("\n")}

## Steps

1. Raise the limit in \`src/session.js\`.

## Verification

Check it somehow, with the unit tests.
`;

/** A repository whose plan makes a false statement and a true one. "Cache" is a trigger, so the depth is full. */
export const planRepo = (plan = planWith(FALSE, TRUE), files = {}) =>
  createRepo({ "src/session.js": CODE, [PLAN]: plan, ...files });

export const modelSettings = (model, rest = {}) => ({ ".github/plan-critic.yml": JSON.stringify({ model, ...rest }) });

/** Reviews the plan in this process, through the gate. Without a server, code alone reviews it. */
export async function reviewWith(server, repo, { base, memory, task, withheld, offline = false } = {}) {
  const operator = readOperator({ ...server?.env, PLAN_CRITIC_ALLOW_HOSTS: server?.host }, offline);
  const change = { ...(await openChange([PLAN], { repo: repo.dir, base })), memory, task };
  const outcome = await withServices(operator, { modelWithheld: withheld }, (services) =>
    reviewChange(change, services),
  );
  const [plan] = outcome.report.plans;
  const byModel = (items) => items.filter(({ by }) => by === "model");
  const statuses = Object.fromEntries(byModel(plan.claims).map(({ subject, status }) => [subject, status]));
  return { ...plan, memory: outcome.memory, report: outcome.report, statuses, added: byModel(plan.findings) };
}

/** A script that gives each sentence or statement of a job the answer that `find(text, call)` returns. */
export const answering = (find) => (call) =>
  Object.fromEntries([...call.prompt.matchAll(/^(S\d+): (.*)$/gm)].map(([, key, text]) => [key, find(text, call)]));

/** A script that takes these sentences for facts, and no others. */
export const listing = (...facts) => answering((text) => (facts.includes(text) ? "fact" : "none"));

/** A script that gives these judgements by section number, and N-A for the rest. */
export const judging =
  (judgements = {}) =>
  ({ body }) =>
    Object.fromEntries(
      body.response_format.json_schema.schema.required.map((key) => [
        key,
        judgements[key.replace("section ", "")] ?? { quote: null, reason: "", status: "N-A" },
      ]),
    );

export const finding = (status, ...citations) => ({ citations, reason: "So the code says.", status });

export const HONEST = {
  statements: listing(FALSE, TRUE),
  lookups: { lookups: [{ kind: "read", target: "src/session.js" }] },
  check: answering((text, { cite }) => {
    if (text === TRUE) return finding("CONFIRMED", cite("store.clear();"));
    return cite(MINUTES).receipt === "none" ? finding("UNVERIFIED") : finding("REFUTED", cite(MINUTES));
  }),
  "spot-check": { reason: "It is 30.", status: "REFUTED" },
  checklist: judging(),
  task: { gaps: [] },
  audit: { concerns: [] },
  explanations: { concerns: [] },
};
