import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The bundle under test: the committed dist/, unless PLAN_CRITIC_DIST names another. */
export const dist = process.env.PLAN_CRITIC_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

/** Runs a bundle as a process, with none of the developer's own tokens or settings in its environment. */
export function runBundle(name, args = [], { env = {}, input = "", cwd = undefined } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 1 << 28 };
    const child = execFile(process.execPath, [join(dist, name), ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? (error ? error.signal : 0), stdout, stderr }),
    );
    child.stdin.on("error", () => {});
    child.stdin.end(input);
  });
}

export const runCli = (args, options?) => runBundle("cli.js", args, options);
