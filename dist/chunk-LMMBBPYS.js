import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  openChange
} from "./chunk-FTV4UP7F.js";
import {
  writeWhole
} from "./chunk-P47MNCEP.js";
import {
  describeError
} from "./chunk-HDT3ERCX.js";

// src/commands/memory.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";
var fileOf = async (git) => join((await git.text(["rev-parse", "--absolute-git-dir"])).trim(), "plan-critic", "model-memory");
async function loadMemory(git) {
  return readFile(await fileOf(git), "utf8").catch(() => void 0);
}
async function saveMemory(git, memory) {
  if (memory === void 0) return;
  const file = await fileOf(git);
  try {
    writeWhole(file, memory);
  } catch (error) {
    process.stderr.write(
      `The model's results were not saved (${describeError(error)}). Make the git directory writable, or the next review asks again.
`
    );
  }
}

// src/commands/review.ts
async function review(names, options, operator, progress) {
  const [change, { reviewChange }, { runCritic }] = await Promise.all([
    openChange(names, options),
    import("./review-2MGAGRHN.js"),
    import("./run-critic-CANTQOF6.js")
  ]);
  const remembered = operator.model && await loadMemory(change.git);
  const { report, memory } = await runCritic(reviewChange, { ...change, memory: remembered }, operator, progress);
  if (memory !== remembered) await saveMemory(change.git, memory);
  return report;
}

export {
  review
};
