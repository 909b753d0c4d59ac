import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  BaseSnapshot,
  entryType
} from "./chunk-U3T2RSGX.js";
import {
  found,
  unavailable
} from "./chunk-MYJVC2GF.js";
import {
  describeError
} from "./chunk-HDT3ERCX.js";

// src/sources/work-tree-snapshot.ts
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
var workTreeSnapshot = (git) => new WorkTreeSnapshot(git);
var WorkTreeSnapshot = class extends BaseSnapshot {
  async list() {
    const flags = ["-z", "-t", "--stage", "--cached", "--others", "--deleted", "--exclude-standard"];
    const entries = /* @__PURE__ */ new Map();
    for (const row of (await this.git.text(["ls-files", ...flags])).split("\0").slice(0, -1)) {
      const untracked = row.startsWith("?");
      const path = row.slice(untracked ? 2 : row.indexOf("	") + 1);
      if (row.startsWith("R")) entries.delete(path);
      else if (!untracked) entries.set(path, { type: entryType(row.slice(2, 8)) });
      else if (path.endsWith("/")) entries.set(path.slice(0, -1), { type: "submodule" });
      else entries.set(path, { type: this.isLink(path) ? "link" : "file" });
    }
    return entries;
  }
  async load(paths) {
    return paths.map((path) => {
      try {
        return this.isLink(path) ? unavailable("it is a link") : found(readFileSync(join(this.git.dir, path)));
      } catch (error) {
        return unavailable(describeError(error));
      }
    });
  }
  isLink(path) {
    return lstatSync(join(this.git.dir, path), { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  }
};

export {
  workTreeSnapshot
};
