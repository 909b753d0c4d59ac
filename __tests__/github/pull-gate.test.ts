import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { command, deliver, FLAW, justBefore, openGitHub, review } from "../support/github/harness.js";
import { DELIVERED, FINISHED, FLAWED, PLAN, planModifying, SOUND } from "../support/github/plans.js";
import { scratchFolder } from "../support/repo.js";

const SETTINGS = ".github/plan-critic.yml";
const missing = (amount) => Array.from({ length: amount }, (_, index) => `src/missing-${index}.ts`);
const commentWrites = ({ calls }) => calls.filter((id) => /^(issues|pulls)\/(create|update|delete)/.test(id));

async function reviewed(files, { base = {}, ...options } = {}) {
  const github = await openGitHub(base);
  const pull = github.openPull(files, options);
  const result = await review(github, pull);
  return { github, pull, result, summary: () => github.botComments(pull)[0].body };
}

describe("what is posted", () => {
  test("a pull request with no plan gets a green status and no comment", async () => {
    const { github, pull } = await reviewed({ "src/cart.ts": "export {};\n" });
    expect(github.check(pull.head.sha)).toBe("success");
    expect(commentWrites(github)).toEqual([]);
  });

  test("an unchanged rerun writes no comment, and a moved finding keeps its thread", async () => {
    const { github, pull } = await reviewed(FLAWED);
    github.calls.length = 0;
    await review(github, pull);
    expect(commentWrites(github)).toEqual([]);

    await deliver(github, "pull_request", github.push(pull, { [PLAN]: `\n\n\n${FLAWED[PLAN]}` }));
    expect(commentWrites(github)).toEqual(["issues/update-comment"]);
  });

  test("a thread turns CONFIRMED with the new receipt, and back again if the finding returns", async () => {
    const { github, pull } = await reviewed(FLAWED);
    await deliver(github, "pull_request", github.push(pull, { "src/basket.ts": "export {};\n" }));
    expect(github.threads(pull)[0].body).toMatch(new RegExp(`CONFIRMED[^]*/blob/${pull.head.sha}/src/basket.ts`));

    await deliver(github, "pull_request", github.push(pull, { "src/basket.ts": null }));
    expect(github.threads(pull)).toMatchObject([{ body: expect.stringContaining("REFUTED") }]);
  });

  test("findings outside the diff go to the summary, and the others stay inline", async () => {
    const list = missing(6).map((path) => `- \`${path}\`\n`);
    const plan = (verb) => ({ [PLAN]: `${SOUND[PLAN]}\n## Files to ${verb}\n\n${list.join("")}` });
    const { github, pull, result, summary } = await reviewed(plan("modify"), { base: plan("create") });
    expect(summary()).toMatch(/6 blocking findings[\s\S]*missing-5/);
    expect(github.threads(pull)).toHaveLength(2);
    expect(result.warnings).toEqual([]);
  });

  test.each([
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["bare CR line ends", (text) => text.replaceAll("\n", "\r")],
  ])("a plan with %s gets comments on the file, which name the line and suggest nothing", async (_kind, save) => {
    const { github, pull, result } = await reviewed({ [PLAN]: save(planModifying("src/carts.ts")) });
    expect(result.warnings).toEqual([]);
    expect(github.threads(pull)).toMatchObject([
      { subject_type: "file", body: expect.stringMatching(/Line 21[\s\S]*carts/) },
    ]);
    expect(github.threads(pull)[0].body).not.toContain("```suggestion");
    await deliver(github, "pull_request", github.push(pull, { [PLAN]: save(SOUND[PLAN]) }));
    expect(github.threads(pull)).toMatchObject([{ body: expect.stringContaining("Resolved") }]);
  });

  test("comments go on the file when GitHub's diff lacks their lines", async () => {
    const github = await openGitHub();
    github.git.diffLines = async () => new Map([[PLAN, []]]);
    const pull = github.openPull(FLAWED);
    expect((await review(github, pull)).warnings).toEqual([]);
    expect(github.threads(pull)).toMatchObject([{ subject_type: "file", body: expect.stringContaining("Line 21") }]);
  });

  test("a renamed plan's thread is not called resolved while its finding stands", async () => {
    const { github, pull } = await reviewed(FLAWED);
    await deliver(github, "pull_request", github.push(pull, { [PLAN]: null, "docs/plans/codes.md": FLAWED[PLAN] }));
    expect(github.threads(pull).map(({ body }) => body.includes("Resolved"))).toEqual([false, false]);
  });

  test("a refused review loses nothing: the summary has the findings, and the check concludes", async () => {
    const github = await openGitHub();
    const pull = github.openPull(FLAWED);
    github.intercept = (id) => (id === "pulls/create-review" ? "422" : undefined);
    const { warnings } = await review(github, pull);
    expect(warnings).toEqual([expect.stringContaining("inline comments could not be posted")]);
    expect(github.botComments(pull)[0].body).toContain("src/basket.ts");
    expect(github.check(pull.head.sha)).toBe("failure");
  });

  test("at most 30 threads are open, and the calls do not grow with the claims", async () => {
    const github = await openGitHub();
    const pull = github.openPull({ [PLAN]: planModifying(...missing(300)) }, { body: "Closes #1" });
    await deliver(github, "workflow_run", github.relayEvent(pull));
    expect(github.billed.length).toBeLessThanOrEqual(20);
    await review(github, pull);
    expect(github.threads(pull)).toHaveLength(30);
    expect(github.botComments(pull)[0].body).toMatch(/300 blocking findings[\s\S]*left out for length/);
  });

  test("at most five threads do not block, and a draft gets none until it is ready", async () => {
    const base = { [SETTINGS]: "severity:\n  claim/path: minor\n" };
    const { github, pull, summary } = await reviewed({ [PLAN]: planModifying(...missing(8)) }, { base, draft: true });
    expect(github.threads(pull)).toEqual([]);
    expect(summary()).toContain("**drafted**");
    pull.draft = false;
    await review(github, pull);
    expect(github.threads(pull)).toHaveLength(5);
  });

  test("CONFIRMED claims are posted inline on request", async () => {
    const { github, pull } = await reviewed(SOUND, { base: { [SETTINGS]: "inline: [CONFIRMED]\n" } });
    expect(github.threads(pull).map(({ body }) => body)).toContainEqual(
      expect.stringMatching(/CONFIRMED[\s\S]*cart\.ts/),
    );
  });

  test("a copy of our marker by someone else is left alone, on whichever page ours is", async () => {
    const { github, pull, summary } = await reviewed(FLAWED);
    const copy = summary();
    const ours = github.comments.pop();
    github.say(pull, "other-app[bot]", copy);
    for (let index = 0; index < 120; index++) github.say(pull, "outsider", "Looks fine.");
    github.comments.push(ours, { ...ours, id: 1 });
    await deliver(github, "pull_request", github.push(pull, SOUND));
    expect(github.botComments(pull).map(({ body }) => body)).toEqual([copy, expect.stringContaining("APPROVE")]);
  });

  test("a plan still blocked after three revisions is handed to a person, and stays red", async () => {
    const { github, pull, summary } = await reviewed(FLAWED);
    await deliver(github, "pull_request", github.push(pull, { "src/other.ts": "" }));
    expect(summary()).toMatch(/\*\*under review\*\*.*Round 1/);
    for (const revision of [1, 2, 3]) {
      expect(summary()).not.toContain("A person needs to decide");
      await deliver(github, "pull_request", github.push(pull, { [PLAN]: `${FLAWED[PLAN]}\nRevision ${revision}.\n` }));
    }
    expect(summary()).toMatch(/A person needs to decide[\s\S]*\*\*revised, under review\*\*.*Round 4/);
    expect(github.check(pull.head.sha)).toBe("failure");

    await command(github, pull, "maintainer", `/critic waive ${FLAW} agreed in review`);
    expect(summary()).toMatch(/\*\*approved\*\*.*Round 4/);
  });
});

