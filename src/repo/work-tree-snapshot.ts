import { lstatSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { type Answer, found, unavailable } from "../core/answer.js";
import { describeError } from "../core/errors.js";
import { BaseSnapshot, entryType } from "./base-snapshot.js";
import { MAX_FILE_BYTES, TOO_LARGE, type Visit } from "./blobs.js";
import type { Git } from "./git.js";
import type { SearchedFile } from "./search.js";
import type { Entry, Snapshot } from "./snapshot.js";

/** The files on disk that git tracks or would track. `git` must point at the top of the work tree. */
export const workTreeSnapshot = (git: Git): Snapshot => new WorkTreeSnapshot(git);

/** A file that matches the index has its blob id and is read as that blob, so that it is searched once for all revisions. */
class WorkTreeSnapshot extends BaseSnapshot {
  protected async list(): Promise<Map<string, Entry>> {
    const flags = ["-z", "-v", "--stage", "--cached", "--others", "--deleted", "--modified", "--exclude-standard"];
    const entries = new Map<string, Entry>();
    const deleted: string[] = [];
    for (const row of (await this.git.text(["ls-files", ...flags])).split("\0").slice(0, -1)) {
      const [tag = "", mode = "", oid] = row.split(" ", 3);
      const path = row.slice(tag === "?" ? 2 : row.indexOf("\t") + 1);
      // H is a file that git watches, and S one that a sparse checkout may have left out. A later row tells of a change.
      const indexed = tag === "H" || (tag.toUpperCase() === "S" && !this.stat(path));
      if (tag.toUpperCase() === "R") deleted.push(path);
      else if (indexed) entries.set(path, { type: entryType(mode), oid });
      else if (tag !== "?") entries.set(path, { type: entryType(mode) });
      else if (path.endsWith("/")) entries.set(path.slice(0, -1), { type: "submodule" });
      else entries.set(path, { type: this.stat(path)?.isSymbolicLink() ? "link" : "file" });
    }
    for (const path of deleted) entries.delete(path);
    return entries;
  }

  protected override async load(files: SearchedFile[], visit: Visit<SearchedFile>): Promise<void> {
    const entries = await this.entries();
    const indexed = ({ path }: SearchedFile) => entries.get(path)?.oid !== undefined;
    for (const file of files) if (!indexed(file)) visit(file, this.readFromDisk(file.path));
    await super.load(files.filter(indexed), visit);
  }

  private readFromDisk(path: string): Answer<Buffer> {
    try {
      const stats = lstatSync(join(this.git.dir, path));
      // A link could lead out of the repository.
      if (!stats.isFile()) return unavailable(stats.isSymbolicLink() ? "it is a link" : "it is not a regular file");
      return stats.size > MAX_FILE_BYTES ? TOO_LARGE : found(readFileSync(join(this.git.dir, path)));
    } catch (error) {
      return unavailable(describeError(error));
    }
  }

  private stat(path: string): Stats | undefined {
    return lstatSync(join(this.git.dir, path), { throwIfNoEntry: false });
  }
}
