import { execFile } from "node:child_process";
import { delimiter, isAbsolute, parse } from "node:path";

const TIMEOUT_MS = 10_000;

/**
 * What the operator's package manager prints, or nothing if it is missing or fails. It runs at the root of the file
 * system, and off the folders that `npx` puts on the PATH, so that the repository under review has no say in it.
 */
export function askTool(tool: string, args: string[], env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter);
  const PATH = folders.filter((folder) => isAbsolute(folder) && !folder.includes("node_modules")).join(delimiter);
  if (PATH === "") return Promise.resolve(undefined);
  const options = {
    cwd: parse(process.execPath).root,
    env: { ...env, PATH },
    timeout: TIMEOUT_MS,
    // npm is a batch file on Windows. The arguments are our own constants.
    shell: process.platform === "win32",
  };
  return new Promise((resolve) =>
    execFile(tool, args, options, (error, stdout) => resolve(error ? undefined : stdout)),
  );
}