describe("which plans, and which policy", () => {
  test("a plan that is taken out of the pull request turns it green, and the comments say so", async () => {
    const { github, pull, summary } = await reviewed(FLAWED);
    await deliver(github, "pull_request", github.push(pull, { [PLAN]: null }));
    expect(github.check(pull.head.sha)).toBe("success");
    expect(summary()).toContain("no plan to review");
    expect(github.threads(pull)[0].body).toContain("Resolved");
  });

  test("renamed, deleted and many plans, with spaces and accents in their names", async () => {
    const many = Object.fromEntries(
      missing(12).map((path, index) => [
        `docs/plans/plän ${index}.md`,
        `# Plan ${index}\n\n## Steps\n\n1. Modify \`${path}\`.\n`,
      ]),
    );
    const renamed = { [PLAN]: null, "docs/plans/renamed.md": planModifying("src/cart.ts", "src/basket.ts") };
    const base = { ...SOUND, "docs/plans/old.md": "# Old\n\nNothing like the others.\n" };
    const { github, pull, result } = await reviewed({ ...many, ...renamed, "docs/plans/old.md": null }, { base });
    expect(result.warnings).toEqual([]);
    expect(
      github
        .threads(pull)
        .map(({ path }) => path)
        .sort(),
    ).toEqual([...Object.keys(many), "docs/plans/renamed.md"].sort());
  });

  test("settings in the pull request do not change its verdict, but those on the base's tip do", async () => {
    const lenient = { [SETTINGS]: 'severity:\n  "claim/*": "off"\n' };
    const { github, pull } = await reviewed({ ...FLAWED, ...lenient });
    expect(github.check(pull.head.sha)).toBe("failure");
    github.commitTo("main", lenient);
    await review(github, pull);
    expect(github.check(pull.head.sha)).toBe("success");
  });

  test("a checklist in the pull request does not change its verdict", async () => {
    const base = { [SETTINGS]: "checklist: list.md\nprofile: strict\n", "list.md": "## 1. Goal\n\n## 2. Budget\n" };
    const { result } = await reviewed({ ...SOUND, "list.md": "## 1. Goal\n" }, { base });
    expect(result.report.plans.flatMap(({ checklist }) => checklist)).toContainEqual(
      expect.objectContaining({ title: "Budget", status: "MISSED" }),
    );
  });

  test.each([
    ["binary", Buffer.from([0, 0, 0, 1, 2, 0, 0])],
    ["oversized", "word ".repeat(250_000)],
  ])("a %s plan is an error, not a verdict", async (_kind, content) => {
    const { github, pull, summary } = await reviewed({ [PLAN]: content });
    expect(github.check(pull.head.sha)).toBe("error");
    expect(summary()).toMatch(/Could not run[\s\S]*discounts/);
  });

  test("a plan marked as done blocks until the work is there, which may be in the history", async () => {
    const { github, pull } = await reviewed(FINISHED, { base: { [PLAN]: FINISHED[PLAN].replace("IMPL", "NOT IMPL") } });
    expect(github.check(pull.head.sha)).toBe("failure");
    github.push(pull, DELIVERED);
    await deliver(
      github,
      "pull_request",
      github.push(pull, { "src/discount.ts": null, "lib/rebate.ts": DELIVERED["src/discount.ts"] }),
    );
    expect(github.check(pull.head.sha)).toBe("success");
  });

  test("a file too large to be fetched still exists, and stops nothing", async () => {
    const base = { "assets/film.bin": Buffer.alloc(9 << 20) };
    const { result } = await reviewed({ [PLAN]: planModifying("assets/film.bin", "src/basket.ts") }, { base });
    expect(result.report.plans[0].findings.filter(({ blocking }) => blocking)).toMatchObject([
      { subject: "src/basket.ts" },
    ]);
  });

  test("a plan is found, and commented on, among more files than the API would list", async () => {
    const bulk = Object.fromEntries(Array.from({ length: 3100 }, (_, index) => [`assets/${index}.txt`, `${index}\n`]));
    const { github, pull } = await reviewed({ ...bulk, ...FLAWED });
    expect([github.check(pull.head.sha), github.threads(pull).length]).toEqual(["failure", 1]);
  });

  test("ticking a box in a merged plan whose file has since gone blocks nothing", async () => {
    const plan = (box) => ({ [PLAN]: SOUND[PLAN].replace("1. Modify", `- [${box}] Modify`) });
    const github = await openGitHub(plan(" "));
    github.commitTo("main", { "src/cart.ts": null });
    const { report } = await review(github, github.openPull(plan("x")));
    expect(report.plans).toMatchObject([{ path: PLAN, verdict: "APPROVE" }]);
  });

  test("a script that the plan names is looked up, and never run", async () => {
    const trace = join(scratchFolder(), "trace");
    const scripts = Object.fromEntries(["test", "prepare"].map((name) => [name, `echo > ${trace}`]));
    const { result } = await reviewed({ ...SOUND, "package.json": JSON.stringify({ scripts }) });
    expect(result.report.plans[0].claims).toContainEqual(
      expect.objectContaining({ subject: "npm test", status: "CONFIRMED" }),
    );
    expect(existsSync(trace)).toBe(false);
  });

  test("a push by a bot is reviewed", async () => {
    const { github, pull } = await reviewed(SOUND, { author: "dependabot[bot]" });
    expect(github.check(pull.head.sha)).toBe("success");
  });
});

