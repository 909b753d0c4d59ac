import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { readShell } from "../../src/commands/hook/shell-risk.js";
import { runCli } from "../support/bundle.js";
import { createRepo, scratchFolder } from "../support/repo.js";
import { PLAN, planWith, SHOP } from "../support/review.js";

const TRUE_PLAN = planWith("Modify `src/cart.ts`.");
const FALSE_PLAN = planWith("Modify `src/basket.ts`.");

/** An agent at work in a fresh repository. Each event goes to the hook as a process. */
function agentIn(files = SHOP) {
  const repo = createRepo(files);
  const send = (event) => {
    const common = { session_id: "5d1c-77", transcript_path: "t.jsonl", cwd: repo.dir, permission_mode: "default" };
    return runCli(["hook", "--offline"], { input: JSON.stringify({ ...common, ...event }) });
  };
  const use = (tool_name, tool_input) =>
    send({ hook_event_name: "PreToolUse", tool_name, tool_input, tool_use_id: "toolu_01" });
  return {
    repo,
    use,
    present: (plan) => use("ExitPlanMode", { plan }),
    edit: (path = "src/cart.ts") => use("Edit", { file_path: join(repo.dir, path), old_string: "a", new_string: "b" }),
    async write(path, content) {
      const answer = await use("Write", { file_path: join(repo.dir, path), content });
      if (answer.code === 0) repo.write({ [path]: content });
      return answer;
    },
    stop: () => send({ hook_event_name: "Stop", stop_hook_active: false }),
  };
}

const PASSED = { code: 0, stdout: "", stderr: "" };
const blocked = (reason) => ({ code: 2, stdout: "", stderr: expect.stringContaining(reason) });

describe("presentation", () => {
  test("blocks a false plan with its receipt, until it is mended", async () => {
    const agent = agentIn();
    const answer = await agent.present(FALSE_PLAN);
    expect(answer).toEqual(blocked("claim: src/basket.ts\nstatus: REFUTED\nreceipt: searched"));
    expect(await agent.present(TRUE_PLAN)).toEqual(PASSED);
    expect(agent.repo.git("status", "--porcelain")).toBe("");
  });

  test("reads the plan's file when the input has no text", async () => {
    const agent = agentIn();
    const home = createRepo({ ".claude/plans/quiet-fox.md": FALSE_PLAN });
    const planFilePath = join(home.dir, ".claude/plans/quiet-fox.md");
    expect(await agent.use("ExitPlanMode", { planFilePath })).toEqual(blocked("src/basket.ts"));
  });

  test("lets go after three rounds, tells the person what is open, and starts afresh", async () => {
    const agent = agentIn();
    for (const round of [1, 2, 3]) expect(await agent.present(FALSE_PLAN)).toEqual(blocked(`round ${round} of 3`));
    const { code, stdout } = await agent.present(FALSE_PLAN);
    expect([code, JSON.parse(stdout).systemMessage]).toEqual([0, expect.stringMatching(/Still open.*src\/basket/s)]);
    expect(await agent.present(FALSE_PLAN)).toEqual(blocked("round 1 of 3"));
  });
});

describe("calibration", () => {
  test("blocks edits and risky commands under a false plan, but not reading, or mending the plan", async () => {
    const agent = agentIn();
    expect(await agent.write(PLAN, FALSE_PLAN)).toEqual(PASSED);
    expect(await agent.edit()).toEqual(blocked("src/basket.ts"));
    expect(await agent.use("Bash", { command: "rm src/cart.ts" })).toEqual(blocked("src/basket.ts"));
    expect(await agent.use("Bash", { command: "git status && npm test" })).toEqual(PASSED);
    expect(await agent.write(PLAN, TRUE_PLAN)).toEqual(PASSED);
    expect(await agent.edit()).toEqual(PASSED);
  });

  test("takes the plan changed on the branch, and notices an edit made behind its back", async () => {
    const agent = agentIn();
    agent.repo.git("checkout", "--quiet", "-b", "codes");
    agent.repo.commit({ [PLAN]: TRUE_PLAN });
    expect(await agent.edit()).toEqual(PASSED);
    agent.repo.write({ [PLAN]: TRUE_PLAN.replace(/## Verification.*/s, "") });
    expect(await agent.edit()).toEqual(blocked("checklist/6"));
  });

  test("carrying a plan out does not make it false", async () => {
    const agent = agentIn();
    const plan = planWith("Delete `src/cart.ts`.");
    await agent.write(PLAN, plan);
    agent.repo.commit({ "src/cart.ts": null, [PLAN]: `${plan}\nA note.\n` });
    expect(await agent.edit("src/users/store.ts")).toEqual(PASSED);
  });

  test("an old plan is not the active one, and work with no plan passes unless one is required", async () => {
    expect(await agentIn({ ...SHOP, [PLAN]: FALSE_PLAN }).edit()).toEqual(PASSED);
    const agent = agentIn({ ...SHOP, ".github/plan-critic.yml": "hooks:\n  requirePlan: true\n" });
    expect(await agent.edit()).toEqual(blocked("requires a plan"));
    expect(await agent.write(PLAN, TRUE_PLAN)).toEqual(PASSED);
    expect(await agent.edit()).toEqual(PASSED);
  });

  test("lets go after three rounds, and then keeps quiet", async () => {
    const agent = agentIn();
    await agent.write(PLAN, FALSE_PLAN);
    for (const round of [1, 2, 3]) expect(await agent.edit()).toEqual(blocked(`round ${round} of 3`));
    expect(await agent.edit()).toMatchObject({ code: 0, stdout: expect.stringContaining("Still open") });
    expect(await agent.edit()).toEqual(PASSED);
  });
});

describe("delivery", () => {
  test("blocks a stop until what the plan calls done is there", async () => {
    const agent = agentIn();
    await agent.write(PLAN, planWith("- [ ] Create `src/codes.ts`"));
    expect(await agent.stop()).toEqual(PASSED);
    await agent.write(PLAN, planWith("- [x] Create `src/codes.ts`"));
    expect(await agent.stop()).toEqual(blocked("delivery/missing"));
    agent.repo.write({ "src/codes.ts": "export function parseCode(text) {\n  return text.trim();\n}\n" });
    expect(await agent.stop()).toEqual(PASSED);
  });

  test("passes with no plan, and after a plan that was only presented", async () => {
    const agent = agentIn();
    expect(await agent.stop()).toEqual(PASSED);
    await agent.present(TRUE_PLAN);
    expect(await agent.stop()).toEqual(PASSED);
  });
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
  const broken = await agentIn({ ".github/plan-critic.yml": "profil: strict" }).edit();
  expect(broken).toMatchObject({ code: 1, stderr: expect.stringContaining("profil") });
  expect((await runCli(["hook", "--nonsense"])).code).toBe(1);
  const input = JSON.stringify({ hook_event_name: "Stop", cwd: scratchFolder() });
  expect(await runCli(["hook"], { input })).toEqual(PASSED);
});

test.each([
  ["cd src && sudo rm -rf old", true, []],
  ["sed -i 's/a/b/' src/cart.ts", true, []],
  ["npm install left-pad", true, []],
  ["npm run db:migrate", true, []],
  ["cat > docs/plans/a.md <<'END'\nrm -rf /\nEND", true, ["docs/plans/a.md"]],
  ["echo a > a.md; echo b > b.ts", true, []],
  ["npm install && npm test 2>&1 > /dev/null", false, []],
  ['grep -r "rm -rf; a > b" src', false, []],
])("the command %j", (command, risky, markdown) => expect(readShell(command)).toEqual({ risky, markdown }));
