import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  Git
} from "./chunk-7CQARSNY.js";
import {
  decodeText
} from "./chunk-BCWLHWTA.js";
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";

// src/commands/files.ts
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
function readTextFile(path, name = path) {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new CouldNotRun(`${name} is a folder. Name a file in it.`);
  let bytes;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new CouldNotRun(`${name} cannot be read (${describeError(error)}). Check the path.`);
  }
  return decoded(bytes, name);
}
var readStandardInput = async () => decoded(await buffer(process.stdin), "Standard input");
function decoded(bytes, name) {
  const text = decodeText(bytes);
  if (text === void 0) throw new CouldNotRun(`${name} is a binary file. Save it as text.`);
  return text;
}
function writeWhole(file, text) {
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}
function pathInside(top, file) {
  const path = relative(top, withRealFolder(resolve(file))).replaceAll("\\", "/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? void 0 : path;
}
function withRealFolder(path) {
  const folder = dirname(path);
  if (folder === path) return path;
  return join(existsSync(folder) ? realpathSync(folder) : withRealFolder(folder), basename(path));
}

// src/commands/git-folder.ts
import { resolve as resolve2 } from "node:path";
async function findRepository(folder) {
  const git = new Git(resolve2(folder));
  const { stdout, stderr } = await git.run(["rev-parse", "--absolute-git-dir", "--show-toplevel"]);
  if (stderr.includes("dubious ownership"))
    throw new CouldNotRun(`${git.dir} belongs to another user. Add it to git's safe.directory.`);
  const [gitDir, top] = stdout.toString().split("\n");
  return gitDir ? { git: top ? new Git(resolve2(top)) : git, bare: !top, gitDir } : void 0;
}
async function openRepository(folder = ".") {
  const found = await findRepository(folder);
  if (!found)
    throw new CouldNotRun(`${resolve2(folder)} is not a git repository. Run this inside one, or name one with --repo.`);
  return found;
}

export {
  readTextFile,
  readStandardInput,
  writeWhole,
  pathInside,
  findRepository,
  openRepository
};
