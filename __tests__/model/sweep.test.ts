import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { openChange } from "../../src/commands/workspace.js";
import { BUILT_IN_REGISTRY } from "../../src/config/dimensions.js";
import { parseDimensions } from "../../src/config/dimensions-schema.js";
import { readOperator } from "../../src/config/operator.js";
import { withServices } from "../../src/gate/services.js";
import { sweepRepository } from "../../src/gate/sweep.js";
import { converge } from "../../src/model/jobs/completeness.js";
import { raw, serveModel } from "../support/model.js";
import stored from "../support/model-memory-1.json" with { type: "json" };
import { verdict } from "../support/model-review.js";
import { createRepo } from "../support/repo.js";
import { json } from "../support/web.js";

const SETTINGS = ".github/plan-critic.yml";
const PLAN = "docs/plans/cart.md";
const CODE = "export function cartTotal(items) {\n  return items.length;\n}\n";

const planOf = (status, steps) =>
  `# Cart plan\n\nStatus: ${status}\n\n## Goal\n\nLet people keep a cart.\n\n## Steps\n\n${steps.join("\n")}\n\n## Verification\n\nOpen the cart.\n`;
const findingsOf = ({ plans }) =>
  plans
    .flatMap(({ findings }) => findings)
    .filter(({ by, rule }) => by === "model" || rule === "dimension/convergence");
const brief = (report) => findingsOf(report).map(({ severity, rule, subject }) => `${severity} ${rule} ${subject}`);

test.each([
  ["..", "converged", 2],
  ["f.d..", "converged", 5],
  ["frr", "stagnated", 3],
  ["r.r..", "converged", 5],
  ["fffff", "capped", 5],
  ["ffff.", "capped", 5],
])("rounds that bring %s are %s after %i", async (script, outcome, rounds) => {
  const harvest = (letter) => ({ added: +"fd".includes(letter), rejected: +(letter === "r") });
  const letters = [...script];
  const settled = await converge(BUILT_IN_REGISTRY.convergence, async () => harvest(letters.shift()));
  expect(settled).toEqual({ outcome, rounds });
});

const DRY = { findings: [], dimensions: [] };
const STEPS = ["- Modify: `src/cart.ts`", "- The total now sums prices", "- Keep an audit log"];
const offer = (rest) => ({
  dimension: "clarity",
  quote: "Keep an audit log",
  line: 1,
  reason: "It says not where",
  contradicted: false,
  citations: [],
  ...rest,
});
const finding = (rest) => ({ ...DRY, findings: [offer(rest)] });
const proposal = (id) => ({ id, question: "How long is it kept?", words: ["audit log"] });
const shop = (files = {}) => createRepo({ "src/cart.ts": CODE, [PLAN]: planOf("IMPLEMENTED", STEPS), ...files });

async function run({ dir }, script, { memory = undefined, modelWithheld = undefined } = {}) {
  const server = await serveModel(script);
  const change = { ...(await openChange([], { repo: dir })), memory };
  const outcome = await withServices(readOperator(server.env, true), { modelWithheld }, (services) =>
    sweepRepository(change, services),
  );
  return { ...outcome, server, rounds: server.jobs().filter((job) => job === "completeness").length };
}

describe("the model's rounds", () => {
  test("run until two bring nothing new, and say which dimensions they asked", async () => {
    const { report, rounds, server } = await run(shop(), { completeness: finding() });
    expect([rounds, report.verdict]).toEqual([3, "APPROVE"]);
    expect(findingsOf(report)).toMatchObject([{ rule: "dimension/clarity", by: "model", line: 13, severity: "minor" }]);
    const checkers = Object.fromEntries(report.plans[0].dimensions.map(({ id, checkedBy }) => [id, checkedBy]));
    expect(checkers).toMatchObject({ clarity: ["model"], completeness: ["code", "model"], "mobile-scope": [] });
    expect(server.calls.at(-1).prompt).toContain("dimension/clarity, line 13: It says not where.");
  });

  test("halt when they offer only what has no receipt", async () => {
    const { report, rounds } = await run(shop(), { completeness: finding({ contradicted: true }) });
    expect([rounds, brief(report)]).toEqual([2, ["minor dimension/convergence rounds"]]);
  });

  test("hand over to a person at the cap", async () => {
    const ids = ["clarity", "feasibility", "testability", "traceability", "actionability", "correctness"];
    const { report, rounds } = await run(shop(), { completeness: ids.map((dimension) => finding({ dimension })) });
    expect(rounds).toBe(5);
    expect(findingsOf(report).find(({ rule }) => rule === "dimension/convergence").message).toMatch(
      /reached their cap.*a person should read/,
    );
  });

  test("are no verdict when the server fails, unless the settings accept the code's", async () => {
    const script = { completeness: raw(json({ error: { message: "no" } }, 401)) };
    expect((await run(shop(), script)).report.verdict).toBe("COULD-NOT-RUN");
    const { report } = await run(shop({ [SETTINGS]: "model:\n  onFailure: code-verdict\n" }), script);
    expect([report.verdict, report.notes[0]]).toEqual(["APPROVE", expect.stringContaining("did not review 1 plan")]);
  });

  test("say what a spent budget left out", async () => {
    const { report } = await run(shop({ [SETTINGS]: "model:\n  tokenBudget: 50\n" }), { completeness: DRY });
    expect(report.notes).toEqual([expect.stringMatching(/did not review 1 plan.*model.tokenBudget/)]);
  });
});

