import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/sources/registries/ask-tool.ts
import { execFile } from "node:child_process";
import { delimiter, isAbsolute, parse } from "node:path";
var TIMEOUT_MS = 1e4;
function askTool(tool, args, env) {
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter);
  const PATH = folders.filter((folder) => isAbsolute(folder) && !folder.includes("node_modules")).join(delimiter);
  if (PATH === "") return Promise.resolve(void 0);
  const options = {
    cwd: parse(process.execPath).root,
    env: { ...env, PATH },
    timeout: TIMEOUT_MS,
    // npm is a batch file on Windows. The arguments are our own constants.
    shell: process.platform === "win32"
  };
  return new Promise(
    (resolve) => execFile(tool, args, options, (error, stdout) => resolve(error ? void 0 : stdout))
  );
}

export {
  askTool
};
