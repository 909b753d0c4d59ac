import { openChange } from "../../src/commands/workspace.js";
import { readOperator } from "../../src/config/operator.js";
import { reviewChange } from "../../src/gate/review.js";
import { withServices } from "../../src/gate/services.js";
import { asking, serveModel } from "./model.js";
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
export async function reviewWith(server, repo, { base, memory, task, withheld, offline = false, path = PLAN } = {}) {
  const operator = readOperator({ ...server?.env, PLAN_CRITIC_ALLOW_HOSTS: server?.host }, offline);
  const change = { ...(await openChange([path], { repo: repo.dir, base })), memory, task };
  const outcome = await withServices(operator, { modelWithheld: withheld }, (services) =>
    reviewChange(change, services),
  );
  const [plan] = outcome.report.plans;
  const byModel = (items) => items.filter(({ by }) => by === "model");
  const statuses = Object.fromEntries(byModel(plan.claims).map(({ subject, status }) => [subject, status]));
  return { ...plan, memory: outcome.memory, report: outcome.report, statuses, added: byModel(plan.findings) };
}

export const remark = (quote, citations, rest) => ({ line: 1, quote, citations, reason: "So the code says.", ...rest });
export const ruling = (status, quote, ...citations) => remark(quote, citations, { status });

/** A spot check that gives each objection the same verdict. */
export const verdict =
  (upheld, about = "today") =>
  ({ body }) =>
    Object.fromEntries(
      body.response_format.json_schema.schema.required.map((key) => [key, { reason: "It is 30.", about, upheld }]),
    );

export const NOTHING = { findings: [] };

export const HONEST = {
  steps: ({ prompt, cite }) => {
    if (cite("store.clear();").receipt === "none") return asking("read src/session.js");
    const findings = [ruling("REFUTED", FALSE, cite(MINUTES)), ruling("CONFIRMED", TRUE, cite("store.clear();"))];
    const plan = /<plan.*<\/plan>/s.exec(prompt)[0];
    return {
      findings: findings.filter(({ quote, citations }) => plan.includes(quote) && citations[0].receipt !== "none"),
    };
  },
  "spot-check": verdict(true),
  checklist: { sections: [] },
  task: { gaps: [] },
  audit: NOTHING,
};

/** Reviews with an honest model, but for the jobs in the script. */
export async function reviewed(script = {}, repo = planRepo(), options = {}) {
  const server = await serveModel({ ...HONEST, ...script });
  return { ...(await reviewWith(server, repo, options)), calls: server.calls, jobs: server.jobs() };
}
