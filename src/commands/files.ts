import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { CouldNotRun, describeError } from "../core/errors.js";
import { decodeText } from "../core/text.js";

export function readTextFile(path: string, name = path): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new CouldNotRun(`${name} is a folder. Name a file in it.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new CouldNotRun(`${name} cannot be read (${describeError(error)}). Check the path.`);
  }
  return decoded(bytes, name);
}

export const readStandardInput = async (): Promise<string> => decoded(await buffer(process.stdin), "Standard input");

function decoded(bytes: Buffer, name: string): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new CouldNotRun(`${name} is a binary file. Save it as text.`);
  return text;
}

/** Renamed into place, so that a run beside this one never reads half of it. */
export function writeWhole(file: string, text: string): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}

/** A file's path as git names it, or nothing if it lies outside the work tree. The file need not exist. */
export function pathInside(top: string, file: string): string | undefined {
  const path = relative(top, withRealFolder(resolve(file))).replaceAll("\\", "/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? undefined : path;
}

/** git reports the top with links resolved, as it must be on macOS, where /tmp is one. */
function withRealFolder(path: string): string {
  const folder = dirname(path);
  if (folder === path) return path;
  return join(existsSync(folder) ? realpathSync(folder) : withRealFolder(folder), basename(path));
}
