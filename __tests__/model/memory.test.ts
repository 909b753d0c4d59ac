import { randomBytes } from "node:crypto";
import { expect, test } from "@jest/globals";
import { Memory } from "../../src/model/memory.js";
import { deliver, openGitHub } from "../support/github/harness.js";
import { asking, raw, saying, serveModel } from "../support/model.js";
import stored from "../support/model-memory-1.json" with { type: "json" };
import {
  CODE,
  FALSE,
  HONEST,
  MINUTES,
  NOTHING,
  PLAN,
  planRepo,
  planWith,
  reviewed,
  reviewWith,
  ruling,
  TRUE,
  verdict,
} from "../support/model-review.js";
import { createRepo } from "../support/repo.js";
import { html, reply } from "../support/web.js";

const withheld = "This is a fork.";
const blockers = ({ added }) => added.filter(({ blocking }) => blocking).map(({ id }) => id);

/** A first review, and a function that writes some files and reviews again with the latest memory. */
async function history(script = {}, repo = planRepo()) {
  const first = await reviewed(script, repo);
  let { memory } = first;
  const again = async (files = {}, later = {}, options = {}) => {
    repo.write(files);
    const result = await reviewed(later, repo, { memory, ...options });
    memory = result.memory;
    return result;
  };
  return { first, again };
}

test("a rerun, or a push that touches only other code, costs nothing and changes nothing", async () => {
  const { first, again } = await history();
  expect(first.memory).toMatch(/^[\w-]+$/);
  expect(await again()).toMatchObject({ jobs: [], findings: first.findings });
  const second = await again({
    "src/session.js": `${CODE}export const more = 1;\n`,
    [PLAN]: `\n\n${planWith(FALSE, TRUE)}`,
  });
  expect(second).toMatchObject({ jobs: [], verdict: "REQUEST-REVISION", added: [{ id: first.added[0].id, line: 11 }] });
  expect(second.activity).toMatchObject({ mode: "stabilization", why: expect.stringContaining("until"), requests: 0 });
});

test("editing one section does not reopen another", async () => {
  const { again } = await history();
  const second = await again({ [PLAN]: planWith(FALSE, TRUE).replace("for longer", "for a week") }, { steps: NOTHING });
  expect(second).toMatchObject({
    jobs: ["audit", "checklist", "steps"],
    statuses: { [FALSE]: "REFUTED", [TRUE]: "CONFIRMED" },
  });
  expect(second.activity.why).toContain("5 of 6 steps and sections had not changed");
});

test.each([
  ["another sentence of its section changes", { [PLAN]: planWith(FALSE, "Logout empties the cache") }],
  ["its own words change", { [PLAN]: planWith("Sessions last sixty minutes", TRUE) }],
  ["its heading changes", { [PLAN]: planWith(FALSE, TRUE).replace("Current state", "Background") }],
  ["the line beside its quote changes", { "src/session.js": CODE.replace("30;\n", "30;\nconst GRACE = 30;") }],
])("when %s, a blocker stands until a model has read the change", async (_name, files) => {
  const { first, again } = await history();
  for (const [script, options] of [[{}, { withheld }], [{ steps: raw(reply(401)) }], [{}, { withheld }]]) {
    const unread = await again(files, script, options);
    expect(unread.added[0]).toMatchObject({
      id: first.added[0].id,
      blocking: true,
      message: expect.stringMatching(/until a model has read/),
    });
  }
  expect(await again({}, { steps: NOTHING, "spot-check": verdict(false) })).toMatchObject({
    verdict: "APPROVE",
    added: [],
  });
});

test("a blocker follows its plan to a new name", async () => {
  const { again } = await history();
  const path = "docs/plans/other.md";
  const moved = await again(
    { [PLAN]: null, [path]: planWith(FALSE, "Logout empties the cache") },
    {},
    { withheld, path },
  );
  expect(moved.verdict).toBe("REQUEST-REVISION");
});

test.each([
  ["overlooks it", NOTHING],
  ["words it otherwise", ({ cite }) => ({ findings: [ruling("REFUTED", "last 60 minutes", cite(MINUTES))] })],
])("a blocker whose words are still there keeps its id when the first reader %s", async (_name, report) => {
  const { first, again } = await history();
  const steps = [asking("read src/session.js"), report];
  const second = await again({ [PLAN]: planWith(FALSE, "Logout empties the cache") }, { steps });
  expect(second.added).toEqual(first.added);
});

test("a fault in the work is read again when any part of the plan changes, which may mend it", async () => {
  const { again } = await history({ "spot-check": verdict(true, "work") });
  const mended = planWith(FALSE, TRUE).replace("## Verification", "2. Tell the callers.\n\n## Verification");
  expect((await again({ [PLAN]: mended }, { "spot-check": verdict(false) })).verdict).toBe("APPROVE");
});