describe("races", () => {
  test("a slow run on an old head does not overwrite the newer result", async () => {
    const github = await openGitHub();
    const pull = github.openPull(FLAWED);
    const old = pull.head.sha;
    justBefore(github, "repos/compare-commits", () => deliver(github, "pull_request", github.push(pull, SOUND)));
    await review(github, pull);
    expect([github.check(old), github.check(pull.head.sha)]).toEqual(["failure", "success"]);
    expect(github.botComments(pull)).toMatchObject([{ body: expect.stringContaining("APPROVE") }]);
    expect(github.threads(pull)).toEqual([]);
  });

  test.each(["repos/compare-commits", "issues/create-comment"])(
    "a base that changes before %s is reviewed again",
    async (operation) => {
      const github = await openGitHub({ "src/basket.ts": "export {};\n" });
      github.commitTo("strict", { [SETTINGS]: "profile: strict\n" });
      const pull = github.openPull(FLAWED);
      justBefore(github, operation, () => github.retarget(pull, "strict"));
      await review(github, pull);
      expect(github.statuses.map(({ state }) => state)).toEqual(["pending", "failure"]);
      expect(github.botComments(pull)).toMatchObject([{ body: expect.stringContaining("REQUEST-REVISION") }]);
    },
  );

  test("a second pull request with the same head cannot turn the first one green", async () => {
    const { github, pull } = await reviewed(FLAWED);
    github.commitTo("lenient", { [SETTINGS]: 'ignore: ["**"]\n' });
    const twin = github.openPull({}, { base: "lenient", head: pull.head.sha });
    await review(github, twin);
    expect(github.check(pull.head.sha)).toBe("failure");
    expect(github.botComments(twin)[0]?.body).toContain("same head");

    pull.state = "closed";
    await review(github, twin);
    expect(github.check(pull.head.sha)).toBe("success");
  });

  test("nor can it when both reviews need the history", async () => {
    const github = await openGitHub({ [PLAN]: FINISHED[PLAN].replace("IMPL", "NOT IMPL") });
    const pull = github.openPull(FINISHED);
    github.commitTo("lenient", { [SETTINGS]: 'severity:\n  "delivery/*": "off"\n' });
    github.commitTo("main", { "notes.txt": "later" });
    await review(github, github.openPull({}, { base: "lenient", head: pull.head.sha }));
    expect(github.check(pull.head.sha)).toBe("failure");
  });

  test("a late relay's run reviews the current head, whose own run it may have replaced", async () => {
    const github = await openGitHub();
    const [pull] = [github.openPull(FLAWED), github.openPull(FLAWED)];
    const late = github.relayEvent(pull);
    github.push(pull, SOUND);
    await deliver(github, "workflow_run", late);
    expect(github.statuses.map(({ sha, state }) => [sha, state])).toEqual([
      [pull.head.sha, "pending"],
      [pull.head.sha, "success"],
    ]);
  });

  test("a relay's run from a deleted fork is matched by its commit", async () => {
    const github = await openGitHub();
    const [other, pull] = [github.openPull(SOUND), github.openPull(FLAWED, { fork: true })];
    pull.head.repo = null;
    await deliver(github, "workflow_run", github.relayEvent(pull));
    expect([github.check(other.head.sha), github.check(pull.head.sha)]).toEqual([undefined, "failure"]);
  });
});

test("the merge queue gets its answer on the group's commit, with the pull request's waivers", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  const event = github.enqueue(pull, FLAWED);
  await deliver(github, "merge_group", event);
  expect(github.check(event.merge_group.head_sha)).toBe("failure");

  github.say(pull, "maintainer", `/critic waive ${FLAW} the build makes it`);
  await deliver(github, "merge_group", event);
  expect(github.check(event.merge_group.head_sha)).toBe("success");
  expect(commentWrites(github)).toEqual([]);
});
