import type { Repository } from "./repository.js";

const COMMITS_SEARCHED = 2000;

export interface Fate {
  commit: string;
  /** Absent for a deleted file, and for a folder. */
  renamedTo?: string;
}

/** What became of files that the history once had. Uses only the history that is already at hand. */
export async function fatesOf(repository: Repository, paths: string[]): Promise<Map<string, Fate>> {
  const fates = new Map<string, Fate>();
  if (paths.length === 0) return fates;
  const { git, head } = repository;
  const removals = await git.ask([
    "log",
    `--max-count=${COMMITS_SEARCHED}`,
    "--format=%H",
    "--diff-filter=D",
    "--no-renames",
    "--no-patch",
    head.commit ?? "HEAD",
    "--",
    ...paths.slice(0, 100).map((path) => `:(literal)${path}`),
  ]);
  if (!removals) return fates;

  const { stdout } = await git.run(
    ["diff-tree", "--stdin", "-r", "-z", "-M", "--name-status", "--diff-filter=DR"],
    `${removals}\n`,
  );
  const fields = stdout.toString().split("\0");
  let commit = "";
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] ?? "";
    if (!/^(D|R\d*)$/.test(field)) commit = field;
    else {
      const from = fields[++index] ?? "";
      const renamedTo = field === "D" ? undefined : fields[++index];
      const path = paths.find((wanted) => wanted === from || from.startsWith(`${wanted}/`));
      if (path !== undefined && !fates.has(path))
        fates.set(path, { commit, renamedTo: path === from ? renamedTo : undefined });
    }
  }
  return fates;
}
