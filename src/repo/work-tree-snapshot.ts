import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Answer, found, unavailable } from "../core/answer.js";
import { describeError } from "../core/errors.js";
import { BaseSnapshot, entryType } from "./base-snapshot.js";
import type { Git } from "./git.js";
import type { Entry, Snapshot } from "./snapshot.js";

/** The files on disk that git tracks or would track. `git` must point at the top of the work tree. */
export const workTreeSnapshot = (git: Git): Snapshot => new WorkTreeSnapshot(git);

class WorkTreeSnapshot extends BaseSnapshot {
  protected async list(): Promise<Map<string, Entry>> {
    const flags = ["-z", "-t", "--stage", "--cached", "--others", "--deleted", "--exclude-standard"];
    const entries = new Map<string, Entry>();
    for (const row of (await this.git.text(["ls-files", ...flags])).split("\0").slice(0, -1)) {
      const untracked = row.startsWith("?");
      const path = row.slice(untracked ? 2 : row.indexOf("\t") + 1);
      if (row.startsWith("R")) entries.delete(path);
      else if (!untracked) entries.set(path, { type: entryType(row.slice(2, 8)) });
      else if (path.endsWith("/")) entries.set(path.slice(0, -1), { type: "submodule" });
      else entries.set(path, { type: this.isLink(path) ? "link" : "file" });
    }
    return entries;
  }

  protected async load(paths: string[]): Promise<Answer<Uint8Array>[]> {
    return paths.map((path) => {
      try {
        // A link could lead out of the repository.
        return this.isLink(path) ? unavailable("it is a link") : found(readFileSync(join(this.git.dir, path)));
      } catch (error) {
        return unavailable(describeError(error));
      }
    });
  }

  private isLink(path: string): boolean {
    return lstatSync(join(this.git.dir, path), { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  }
}
