import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Recent } from "../core/collections.js";
import { VERSION } from "../core/version.js";
import type { Git } from "./git.js";

const MEMORY_BYTES = 16 << 20;
/** Each folder is trimmed by itself, so that no write has to list the whole cache. */
const FOLDERS = 64;
const FOLDER_BYTES = 1 << 20;

const memory = new Recent<unknown>(MEMORY_BYTES);
const digest = (text: string) => createHash("sha256").update(text).digest("hex");

/**
 * Computes a JSON value once, and keeps it in this process and under the git directory. The key must settle the value:
 * give a format version and a blob id, as in `outline/3/go/${oid}`. `undefined` is not kept. Do not change the result.
 */
export async function cached<T>(git: Git, key: string, compute: () => T | Promise<T>): Promise<T> {
  const known = memory.get(key);
  if (known !== undefined) return known as T;

  const name = digest(`${VERSION} ${key}`);
  const folder = String(Number.parseInt(name.slice(0, 2), 16) % FOLDERS);
  const file = join(await git.gitDir(), "plan-critic", "cache", folder, name);
  const stored = load(file, key);
  const json: string | undefined = stored ?? JSON.stringify(await compute());
  if (json === undefined) return undefined as T;
  if (stored === undefined) store(file, key, json);
  // Parsed even when it is fresh, so that a cold run and a warm one see the same value.
  const value: T = JSON.parse(json);
  memory.set(key, value, json.length);
  return value;
}

/** A file that is damaged, or that another process is still writing, fails its checksum. */
function load(file: string, key: string): string | undefined {
  try {
    const [checksum, json] = readFileSync(file, "utf8").split("\n");
    return checksum === digest(key + json) ? json : undefined;
  } catch {
    return undefined;
  }
}

function store(file: string, key: string, json: string): void {
  if (json.length > FOLDER_BYTES / 2) return;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${digest(key + json)}\n${json}`);
    trim(dirname(file));
  } catch {
    // The folder is read-only or full, or another process is trimming it. A review does without.
  }
}

function trim(folder: string): void {
  const files = readdirSync(folder).map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }));
  let bytes = 0;
  for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    bytes += Math.max(stats.size, stats.blksize);
    if (bytes > FOLDER_BYTES) rmSync(path, { force: true });
  }
}
