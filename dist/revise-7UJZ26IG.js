import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  reviseUntilApproved
} from "./chunk-7B7PVCTG.js";
import {
  review
} from "./chunk-LMMBBPYS.js";
import {
  STANDARD_INPUT,
  openChange
} from "./chunk-FTV4UP7F.js";
import "./chunk-LOHXETE5.js";
import {
  readTextFile
} from "./chunk-P47MNCEP.js";
import "./chunk-C3VY46IE.js";
import "./chunk-7CQARSNY.js";
import "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import "./chunk-5KKJO2V5.js";
import "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import {
  familyOf
} from "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/commands/revise.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
async function revise(name, options, operator, progress) {
  if (name === STANDARD_INPUT)
    throw new CouldNotRun("revise needs a file for the command to edit. Save the plan first.");
  const { git, head, plans: [plan] = [] } = await openChange([name], options);
  if (head.commit)
    throw new CouldNotRun(`${git.dir} has no work tree for the command to edit. Run this in a checkout.`);
  const path = plan?.path ?? name;
  const file = plan?.text === void 0 || !existsSync(name) ? resolve(git.dir, path) : resolve(name);
  const texts = () => [file, ...familyOf(path).siblings.map((sibling) => resolve(git.dir, sibling))].filter(existsSync).map((each) => readTextFile(each)).join("\0");
  return reviseUntilApproved({
    review: () => review([name], options, operator, progress),
    async edit(findings) {
      progress("");
      const before = texts();
      await runEditor(options.with, findings, file);
      return texts() !== before;
    }
  });
}
async function runEditor(command, findings, file) {
  const child = spawn(command, {
    shell: true,
    env: { ...process.env, PLAN_CRITIC_PLAN: file },
    stdio: ["pipe", process.stderr, "inherit"]
  });
  child.stdin.on("error", () => {
  });
  child.stdin.end(findings);
  const [code, signal] = await once(child, "close");
  if (code !== 0)
    throw new CouldNotRun(
      `"${command}" ended with ${signal ?? `exit code ${code}`}. Mend the command, then run revise again; its edits so far are kept.`
    );
}
export {
  revise
};
