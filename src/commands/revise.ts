import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Operator } from "../config/operator.js";
import { CouldNotRun } from "../core/errors.js";
import type { Report } from "../core/schema.js";
import { familyOf } from "../plan/family.js";
import { readTextFile } from "./files.js";
import { review } from "./review.js";
import { reviseUntilApproved } from "./revise-loop.js";
import { type ChangeOptions, openChange, STANDARD_INPUT } from "./workspace.js";

/** Reviews a plan, has the user's own command edit it, and reviews it again. */
export async function revise(
  name: string,
  options: ChangeOptions & { with: string },
  operator: Operator,
  progress: (message: string) => void,
): Promise<Report> {
  if (name === STANDARD_INPUT)
    throw new CouldNotRun("revise needs a file for the command to edit. Save the plan first.");
  const { git, head, plans: [plan] = [] } = await openChange([name], options);
  if (head.commit)
    throw new CouldNotRun(`${git.dir} has no work tree for the command to edit. Run this in a checkout.`);
  const path = plan?.path ?? name;
  const file = plan?.text === undefined || !existsSync(name) ? resolve(git.dir, path) : resolve(name);
  const texts = () =>
    [file, ...familyOf(path).siblings.map((sibling) => resolve(git.dir, sibling))]
      .filter(existsSync)
      .map((each) => readTextFile(each))
      .join("\0");

  return reviseUntilApproved({
    review: () => review([name], options, operator, progress),
    async edit(findings) {
      progress("");
      const before = texts();
      await runEditor(options.with, findings, file);
      return texts() !== before;
    },
  });
}

/** The command's output goes to standard error, so that standard output holds only the report. */
async function runEditor(command: string, findings: string, file: string): Promise<void> {
  const child = spawn(command, {
    shell: true,
    env: { ...process.env, PLAN_CRITIC_PLAN: file },
    stdio: ["pipe", process.stderr, "inherit"],
  });
  // A command need not read its input.
  child.stdin.on("error", () => {});
  child.stdin.end(findings);
  const [code, signal] = await once(child, "close");
  if (code !== 0)
    throw new CouldNotRun(
      `"${command}" ended with ${signal ?? `exit code ${code}`}. Mend the command, then run revise again; its edits so far are kept.`,
    );
}
