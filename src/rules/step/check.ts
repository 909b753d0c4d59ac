import { groupBy } from "../../core/collections.js";
import { isOwnVoice } from "../../plan/reading/reading.js";
import { isAbsolute } from "../../plan/shell/parse.js";
import type { Command } from "../../plan/types.js";
import { foldersOf } from "../../world/folders.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { checkCargo } from "./checks/cargo.js";
import { checkGo } from "./checks/go.js";
import { checkJavaScript } from "./checks/javascript.js";
import { checkPytest } from "./checks/pytest.js";
import type { Miss, Selection } from "./checks/selection.js";

const RUNNERS: Record<Selection["runner"], (selection: Selection) => Promise<Miss[]>> = {
  pytest: checkPytest,
  go: checkGo,
  cargo: checkCargo,
  jest: checkJavaScript,
  vitest: checkJavaScript,
  playwright: checkJavaScript,
  script: async () => [],
};

export const checkRule: Rule = {
  id: "step/check",
  manual: {
    checks:
      "The folders, packages, targets, test names and projects that the plan gives to pytest, `go test`, `cargo test`, jest, vitest or Playwright select something. A check that selects nothing fails, or passes without running a test. The witness is the list of folders, tests or projects, read whole. What the plan or a sibling names outside its commands, or may write as one of its new tests, is no mistake. A test file that is not there is reported by `claim/path`.",
    wrong: "Run `go test ./internal/queue -run TestIsFIFO`, where the package has only `TestKeepsOrder`.",
    sound: "Run `go test ./internal/queue -run TestKeepsOrder`.",
  },
  async check(context) {
    const found = await Promise.all(context.plan.commands.map((command) => checkCommand(context, command)));
    return [...groupBy(found.flat(), ({ subject }) => subject).values()].map((group) => ({
      ...group[0],
      lines: group.map(({ line }) => line),
    }));
  },
};

async function checkCommand(context: RuleContext, command: Command): Promise<Diagnostic[]> {
  const { tests, folders, form, action, voice, cue } = command;
  if (!tests || tests.mayBeEmpty || form === "file" || form === "prose" || action === "create" || !isOwnVoice(command))
    return [];
  const places = tests.moved ? [""] : foldersOf(context.world.files, folders);
  const misses = places.length > 0 ? await RUNNERS[tests.runner]({ ...tests, context, places }) : [];
  // A folder on the author's disk may hold another repository.
  const isOurs = !isAbsolute(folders[0] ?? "");
  return misses.map(({ word, closed, ...miss }) => ({
    subject: word.text,
    line: word.line,
    status: "REFUTED",
    reading: { voice, cue },
    witness: closed && isOurs ? "closed-set" : undefined,
    ...miss,
  }));
}
