import { posix } from "node:path";
import { folderOf } from "../file-index.js";
import { isBuilt } from "../file-kinds.js";
import type { Repository, Text, Version } from "../repository.js";
import { parseJson } from "./json.js";
import type { ScriptFormat } from "./script-formats.js";

const MAX_INCLUDE_DEPTH = 5;

/** One version of a file that a runner reads, with all that it includes. */
export interface ScriptFile {
  path: string;
  /** The folder that it serves. */
  folder: string;
  /** The package that it describes. */
  packageName?: unknown;
  /** `own` is the name in the file that defines it, without a namespace. */
  scripts: { name: string; own: string; file: Text }[];
  /** Names that the tool may accept too. With none that fits, the list is closed. */
  maybe: string[];
}

/** Whether a listed name, in which `*` stands for anything, fits a script. */
export function fits(name: string, script: string): boolean {
  const [first = "", ...rest] = name.split("*");
  const last = rest.pop();
  if (last === undefined) return name === script;
  let at = script.startsWith(first) ? first.length : -1;
  for (const part of rest) at = at < 0 || !script.includes(part, at) ? -1 : script.indexOf(part, at) + part.length;
  return at >= 0 && script.slice(at).endsWith(last);
}

/** The files of one format at base and head, nearest the root first: those that its runner finds, or else `paths`. */
export async function readScriptFiles(
  repository: Repository,
  format: ScriptFormat,
  paths?: string[],
): Promise<ScriptFile[]> {
  async function expand({ snapshot, path, answer }: Version, root: string, depth: number) {
    const all: Pick<ScriptFile, "scripts" | "maybe"> = { scripts: [], maybe: ["*"] };
    if (answer.outcome !== "found" || depth > MAX_INCLUDE_DEPTH) return all;
    const file = { snapshot, path, text: answer.value };
    const { names, maybe = [], includes = [] } = await format.list(file.text, path);
    Object.assign(all, { scripts: names.map((name) => ({ name, own: name, file })), maybe: [...maybe] });
    for (const { paths, prefixes = [""] } of includes) {
      // make starts from where it runs, and the others from the including file.
      const places = paths.flatMap((each) => [posix.join(folderOf(path), each), posix.join(root, each)]);
      const versions = await repository.read(places.filter((place) => repository.files.isFile(place)));
      const parts = await Promise.all(versions.map((version) => expand(version, root, depth + 1)));
      for (const prefix of prefixes) {
        all.scripts.push(...parts.flatMap(({ scripts }) => scripts.map((s) => ({ ...s, name: prefix + s.name }))));
        all.maybe.push(
          ...(parts.length > 0 ? parts.flatMap((part) => part.maybe) : ["*"]).map((name) => prefix + name),
        );
      }
    }
    return all;
  }

  const found = paths ?? repository.files.all().filter((path) => format.file.test(path) && !isBuilt(path));
  const versions = await repository.read(found.toSorted((a, b) => a.split("/").length - b.split("/").length));
  return Promise.all(
    versions.map(async (version) => {
      const { path, answer } = version;
      const folder = folderOf(path.replace(format.file, "file"));
      const packageName = answer.outcome === "found" ? parseJson(answer.value)?.name : undefined;
      return { path, folder, packageName, ...(await expand(version, folder, 0)) };
    }),
  );
}
