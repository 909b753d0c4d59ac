import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/sources/git.ts
import { spawn } from "node:child_process";
var INHERITED_LOCATIONS = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"];
var SAFE_DEFAULTS = ["core.fsmonitor=false", "core.quotePath=false", "color.ui=never", "log.showSignature=false"];
var Git = class {
  constructor(dir, options = {}) {
    this.dir = dir;
    this.options = options;
    this.env = {
      ...process.env,
      GIT_NO_LAZY_FETCH: "1",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      ...options.env
    };
    for (const name of INHERITED_LOCATIONS) delete this.env[name];
  }
  dir;
  options;
  deepened;
  env;
  /** Resolves whatever the exit code. */
  run(args, input = "", maxBytes = Number.POSITIVE_INFINITY) {
    const settings = SAFE_DEFAULTS.flatMap((setting) => ["-c", setting]);
    return new Promise((resolve, reject) => {
      const child = spawn("git", ["-C", this.dir, ...settings, ...args], { env: this.env });
      const stdout = [];
      const stderr = [];
      let size = 0;
      child.stdout.on("data", (chunk) => {
        stdout.push(chunk);
        size += chunk.length;
        if (size > maxBytes) child.kill();
      });
      child.stderr.on("data", (chunk) => stderr.push(chunk));
      child.on(
        "error",
        ({ message }) => reject(new CouldNotRun(`git could not be started (${message}). Install git and put it on the PATH.`))
      );
      child.on(
        "close",
        (code) => resolve({
          code: size > maxBytes ? 0 : code ?? 128,
          stdout: Buffer.concat(stdout, Math.min(size, maxBytes)),
          stderr: Buffer.concat(stderr).toString(),
          cut: size > maxBytes
        })
      );
      child.stdin.on("error", () => {
      });
      child.stdin.end(input);
    });
  }
  /** The output of a command that must succeed. */
  async text(args, input) {
    const { code, stdout, stderr } = await this.run(args, input);
    if (code === 0) return stdout.toString();
    const cause = stderr.trim().split("\n").at(-1) || `exit code ${code}`;
    throw new CouldNotRun(`git ${args[0]} failed (${cause}). Check that the repository is whole, then try again.`);
  }
  /** The trimmed output of a command that may have no answer. */
  async ask(args) {
    const { code, stdout } = await this.run(args);
    return code === 0 ? stdout.toString().trim() : void 0;
  }
  /** The commit that is checked out. Nothing before the first. */
  headCommit() {
    return this.ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
  }
  /** Whether the whole history is here, after fetching it if that is possible. */
  async ensureHistory() {
    this.deepened ??= this.options.deepen?.();
    await this.deepened;
    return await this.ask(["rev-parse", "--is-shallow-repository"]) === "false";
  }
  /** Fetches earlier versions of files, if that is possible. */
  async ensureBlobs(ids) {
    await this.options.fetchBlobs?.(ids);
  }
};

export {
  Git
};
