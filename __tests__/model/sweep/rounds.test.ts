import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { openChange } from "../../../src/commands/workspace.js";
import { BUILT_IN_REGISTRY } from "../../../src/config/dimensions.js";
import { parseDimensions } from "../../../src/config/dimensions-schema.js";
import { readOperator } from "../../../src/config/operator.js";
import { withServices } from "../../../src/gate/services.js";
import { sweepRepository } from "../../../src/gate/sweep.js";
import { converge } from "../../../src/model/jobs/converge.js";
import { raw, serveModel } from "../../support/model.js";
import { brief, CODE, done, findingsOf, open, PLAN, repoWith } from "../../support/sweep.js";
import { json } from "../../support/web.js";

const SETTINGS = ".github/plan-critic.yml";

test.each([
  ["..", "converged", 2],
  ["f.d..", "converged", 5],
  ["frr", "stagnated", 3],
  ["r.r..", "converged", 5],
  ["fffff", "capped", 5],
  ["ffff.", "capped", 5],
])("rounds that bring %s are %s after %i", async (script, outcome, rounds) => {
  const harvest = (letter) => ({
    findings: +(letter === "f"),
    dimensions: +(letter === "d"),
    rejected: +(letter === "r"),
  });
  const settled = await converge(BUILT_IN_REGISTRY.convergence, async (round) => harvest(script[round - 1]));
  expect(settled).toEqual({ outcome, rounds });
});

test("the critic's instructions are ASCII, with tagged fences", () => {
  const text = readFileSync(new URL("../../../checklists/completeness.md", import.meta.url), "utf8");
  expect(text).not.toMatch(/[^\n -~]/);
  expect(text.match(/^```.*/gm)).toEqual(["```json", "```"]);
});

const DRY = { findings: [], dimensions: [] };
const STEPS = ["- Modify: `src/cart.ts`", "- The total now sums prices", "- Keep an audit log"];
const offer = (rest) => ({
  dimension: "clarity",
  quote: "Keep an audit log",
  problem: "It says not where",
  contradicted: false,
  citations: [],
  ...rest,
});
const finding = (rest) => ({ ...DRY, findings: [offer(rest)] });
const proposal = (id) => ({ id, question: "How long is it kept?", words: ["audit log"] });
const shop = (files = {}) => repoWith({ "src/cart.ts": CODE, [PLAN]: done(...STEPS), ...files });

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
    expect(findingsOf(report, "dimension/convergence")[0].message).toMatch(/reached their cap.*a person should read/);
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
  const script = (status) => ({
    lookups: { lookups: [{ kind: "read", target: "src/cart.ts" }] },
    completeness: ({ cite }) =>
      finding({
        dimension: "correctness",
        quote: "The total now sums prices",
        contradicted: true,
        citations: [cite("return items.length;")],
      }),
    "spot-check": { status, reason: "It counts." },
  });

  test.each([
    ["REFUTED", "", true],
    ["UNVERIFIED", "", false],
    ["REFUTED", "model:\n  findings: advisory\n", false],
  ])("with a second reading of %s and settings %j blocks: %s", async (status, settings, blocking) => {
    const [found] = findingsOf((await run(shop({ [SETTINGS]: settings }), script(status))).report);
    expect([found.blocking, found.receipts[0].path, found.receipts[0].startLine]).toEqual([blocking, "src/cart.ts", 2]);
  });

  test.each([
    ["work that is still open", open(...STEPS), /the planned work/],
    ["what a finished plan started from", done(...STEPS).replace("## Steps", "## Current state"), /before the work/],
  ])("does not block for %s", async (_name, plan, excuse) => {
    const { report } = await run(shop({ [PLAN]: plan }), script("REFUTED"));
    expect(findingsOf(report).filter(({ by }) => by === "model")).toMatchObject([
      { status: "UNVERIFIED", blocking: false, message: expect.stringMatching(excuse) },
    ]);
  });

  test("stands with no new call until its file changes", async () => {
    const repo = shop();
    const first = await run(repo, script("REFUTED"));
    const again = await run(repo, {}, { memory: first.memory, modelWithheld: "Not today." });
    expect([again.server.calls, findingsOf(again.report)]).toEqual([[], findingsOf(first.report)]);
    repo.commit({ "src/cart.ts": "export const cartTotal = (items) => sum(items);\n" });
    const later = await run(repo, { completeness: DRY }, { memory: first.memory });
    expect([later.rounds, brief(later.report)]).toEqual([2, []]);
  });
});

describe("a dimension that the meta question finds", () => {
  test("is asked of the plans that were already swept", async () => {
    const repo = shop({ "docs/plans/z.md": open("- Trim the audit log") });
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
