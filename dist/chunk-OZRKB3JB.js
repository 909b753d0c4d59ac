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
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/sources/commit-snapshot.ts
var commitSnapshot = (git, commit) => new CommitSnapshot(git, commit);
async function resolveSnapshot(git, revision) {
  const commit = await git.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  if (commit) return commitSnapshot(git, commit);
  throw new CouldNotRun(`The revision ${revision} is not in ${git.dir}. Check its spelling, or fetch it first.`);
}
var CommitSnapshot = class extends BaseSnapshot {
  async list() {
    const listing = await this.git.text(["ls-tree", "-r", "-z", "--full-tree", String(this.commit)]);
    const entries = /* @__PURE__ */ new Map();
    for (const row of listing.split("\0").slice(0, -1)) {
      const tab = row.indexOf("	");
      const oid = row.slice(row.lastIndexOf(" ", tab) + 1, tab);
      entries.set(row.slice(tab + 1), { type: entryType(row.slice(0, 6)), oid });
    }
    return entries;
  }
  async load(paths) {
    const entries = await this.entries();
    return loadBlobs(
      this.git,
      paths.map((path) => String(entries.get(path)?.oid))
    );
  }
};
async function loadBlobs(git, ids) {
  const answers = [];
  while (answers.length < ids.length) {
    const { stdout } = await git.run(["cat-file", "--batch"], `${ids.slice(answers.length).join("\n")}
`);
    for (const answer of splitBatch(stdout)) answers.push(answer);
    if (answers.length < ids.length) answers.push(NOT_FETCHED);
  }
  return answers;
}
var NOT_FETCHED = unavailable("its content is not in this clone");
function* splitBatch(output) {
  for (let start = 0; start < output.length; ) {
    const body = output.indexOf("\n", start) + 1;
    const size = Number(output.toString("latin1", start, body).split(" ")[2]);
    if (body === 0 || body + size > output.length) return;
    yield Number.isNaN(size) ? NOT_FETCHED : found(output.subarray(body, body + size));
    start = Number.isNaN(size) ? body : body + size + 1;
  }
}

export {
  commitSnapshot,
  resolveSnapshot,
  loadBlobs
};
