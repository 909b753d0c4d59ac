import { spawn } from "node:child_process";
import { CouldNotRun } from "../core/errors.js";

export interface GitResult {
  code: number;
  stdout: Buffer;
  stderr: string;
  /** git was stopped at `maxBytes`, and `stdout` holds just that much. */
  cut: boolean;
}

export interface GitOptions {
  /** Extra environment for every call. */
  env?: NodeJS.ProcessEnv;
  /** Fetches commits and trees into a shallow repository. Called at most once, and only when history is needed. */
  deepen?: () => Promise<void>;
  /** Fetches those of these blobs that `deepen` left out. */
  fetchBlobs?: (ids: string[]) => Promise<void>;
}

// A hook's environment points at its own repository, whatever -C says.
const INHERITED_LOCATIONS = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"];
const SAFE_DEFAULTS = ["core.fsmonitor=false", "core.quotePath=false", "color.ui=never", "log.showSignature=false"];

/** Runs git in one repository. It never fetches a missing object by itself, and never prompts. */
export class Git {
  private deepened?: Promise<void>;
  private readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly dir: string,
    private readonly options: GitOptions = {},
  ) {
    this.env = {
      ...process.env,
      GIT_NO_LAZY_FETCH: "1",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      ...options.env,
    };
    for (const name of INHERITED_LOCATIONS) delete this.env[name];
  }

  /** Resolves whatever the exit code. */
  run(args: string[], input = "", maxBytes = Number.POSITIVE_INFINITY): Promise<GitResult> {
    const settings = SAFE_DEFAULTS.flatMap((setting) => ["-c", setting]);

    return new Promise((resolve, reject) => {
      const child = spawn("git", ["-C", this.dir, ...settings, ...args], { env: this.env });
      const stdout: Buffer[] = [];
      const stderr: Buffer[] = [];
      let size = 0;
      child.stdout.on("data", (chunk: Buffer) => {
        stdout.push(chunk);
        size += chunk.length;
        if (size > maxBytes) child.kill();
      });
      child.stderr.on("data", (chunk) => stderr.push(chunk));
      child.on("error", ({ message }) =>
        reject(new CouldNotRun(`git could not be started (${message}). Install git and put it on the PATH.`)),
      );
      child.on("close", (code) =>
        resolve({
          code: size > maxBytes ? 0 : (code ?? 128),
          stdout: Buffer.concat(stdout, Math.min(size, maxBytes)),
          stderr: Buffer.concat(stderr).toString(),
          cut: size > maxBytes,
        }),
      );
      // git may exit before it reads its input; the exit code tells what happened.
      child.stdin.on("error", () => {});
      child.stdin.end(input);
    });
  }

  /** The output of a command that must succeed. */
  async text(args: string[], input?: string): Promise<string> {
    const { code, stdout, stderr } = await this.run(args, input);
    if (code === 0) return stdout.toString();
    const cause = stderr.trim().split("\n").at(-1) || `exit code ${code}`;
    throw new CouldNotRun(`git ${args[0]} failed (${cause}). Check that the repository is whole, then try again.`);
  }

  /** The trimmed output of a command that may have no answer. */
  async ask(args: string[]): Promise<string | undefined> {
    const { code, stdout } = await this.run(args);
    return code === 0 ? stdout.toString().trim() : undefined;
  }

  /** The commit that is checked out. Nothing before the first. */
  headCommit(): Promise<string | undefined> {
    return this.ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
  }

  /** Whether the whole history is here, after fetching it if that is possible. */
  async ensureHistory(): Promise<boolean> {
    this.deepened ??= this.options.deepen?.();
    await this.deepened;
    return (await this.ask(["rev-parse", "--is-shallow-repository"])) === "false";
  }

  /** Fetches earlier versions of files, if that is possible. */
  async ensureBlobs(ids: string[]): Promise<void> {
    await this.options.fetchBlobs?.(ids);
  }
}
