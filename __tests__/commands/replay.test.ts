import { expect, test } from "@jest/globals";
import { renderReplay, replay } from "../../src/commands/replay.js";
import { runCli } from "../support/bundle.js";
import { createRepo, scratchFolder } from "../support/repo.js";
import { planWith, SHOP } from "../support/review.js";

const TRUE_PLAN = planWith("Modify `src/cart.ts`.");
const FALSE_PLAN = planWith("Modify `src/basket.ts`.");
const run = (dir, options = {}) => replay({ repo: dir, last: 50, ...options }, () => {});
const verdicts = ({ changes }) => changes.map(({ title, verdict }) => `${title}: ${verdict}`);

const repo = createRepo({ ...SHOP, "plans/first.md": FALSE_PLAN });
repo.commit({ "plans/sound.md": TRUE_PLAN }, "Sound");
const flawed = repo.commit({ "plans/flawed é.md": FALSE_PLAN }, "Flawed");
repo.commit({ "plans/flawed é.md": `${FALSE_PLAN}\nA note.\n` }, "Inherited");
repo.git("checkout", "--quiet", "-b", "users");
repo.commit({ "plans/users.md": FALSE_PLAN }, "Draft");
repo.commit({ "plans/users.md": planWith("Modify `src/users/store.ts`.") }, "Mend");
repo.git("checkout", "--quiet", "main");
repo.commit({ "src/users/store.ts": null, "plans/sound.md": null, "README.md": "# Shop" }, "No plan is written");
repo.git("merge", "--quiet", "--no-ff", "--message", "Merge", "users");
repo.git("checkout", "--quiet", "-b", "unmerged");
repo.commit({ "plans/later.md": FALSE_PLAN }, "Not on the default branch");

test("each change to plans on the default branch is reviewed as its pull request, newest first", async () => {
  const { code, stdout, stderr } = await runCli(["replay", "--format", "json"], { cwd: repo.dir });
  const result = JSON.parse(stdout);
  expect([code, stderr]).toEqual([0, ""]);
  expect(verdicts(result)).toEqual([
    "Merge: APPROVE",
    "Inherited: APPROVE",
    "Flawed: REQUEST-REVISION",
    "Sound: APPROVE",
  ]);
  expect(result.changes[2]).toMatchObject({
    commit: flawed,
    findings: [{ path: "plans/flawed é.md", rule: "claim/path", subject: "src/basket.ts", blocking: true }],
  });
  expect(renderReplay(result)).toMatch(
    /Flawed\n {2}plans\/flawed é.md:9 claim\/path.*\n\n1 of 4 changes to plans would have been blocked.\n {2}claim\/path {2}1 change, 1 finding$/,
  );
});

test("--last counts changes to plans, and progress is a bar", async () => {
  const shown = [];
  const result = await replay({ repo: repo.dir, last: 2 }, (message) => shown.push(message));
  expect(verdicts(result)).toEqual(["Merge: APPROVE", "Inherited: APPROVE"]);
  expect(shown.at(-1)).toBe("[##########----------] 2/2 Inherited");
  const bad = await runCli(["replay", "--last", "0"], { cwd: repo.dir });
  expect(bad).toMatchObject({ code: 2, stderr: expect.stringContaining("1 or more") });
});

test("today's settings apply, even before they are committed, and one failure ends nothing", async () => {
  const other = createRepo(SHOP);
  other.commit({ "work/a.md": FALSE_PLAN }, "Flawed");
  other.commit({ "work/deep.md": `${">".repeat(200)} deep` }, "Deep");
  expect(renderReplay(await run(other.dir))).toContain("Found no change to a plan");
  other.write({ ".github/plan-critic.yml": 'plans: ["work/*.md"]' });
  const result = await run(other.dir);
  expect(verdicts(result)).toEqual(["Deep: COULD-NOT-RUN", "Flawed: REQUEST-REVISION"]);
  expect(renderReplay(result)).toMatch(/Could not run: work\/deep.md.*and 1 could not be reviewed/s);
});

test("a shallow clone says so, and an empty repository has nothing to replay", async () => {
  const clone = scratchFolder();
  repo.git("clone", "--quiet", "--depth", "1", "--branch", "main", `file://${repo.dir}`, clone);
  expect(await run(clone)).toMatchObject({ changes: [], notes: [expect.stringContaining("--unshallow")] });
  expect((await run(createRepo().dir)).changes).toEqual([]);
});
