import { randomBytes } from "node:crypto";
import { expect, test } from "@jest/globals";
import { decodeMemory, encodeMemory } from "../../../src/model/verifier/memory.js";
import { raw, saying, serveModel } from "../../support/model.js";
import {
  answering,
  CODE,
  FALSE,
  finding,
  HONEST,
  PLAN,
  planRepo,
  planWith,
  reviewWith,
  TRUE,
} from "../../support/model-review.js";
import { html, reply } from "../../support/web.js";

/** A first review, and a function that reviews again with its memory and tells which jobs that took. */
async function reviewed(script = {}, repo = planRepo()) {
  const first = await reviewWith(await serveModel({ ...HONEST, ...script }), repo);
  const again = async (later = {}, options = {}) => {
    const server = await serveModel({ ...HONEST, ...later });
    return { ...(await reviewWith(server, repo, { memory: first.memory, ...options })), jobs: server.jobs() };
  };
  return { first, again, repo };
}

test("a rerun, or a push that touches only other code, costs nothing and changes nothing", async () => {
  const { first, again, repo } = await reviewed();
  expect(first.memory).toMatch(/^[\w-]+$/);
  expect(await again()).toMatchObject({ jobs: [], findings: first.findings, memory: first.memory });
  repo.write({ "src/session.js": `${CODE}export const more = 1;\n`, [PLAN]: `\n\n${planWith(FALSE, TRUE)}` });
  const second = await again();
  expect(second).toMatchObject({ jobs: [], verdict: "REQUEST-REVISION", added: [{ id: first.added[0].id, line: 11 }] });
  expect(second.activity).toMatchObject({
    mode: "stabilization",
    why: expect.stringContaining("until"),
    tokens: { input: 0 },
  });
});

test("editing one section does not reopen another", async () => {
  const { again, repo } = await reviewed();
  repo.write({ [PLAN]: planWith(FALSE, TRUE).replace("for longer", "for a week") });
  const second = await again();
  expect(second.jobs).toEqual(["statements", "checklist", "audit", "explanations"]);
  expect(second.statuses[FALSE]).toBe("REFUTED");
  expect(second.activity.why).toContain("4 of 5 sections had not changed");
});

test.each([
  ["its quote is gone", CODE.replace("30", "60")],
  ["the line beside its quote changed", CODE.replace("30;\n", "30;\nconst GRACE = 30;")],
])("a refutation is checked again when %s", async (_name, code) => {
  const { again, repo } = await reviewed();
  repo.write({ "src/session.js": code });
  const second = await again({ check: answering(() => finding("UNVERIFIED")) });
  expect(second).toMatchObject({ jobs: ["check"], verdict: "APPROVE", statuses: { [TRUE]: "CONFIRMED" } });
});

test("a withheld model is not called, and what it found stands while its receipt holds", async () => {
  const { again, repo } = await reviewed();
  const withheld = "This is a merge queue.";
  expect(await again({}, { withheld })).toMatchObject({ jobs: [], verdict: "REQUEST-REVISION" });
  repo.write({ "src/session.js": CODE.replace("30", "60") });
  const fixed = await again({}, { withheld });
  expect(fixed).toMatchObject({ jobs: [], verdict: "APPROVE", statuses: { [FALSE]: "UNVERIFIED" } });
  expect(fixed.notes).toContain(`The model was not called. ${withheld}`);
});

test("a discarded report stops no other job, and a rerun does only that one", async () => {
  const { first, again } = await reviewed({ checklist: saying("") });
  expect(first).toMatchObject({ verdict: "COULD-NOT-RUN", statuses: { [FALSE]: "REFUTED" } });
  expect((await again()).jobs).toEqual(["checklist"]);
});

test("a failing server stops the pass, and a rerun does only the rest", async () => {
  const { first, again } = await reviewed({ checklist: raw(reply(401)) });
  expect(first).toMatchObject({ verdict: "COULD-NOT-RUN", statuses: { [FALSE]: "REFUTED" } });
  expect((await again()).jobs).toEqual(["checklist", "audit", "explanations"]);
});

test("a page is asked about once it can be fetched, and an outage does not reopen it", async () => {
  const quote = "At most 5 calls";
  const server = await serveModel(
    {
      ...HONEST,
      statements: answering((text) => (text.includes("50 calls") ? "fact" : "none")),
      lookups: () => ({ lookups: [{ kind: "page", target: `${server.url}/doc` }] }),
      check: answering((_text, { cite }) =>
        cite(quote).receipt === "none" ? finding("UNVERIFIED") : finding("REFUTED", cite(quote)),
      ),
    },
    { "/doc": html(`<p>${quote}</p>`) },
  );
  const said = `The service allows 50 calls, says ${server.url}/doc`;
  const repo = planRepo(planWith(said));
  let memory;
  const seen = [];
  for (const offline of [true, false, true, false]) {
    const result = await reviewWith(server, repo, { memory, offline });
    memory = result.memory;
    seen.push([result.statuses[said], result.activity.jobs.length > 0]);
  }
  expect(seen).toEqual([
    ["UNVERIFIED", true],
    ["REFUTED", true],
    ["UNVERIFIED", false],
    ["REFUTED", false],
  ]);
});

test("memory that is unreadable, or another model's, is no memory", async () => {
  const { first, again } = await reviewed();
  for (const memory of ["", "%%%", first.memory.slice(0, 40)]) expect(decodeMemory(memory, "scripted")).toEqual([]);
  expect(decodeMemory(first.memory, "scripted")).toHaveLength(1);
  expect(decodeMemory(first.memory, "another")).toEqual([]);
  expect(await again({}, { memory: "%%%" })).toMatchObject({ findings: first.findings, activity: { mode: "full" } });
});

test("memory stays small enough for a comment, and says what it dropped", () => {
  const plan = (path, bytes) => ({
    path,
    checklist: {},
    chapters: { a: { statements: [{ quote: randomBytes(bytes).toString("hex") }] } },
  });
  const { text, dropped } = encodeMemory([plan("huge", 40_000), plan("new", 15_000), plan("old", 15_000)], "m");
  expect(text.length).toBeLessThanOrEqual(32_000);
  expect(dropped).toEqual(["huge", "old"]);
});
