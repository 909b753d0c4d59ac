import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { answerEvent } from "../../src/commands/hook.js";
import { readOperator } from "../../src/config/operator.js";
import { runCli } from "../support/bundle.js";
import { createRepo, scratchFolder } from "../support/repo.js";
import { PLAN, planWith, SHOP } from "../support/review.js";

const TRUE_PLAN = planWith("Modify `src/cart.ts`.");
const FALSE_PLAN = planWith("Modify `src/basket.ts`.");
const PLAN_REQUIRED = { ...SHOP, ".github/plan-critic.yml": "hooks:\n  requirePlan: true\n" };

/** Claude Code at work in a repository. An answer is its exit code, and all that it says. */
function agentIn(repo = createRepo(SHOP), session_id = "5d1c-77") {
  const send = async (event) => {
    const input = JSON.stringify({ session_id, cwd: repo.dir, permission_mode: "default", ...event });
    const { code = 0, error, output } = await answerEvent(input, readOperator({}, true));
    return [code, error ?? output?.systemMessage ?? output?.hookSpecificOutput?.additionalContext].join(" ").trim();
  };
  const use = (tool_name, tool_input, more?) => send({ hook_event_name: "PreToolUse", tool_name, tool_input, ...more });
  return {
    repo,
    use,
    present: (plan, planFilePath?) => use("ExitPlanMode", { plan, planFilePath }),
    edit: (path = "src/cart.ts", more?) => use("Edit", { file_path: join(repo.dir, path) }, more),
    run: (command) => use("Bash", { command }),
    async write(path, content) {
      const answer = await use("Write", { file_path: join(repo.dir, path), content });
      if (answer === PASSED) repo.write({ [path]: content });
      return answer;
    },
    wrote: (path) => use("Write", { file_path: join(repo.dir, path) }, { hook_event_name: "PostToolUse" }),
    stop: () => send({ hook_event_name: "Stop", stop_hook_active: false }),
  };
}

const PASSED = "0";
const blocked = (reason) => new RegExp(`^2 .*${reason}`, "s");
const LET_GO = /^0 .*Still open.*src\/basket/s;

describe("presentation", () => {
  test("blocks a false plan with its receipt, until it is mended", async () => {
    const agent = agentIn();
    expect(await agent.present(FALSE_PLAN)).toMatch(blocked("claim: src/basket.ts\nstatus: REFUTED\nreceipt: "));
    expect(await agent.present(TRUE_PLAN)).toBe(PASSED);
    expect(agent.repo.git("status", "--porcelain")).toBe("");
  });

  test("reads the plan's file, and lets the agent mend it in a folder that no glob names", async () => {
    const agent = agentIn();
    agent.repo.write({ "drafts/quiet-fox.md": FALSE_PLAN });
    expect(await agent.present(undefined, "drafts/quiet-fox.md")).toMatch(
      blocked("drafts/quiet-fox.md.*src/basket.ts"),
    );
    expect(await agent.write("drafts/quiet-fox.md", TRUE_PLAN)).toBe(PASSED);
    expect(await agent.edit()).toBe(PASSED);
  });

  test("a plan's own saved copy does not excuse it", async () => {
    const agent = agentIn();
    const plan = planWith("1. Modify `src/basket.ts`.\n2. Delete `loadShopper()`.");
    const blockers = (answer) => answer.match(/^claim: .*/gm);
    await agent.write(PLAN, plan);
    const asFile = blockers(await agent.edit());
    expect(asFile).toEqual(["claim: src/basket.ts", "claim: loadShopper"]);
    expect(blockers(await agent.present(`${plan}\nOne more thought.\n`))).toEqual(asFile);
  });

  test("lets go after three rounds, tells the person what is open, and starts afresh", async () => {
    const agent = agentIn();
    for (const round of [1, 2, 3]) expect(await agent.present(FALSE_PLAN)).toMatch(blocked(`round ${round} of 3`));
    expect(await agent.present(FALSE_PLAN)).toMatch(LET_GO);
    expect(await agent.edit()).toBe(PASSED);
    expect(await agent.present(FALSE_PLAN)).toMatch(blocked("round 1 of 3"));
  });
});

