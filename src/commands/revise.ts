import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { MARKDOWN } from "../config/classify.js";
import type { Operator } from "../config/operator.js";
import { CouldNotRun } from "../core/errors.js";
import type { Report } from "../core/schema.js";
import { familyOf } from "../plan/family.js";
import { readTextFile } from "./files.js";
import { review } from "./review.js";
import { reviseUntilApproved } from "./revise-loop.js";
import { type ChangeOptions, openForEditing } from "./workspace.js";

/** Reviews a plan, has the user's own command edit it, and reviews it again. */
export async function revise(
  name: string,
  options: ChangeOptions & { with: string },
  operator: Operator,
  progress: (message: string) => void,
): Promise<Report> {
  const { change, files } = await openForEditing([name], options);
  const { path = name, file = name } = files[0] ?? {};
  const markdown = [...(await change.head.entries()).keys()].filter((other) => MARKDOWN.test(other));
  const { siblings, expected } = familyOf(path, markdown);
  const texts = () =>
    [file, ...[...siblings, ...expected].map((sibling) => resolve(change.git.dir, sibling))]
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