test("a blocker with no receipt left falls, even with no model", async () => {
  const { again } = await history();
  const fixed = await again({ "src/session.js": CODE.replace("30", "60") }, {}, { withheld });
  expect(fixed).toMatchObject({ jobs: [], verdict: "APPROVE", added: [] });
  expect(fixed.notes).toContain(`The model was not called. ${withheld}`);
});

test("on a fork, an edit leaves the check red and the thread open until a maintainer's rerun", async () => {
  const github = await openGitHub({ "src/session.js": CODE });
  const { env, calls } = await serveModel(HONEST);
  const pull = github.openPull({ [PLAN]: planWith(FALSE, TRUE) }, { fork: true });
  const rerun = () => deliver(github, "issue_comment", github.say(pull, "maintainer", "/critic rerun"), { env });
  await rerun();
  const [asked, threads] = [calls.length, github.threads(pull).map(({ id }) => id)];
  for (const plan of [planWith(FALSE, "Logout empties the cache"), planWith("Sessions last 30 minutes")]) {
    await deliver(github, "pull_request_target", github.push(pull, { [PLAN]: plan }), { env });
    expect([github.check(pull.head.sha), calls.length]).toEqual(["failure", asked]);
    expect(github.threads(pull)).toMatchObject(
      threads.map((id) => ({ id, body: expect.not.stringContaining("Resolved") })),
    );
  }
  await rerun();
  expect([threads.length, github.check(pull.head.sha)]).toEqual([1, "success"]);
});

test("a discarded report stops no other job, and a rerun does only that one", async () => {
  const { first, again } = await history({ checklist: saying("") });
  expect(first).toMatchObject({ verdict: "COULD-NOT-RUN", statuses: { [FALSE]: "REFUTED" } });
  expect((await again()).jobs).toEqual(["checklist"]);
});

test("a page is asked about once it can be fetched, and an outage does not reopen it", async () => {
  const [quote, said] = ["At most 5 calls", "The service allows 50 calls"];
  const steps = ({ prompt, cite }) => {
    if (!prompt.includes('page "')) return asking(`page ${server.url}/doc`);
    return {
      findings: [cite(quote).receipt === "none" ? ruling("UNVERIFIED", said) : ruling("REFUTED", said, cite(quote))],
    };
  };
  const server = await serveModel({ ...HONEST, steps }, { "/doc": html(`<p>${quote}</p>`) });
  const repo = planRepo(planWith(`${said}, says ${server.url}/doc`));
  let memory;
  const seen = [];
  for (const offline of [true, false, true, false]) {
    const result = await reviewWith(server, repo, { memory, offline });
    memory = result.memory;
    seen.push(`${result.statuses[said]} ${result.activity.requests > 0 ? "asked" : "remembered"}`);
  }
  expect(seen).toEqual(["UNVERIFIED asked", "REFUTED asked", "UNVERIFIED remembered", "REFUTED remembered"]);
});

test("the first format's blockers stand with their ids, with a model and without", async () => {
  const { files, memory, findings } = stored.review;
  const repo = createRepo(files);
  const alone = await reviewed({}, repo, { memory, withheld });
  expect(alone.added).toMatchObject(findings);
  expect(alone.statuses[TRUE]).toBe("CONFIRMED");
  const chair = { lenses: [], outsider: { name: "Billing", question: "Who pays?" } };
  const read = await reviewed({ steps: NOTHING, chair, lens: NOTHING }, repo, { memory: alone.memory });
  expect(blockers(read)).toEqual(findings.map(({ id }) => id));
});

test("unreadable memory is no memory, and of another model's only the blockers are kept", async () => {
  const { memory } = await reviewed();
  for (const text of ["", "%%%", memory.slice(0, 40)]) expect(new Memory(text, "scripted", []).records).toEqual([]);
  expect(new Memory(memory, "another", []).records).toEqual([
    { path: PLAN, read: {}, opinions: [expect.objectContaining({ quote: FALSE })] },
  ]);
});

test("memory stays small enough for a comment, and gives up blockers last", () => {
  const memory = new Memory(undefined, "m", []);
  const opinion = (message, upheld) => ({ job: "steps", line: 1, message, upheld, bookmarks: [] });
  for (const path of ["old", "new"])
    memory.keep({
      path,
      read: {},
      opinions: [opinion(randomBytes(15_000).toString("hex"), false), opinion(path, true)],
    });
  const { text, cut } = memory.pack();
  expect(text.length).toBeLessThanOrEqual(32_000);
  expect(cut).toEqual(["old"]);
  expect(new Memory(text, "m", []).records.map(({ opinions }) => opinions.length)).toEqual([2, 1]);
});