describe("a contradiction", () => {
  const script = (upheld) => ({
    completeness: ({ cite }) =>
      finding({
        dimension: "correctness",
        quote: "The total now sums prices",
        contradicted: true,
        citations: [cite("return items.length;")],
      }),
    "spot-check": verdict(upheld),
  });

  test.each([
    [true, "", true],
    [false, "", false],
    [true, "model:\n  findings: advisory\n", false],
  ])("upheld: %s, with settings %j blocks: %s", async (upheld, settings, blocking) => {
    const [found] = findingsOf((await run(shop({ [SETTINGS]: settings }), script(upheld))).report);
    expect([found.blocking, found.receipts[0].path, found.receipts[0].startLine]).toEqual([blocking, "src/cart.ts", 2]);
  });

  test("stands with its id when the first format of the memory holds it", async () => {
    const { files, memory, findings } = stored.sweep;
    const { report } = await run(createRepo(files), {}, { memory, modelWithheld: "Not today." });
    expect(findingsOf(report)).toMatchObject(findings);
  });

  test("stands through an edit of the plan, until a spot check overrules it", async () => {
    const repo = shop();
    const first = await run(repo, script(true));
    repo.commit({ [PLAN]: planOf("IMPLEMENTED", STEPS.slice(0, 2)) });
    const sweptAgain = async (upheld) =>
      brief((await run(repo, { completeness: DRY, "spot-check": verdict(upheld) }, { memory: first.memory })).report);
    expect([await sweptAgain(true), await sweptAgain(false)]).toEqual([brief(first.report), []]);
  });

  test("stands with no new call until its file changes", async () => {
    const repo = shop();
    const first = await run(repo, script(true));
    const again = await run(repo, {}, { memory: first.memory, modelWithheld: "Not today." });
    expect([again.server.calls, findingsOf(again.report)]).toEqual([[], findingsOf(first.report)]);
    repo.commit({ "src/cart.ts": "export const cartTotal = (items) => sum(items);\n" });
    const later = await run(repo, { completeness: DRY }, { memory: first.memory });
    expect([later.rounds, brief(later.report)]).toEqual([2, []]);
  });
});

describe("a dimension that the meta question finds", () => {
  test("is asked of the plans that were already swept", async () => {
    const repo = shop({ "docs/plans/z.md": planOf("NOT IMPLEMENTED", ["- Trim the audit log"]) });
    const { report } = await run(repo, {
      completeness: [DRY, DRY, { ...DRY, dimensions: [proposal("retention")] }, DRY],
    });
    expect(report.plans.map(({ dimensions }) => dimensions.at(-1))).toMatchObject([
      { id: "retention", checkedBy: ["model"] },
      { id: "retention", checkedBy: ["model"] },
    ]);
  });

  test.each([
    ["no file", {}, "dimensions.json"],
    [
      "its own file",
      { [SETTINGS]: "dimensions: team.json\n", "team.json": JSON.stringify(BUILT_IN_REGISTRY, null, 2) },
      "team.json",
    ],
    [
      "a file of one line",
      { [SETTINGS]: "dimensions: team.json\n", "team.json": JSON.stringify(BUILT_IN_REGISTRY) },
      "team.json",
    ],
  ])("comes as a patch, up to the threshold, for a team with %s", async (_, files, path) => {
    const repo = shop(files);
    const { report } = await run(repo, { completeness: { ...DRY, dimensions: ["a", "b", "c", "d"].map(proposal) } });
    expect([repo.git("status", "--short"), report.notes.at(-1)]).toEqual([
      "",
      expect.stringMatching(/not asked: d\.$/),
    ]);
    repo.write({ "found.patch": report.dimensionsPatch });
    repo.git("apply", "found.patch");
    const { dimensions } = parseDimensions(readFileSync(join(repo.dir, path), "utf8"), path);
    expect(dimensions.slice(-4).map(({ id }) => id)).toEqual(["meta", "a", "b", "c"]);
  });
});
