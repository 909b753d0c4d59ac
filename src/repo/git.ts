import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { gitArguments, gitEnvironment } from "./git-environment.js";

export interface GitResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

export interface GitOptions {
  /** Extra environment for every call. */
  env?: NodeJS.ProcessEnv;
  /** The folder is a bare repository that we made or the user named, as `safe.bareRepository=explicit` demands. */
  bare?: boolean;
  /** The git directory, where it is known already. */
  gitDir?: string;
  /** Fetches commits and trees into a shallow repository. Called at most once, and only when history is needed. */
  deepen?: () => Promise<void>;
  /** Fetches those of these blobs that `deepen` left out. */
  fetchBlobs?: (ids: string[]) => Promise<void>;
}

/** Runs git in one repository. It never fetches a missing object by itself, and never prompts. */
export class Git {
  private deepened?: Promise<void>;
  private readonly env: NodeJS.ProcessEnv;
  readonly gitDir = once(
    async () => this.options.gitDir ?? (await this.text(["rev-parse", "--absolute-git-dir"])).trim(),
  );

  constructor(
    readonly dir: string,
    private readonly options: GitOptions = {},
  ) {
    this.env = gitEnvironment(options.env);
  }

  /** For a caller that talks to git while it runs. */
  start(args: string[]): ChildProcessWithoutNullStreams {
    const bare = this.options.bare ? ["-c", "safe.bareRepository=all"] : [];
    const child = spawn("git", ["-C", this.dir, ...bare, ...gitArguments(args)], { env: this.env });
    // git may exit before it reads its input; its output and exit code tell what happened.
    child.stdin.on("error", () => {});
    return child;
  }

  /** Resolves whatever the exit code. */
  run(args: string[], input = ""): Promise<GitResult> {
    return new Promise((resolve, reject) => {
      const child = this.start(args);
      const stdout: Buffer[] = [];
      const stderr: Buffer[] = [];
      child.stdout.on("data", (chunk) => stdout.push(chunk));
      child.stderr.on("data", (chunk) => stderr.push(chunk));
      child.on("error", ({ message }) =>
        reject(new CouldNotRun(`git could not be started (${message}). Install git and put it on the PATH.`)),
      );
      child.on("close", (code) =>
        resolve({ code: code ?? 128, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }),
      );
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
