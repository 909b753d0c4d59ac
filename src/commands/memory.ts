import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describeError } from "../core/errors.js";
import type { Git } from "../repo/git.js";
import { writeWhole } from "./files.js";

const fileOf = async (git: Git) =>
  join((await git.text(["rev-parse", "--absolute-git-dir"])).trim(), "plan-critic", "model-memory");

/** The model's results from earlier reviews in this work tree. */
export async function loadMemory(git: Git): Promise<string | undefined> {
  return readFile(await fileOf(git), "utf8").catch(() => undefined);
}

/** A review that has been paid for is not lost because the git directory is read-only. */
export async function saveMemory(git: Git, memory: string | undefined): Promise<void> {
  if (memory === undefined) return;
  const file = await fileOf(git);
  try {
    writeWhole(file, memory);
  } catch (error) {
    process.stderr.write(
      `The model's results were not saved (${describeError(error)}). Make the git directory writable, or the next review asks again.\n`,
    );
  }
}
