import { resolve } from "node:path";
import { CouldNotRun } from "../core/errors.js";
import { Git } from "../repo/git.js";

export interface GitFolder {
  /** At the top of the work tree, where there is one. */
  git: Git;
  bare: boolean;
  gitDir: string;
}

/** The repository that holds a folder, or nothing if there is none. `named` says that the user chose the folder. */
export async function findRepository(folder: string, named = false): Promise<GitFolder | undefined> {
  const git = new Git(resolve(folder), { bare: named });
  const { stdout, stderr } = await git.run(["rev-parse", "--absolute-git-dir", "--show-toplevel"]);
  if (stderr.includes("dubious ownership"))
    throw new CouldNotRun(`${git.dir} belongs to another user. Add it to git's safe.directory.`);
  const [gitDir, top] = stdout.toString().split("\n");
  return gitDir ? { git: new Git(resolve(top || folder), { bare: named, gitDir }), bare: !top, gitDir } : undefined;
}

export async function openRepository(named?: string): Promise<GitFolder> {
  const folder = named ?? ".";
  const found = await findRepository(folder, named !== undefined);
  if (!found)
    throw new CouldNotRun(`${resolve(folder)} is not a git repository. Run this inside one, or name one with --repo.`);
  return found;
}