describe("feedback", () => {
  test("tells the agent what blocks as soon as it has written a plan, and nothing otherwise", async () => {
    const agent = agentIn();
    agent.repo.write({ [PLAN]: FALSE_PLAN });
    expect(await agent.wrote(PLAN)).toMatch(/^0 .*BLOCKING.*src\/basket.ts/s);
    for (const path of ["src/cart.ts", "README.md"]) expect(await agent.wrote(path)).toBe(PASSED);
    agent.repo.write({ [PLAN]: TRUE_PLAN });
    expect(await agent.wrote(PLAN)).toBe(PASSED);
  });

  test("makes a remark once", async () => {
    const agent = agentIn();
    agent.repo.write({ [PLAN]: `${TRUE_PLAN}\n\`\`\`sh\nnpm test\n` });
    expect(await agent.wrote(PLAN)).toMatch(/^0 .*VERDICT: APPROVE.*format\//s);
    expect(await agent.wrote(PLAN)).toBe(PASSED);
  });
});

describe("calibration", () => {
  test("blocks edits and risky commands under a false plan, but not reading, or mending the plan", async () => {
    const agent = agentIn();
    expect(await agent.write(PLAN, FALSE_PLAN)).toBe(PASSED);
    expect(await agent.edit()).toMatch(blocked("src/basket.ts"));
    for (const command of ["rm src/cart.ts", `rm ${PLAN} src/cart.ts`, "rm -r ..", "git commit -am work"])
      expect(await agent.run(command)).toMatch(blocked("src/basket.ts"));
    for (const command of ["git status && npm test", `rm -rf ${scratchFolder()}/out`, `sed -i s/a/b/ ${PLAN}`])
      expect(await agent.run(command)).toBe(PASSED);
    expect(await agent.write(PLAN, TRUE_PLAN)).toBe(PASSED);
    expect(await agent.edit()).toBe(PASSED);
  });

  test("a false plan may be deleted, and then blocks nothing", async () => {
    const agent = agentIn();
    await agent.write(PLAN, FALSE_PLAN);
    expect(await agent.run(`git rm -f ${PLAN}`)).toBe(PASSED);
    agent.repo.write({ [PLAN]: null });
    expect(await agent.edit()).toBe(PASSED);
  });

  test("takes the plan changed on the branch, and notices an edit made behind its back", async () => {
    const agent = agentIn();
    agent.repo.git("checkout", "--quiet", "-b", "codes");
    agent.repo.commit({ [PLAN]: TRUE_PLAN });
    expect(await agent.edit()).toBe(PASSED);
    agent.repo.write({ [PLAN]: TRUE_PLAN.replace(/## Verification.*/s, "") });
    expect(await agent.edit()).toMatch(blocked("checklist/6"));
  });

  test.each(["commit", "write"])(
    "carrying out a plan about the branch's own code does not make it false: %s",
    async (save) => {
      const agent = agentIn(createRepo({ ...SHOP, ".github/plan-critic.yml": "severity:\n  claim/*: major\n" }));
      agent.repo.git("checkout", "--quiet", "-b", "codes");
      agent.repo[save]({ "src/codes.ts": "export function parseDiscount() {}\n", "src/old.ts": "export {};\n" });
      const plan = planWith("1. Rename `parseDiscount()` to `parseDiscounts()`.\n2. Delete `src/old.ts`.");
      await agent.write(PLAN, plan);
      expect(await agent.write("src/codes.ts", "export function parseDiscounts() {}\n")).toBe(PASSED);
      agent.repo.commit({ "src/old.ts": null, [PLAN]: `${plan}\nA note.\n` });
      expect(await agent.edit()).toBe(PASSED);
      expect(await agentIn(agent.repo, "cleared").edit()).toBe(PASSED);
      const planFirst = agentIn(agent.repo, "cleared again");
      await planFirst.write(PLAN, `${plan}\nAnother note.\n`);
      expect(await planFirst.edit()).toBe(PASSED);
    },
  );

  test.each(["commit", "write"])("nor does work that was begun with no hook: %s", async (save) => {
    const { repo, edit } = agentIn();
    repo.git("checkout", "--quiet", "-b", "codes");
    repo.commit({ "src/codes.ts": "export function parseDiscount() {}\n" });
    const plan = planWith("1. Delete `parseDiscount()`.\n2. Add `readCode()` in its place.");
    repo[save]({ [PLAN]: plan });
    repo.commit({ "src/codes.ts": "export function readCode() {}\n" });
    expect(await edit()).toBe(PASSED);
    repo.write({ [PLAN]: plan.replace("parseDiscount", "loadShopper") });
    expect(await edit()).toMatch(blocked("loadShopper"));
  });

  test("an old plan is not the active one, and work with no plan passes unless one is required", async () => {
    expect(await agentIn(createRepo({ ...SHOP, [PLAN]: FALSE_PLAN })).edit()).toBe(PASSED);
    const agent = agentIn(createRepo(PLAN_REQUIRED));
    expect(await agent.edit()).toMatch(blocked("requires a plan"));
    expect(await agent.write(PLAN, TRUE_PLAN)).toBe(PASSED);
    expect(await agent.edit()).toBe(PASSED);
  });

  test("a round is an attempt at the plan or a turn, and a release covers only what it let go", async () => {
    const agent = agentIn();
    await agent.write(PLAN, FALSE_PLAN);
    for (const _ of [1, 2, 3, 4]) expect(await agent.edit()).toMatch(blocked("round 1 of 3"));
    await agent.write(PLAN, `${FALSE_PLAN}\nAnother try.\n`);
    expect(await agent.edit()).toMatch(blocked("round 2 of 3"));
    await agent.stop();
    expect(await agent.edit()).toMatch(blocked("round 3 of 3"));
    expect(await agent.edit("src/cart.ts", { prompt_id: "next" })).toMatch(LET_GO);
    await agent.write(PLAN, `${FALSE_PLAN}\nA note.\n`);
    expect(await agent.edit()).toBe(PASSED);

    await agent.write(PLAN, planWith("Modify `src/warehouse.ts`."));
    expect(await agent.edit()).toMatch(blocked("round 1 of 3.*src/warehouse.ts"));
    await agent.write("docs/plans/other.md", FALSE_PLAN);
    expect(await agent.edit()).toMatch(blocked("round 1 of 3.*other.md"));
  });

  test("an agent that only tries again is not trapped", async () => {
    const agent = agentIn(createRepo(PLAN_REQUIRED));
    let refused = 0;
    while (refused < 40 && (await agent.edit()).startsWith("2")) refused++;
    expect(refused).toBe(30);
  });

  test("an approved plan outlives a cleared context, for a day, and yields to a newer plan", async () => {
    const repo = createRepo(PLAN_REQUIRED);
    const approval = join(repo.dir, ".git/plan-critic/hooks/approved.json");
    const age = (hours) => utimesSync(approval, new Date(), new Date(Date.now() - hours * 3_600_000));
    await agentIn(repo).present(TRUE_PLAN);
    expect(await agentIn(repo, "cleared").edit()).toBe(PASSED);
    age(25);
    expect(await agentIn(repo, "next day").edit()).toMatch(blocked("requires a plan"));
    age(1);
    repo.write({ [PLAN]: FALSE_PLAN });
    expect(await agentIn(repo, "cleared").edit()).toMatch(blocked("src/basket.ts"));
  });

  test("a plan that was refused does not follow into another conversation", async () => {
    const { repo, present } = agentIn();
    await present(FALSE_PLAN);
    expect(await agentIn(repo, "other").edit()).toBe(PASSED);
  });
});

describe("delivery", () => {
  test("blocks a stop until what the plan calls done is there", async () => {
    const agent = agentIn();
    await agent.write(PLAN, planWith("- [ ] Create `src/codes.ts`"));
    expect(await agent.stop()).toBe(PASSED);
    await agent.write(PLAN, planWith("- [x] Create `src/codes.ts`"));
    expect(await agent.stop()).toMatch(blocked("delivery/missing"));
    agent.repo.write({ "src/codes.ts": "export function parseCode(text) {\n  return text.trim();\n}\n" });
    expect(await agent.stop()).toBe(PASSED);
  });

  test("passes with no plan, and after a plan that was only presented", async () => {
    const agent = agentIn();
    expect(await agent.stop()).toBe(PASSED);
    await agent.present(TRUE_PLAN);
    expect(await agent.stop()).toBe(PASSED);
  });
});

test("the entries and the state that release 5019033 wrote still work", async () => {
  const released = (name) => readFileSync(new URL(`../support/released-hooks/${name}`, import.meta.url), "utf8");
  const repo = createRepo({ ...PLAN_REQUIRED, [PLAN]: FALSE_PLAN });
  for (const name of ["session-file.json", "session-text.json"])
    repo.write({ [`.git/plan-critic/hooks/${name}`]: released(name).replace("TOP", repo.dir) });
  const [, ...args] = JSON.parse(released("claude-settings.json")).hooks.PreToolUse[1].hooks[0].command.split(" ");
  const event = {
    cwd: repo.dir,
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command: "rm -r src" },
  };
  const run = (session_id) => runCli([...args, "--offline"], { input: JSON.stringify({ ...event, session_id }) });
  expect(await run("file")).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(/round 3 of 3.*basket/s) });
  expect(await run("text")).toEqual({ code: 0, stdout: "", stderr: "" });
});

test.each([
  ["", "is empty"],
  ["{ not json", "is not JSON"],
  ["[]", 'has no "hook_event_name"'],
  ['{"hook_event_name":"PreToolUse"}', 'has no "tool_name"'],
  ['{"hook_event_name":"PreToolUse","tool_name":"Edit","tool_input":{}}', 'has no "file_path"'],
])("the malformed input %j is explained and does not block", async (input, cause) => {
  const { code, stderr } = await runCli(["hook"], { input });
  expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("broken settings, a wrong flag and a folder that is no repository do not block", async () => {
  expect(await agentIn(createRepo({ ".github/plan-critic.yml": "profil: strict" })).edit()).toMatch(/^1 .*profil/);
  expect((await runCli(["hook", "--nonsense"])).code).toBe(1);
  expect(await agentIn({ dir: scratchFolder() }).stop()).toBe(PASSED);
});
