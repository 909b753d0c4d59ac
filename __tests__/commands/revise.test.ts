import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { reviseUntilApproved } from "../../src/commands/revise-loop.js";
import { runCli } from "../support/bundle.js";
import { createRepo } from "../support/repo.js";
import { PLAN, planWith, reviewRepo, SHOP } from "../support/review.js";

const FILES = { ...SHOP, [PLAN]: planWith("Modify `src/basket.ts`.") };

/** Runs `revise` with an author that is this script. */
async function reviseWith(script, plan = PLAN) {
  const repo = createRepo({
    ...FILES,
    "author.cjs": `const fs = require("fs"); const plan = process.env.PLAN_CRITIC_PLAN; ${script}`,
  });
  const command = `"${process.execPath}" author.cjs`;
  const answer = await runCli(["revise", plan, "--offline", "--format", "json", "--with", command], { cwd: repo.dir });
  const notes = answer.stdout && JSON.parse(answer.stdout).notes;
  return { ...answer, notes, read: (path) => readFileSync(join(repo.dir, path), "utf8") };
}

test("hands the blocking findings to the command, and reviews what it wrote", async () => {
  const { code, notes, stderr, read } = await reviseWith(`
    fs.writeFileSync("told.txt", fs.readFileSync(0));
    fs.writeFileSync(plan, fs.readFileSync(plan, "utf8").replace("basket", "cart"));
    console.log("mended");`);
  expect([code, notes, stderr]).toEqual([0, ["Round 1: REQUEST-REVISION (1 name).", "Round 2: APPROVE."], "mended\n"]);
  expect(read("told.txt")).toMatch(
    /BLOCKING .*claim\/path.*\nclaim: src\/basket\.ts\nstatus: REFUTED\n(receipt: .*\n)+note: /,
  );
  expect(read("told.txt")).not.toContain("advisory");
});

test("stops early when the command changes nothing", async () => {
  const { code, notes, read } = await reviseWith("");
  expect([code, notes.at(-1), read(PLAN)]).toEqual([1, expect.stringContaining("Stopped early"), FILES[PLAN]]);
});

test("a command that fails is an error, and its edits are kept", async () => {
  const { code, stderr, read } = await reviseWith('fs.appendFileSync(plan, "Half done."); process.exit(3);');
  expect([code, stderr]).toEqual([2, expect.stringContaining("ended with exit code 3")]);
  expect(read(PLAN)).toContain("Half done.");
});

test.each([
  ["-", "Save the plan first"],
  ["docs/plans/chang.md", `Did you mean ${PLAN}?`],
])("the plan %s is refused", async (plan, message) => {
  expect(await reviseWith("", plan)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test.each([
  [["name", "name"], 1],
  [["name", "other"], 2],
  [["type"], 2],
  [["name", "assertion"], 3],
  [["logic"], 3],
])("findings of class %j get %i retries", async (classes, retries) => {
  const report = await reviewRepo(createRepo(FILES), { plans: [PLAN] });
  const [plan] = report.plans;
  const blocker = plan.findings.find(({ blocking }) => blocking);
  plan.findings = classes.map((name) => ({ ...blocker, class: name }));
  let edits = 0;
  const { verdict, notes } = await reviseUntilApproved({ review: async () => report, edit: async () => ++edits > 0 });
  expect([edits, verdict, notes.at(-1)]).toEqual([retries, "REQUEST-REVISION", expect.stringContaining("A person")]);
});
