import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  parseEvent
} from "./chunk-JPUKD455.js";
import {
  findRepository,
  pathInside,
  readStandardInput,
  writeWhole
} from "./chunk-P47MNCEP.js";
import {
  print,
  printError
} from "./chunk-33AD7C2R.js";
import {
  VERSION
} from "./chunk-KTPUZQFU.js";
import "./chunk-7CQARSNY.js";
import "./chunk-5KKJO2V5.js";
import {
  SETTINGS_PATHS,
  familyOf
} from "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/commands/hook/session.ts
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
var Session = class _Session {
  constructor(path, state) {
    this.path = path;
    this.state = state;
  }
  path;
  state;
  static open(gitDir, id) {
    const path = join(gitDir, "plan-critic", "hooks", `session-${id.replace(/[^\w-]/g, "_").slice(0, 100)}.json`);
    try {
      const state = JSON.parse(readFileSync(path, "utf8"));
      if (state.version === 1 && state.rounds) return new _Session(path, state);
    } catch {
    }
    return new _Session(path, { version: 1, rounds: {} });
  }
  activate(plan) {
    this.state.active = plan;
    this.state.cleared = void 0;
  }
  save() {
    writeWhole(this.path, JSON.stringify(this.state));
  }
};
async function fingerprint(git, { state: { active } }) {
  const status = active ? [] : (await git.text(["status", "--porcelain=v2", "--branch", "-z", "-uall", "--no-renames", "--", ":(icase)*.md"])).split("\0");
  const changed = status.flatMap((row) => /^(?:\? |1 (?:\S+ ){7})(.+)/s.exec(row)?.[1] ?? []);
  const own = active && "file" in active ? [active.file, ...familyOf(active.file.replaceAll("\\", "/")).siblings] : [];
  const stamps = [...SETTINGS_PATHS, ...own, ...changed].map((path) => {
    const stats = statSync(resolve(git.dir, path), { throwIfNoEntry: false });
    return stats && `${stats.size}@${stats.mtimeMs}`;
  });
  return JSON.stringify([VERSION, status, stamps]);
}

// src/commands/hook.ts
var GO_ON = 0;
var BLOCK = 2;
async function hook(operator) {
  const event = parseEvent(await readStandardInput());
  const folder = event && await findRepository(event.cwd);
  if (!event || !folder || folder.bare) return GO_ON;
  const session = Session.open(folder.gitDir, event.sessionId);
  const isWork = event.gate === "calibration" && event.markdown.length === 0;
  if (isWork && event.file !== void 0 && pathInside(folder.git.dir, event.file) === void 0) return GO_ON;
  const seen = isWork ? await fingerprint(folder.git, session) : void 0;
  if (seen !== void 0 && seen === session.state.cleared) return GO_ON;
  const { runGate } = await import("./gates-ON2BAC7L.js");
  const { block, tell } = await runGate(event, folder.git, session, operator);
  if (event.gate === "calibration") session.state.cleared = block === void 0 ? seen : void 0;
  session.save();
  if (tell !== void 0) print(JSON.stringify({ systemMessage: tell }));
  if (block !== void 0) printError(block);
  return block === void 0 ? GO_ON : BLOCK;
}
export {
  hook
};
