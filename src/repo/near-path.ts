import { distance } from "fastest-levenshtein";
import { extensionOf } from "../plan/references/path-token.js";
import { UBIQUITOUS_STEM } from "../plan/wording/files.js";
import { baseName, endsWithPath, type FileIndex, folderOf, stemOf } from "./file-index.js";
import { isBuilt } from "./file-kinds.js";
import { type NearMiss, nearest } from "./resemblance.js";

const INTERCHANGEABLE = [
  ["ts", "tsx", "js", "jsx", "mjs"],
  ["yml", "yaml"],
  ["css", "scss"],
];

/** The real path that a missing one most likely meant: a like name in its folder, or its name in another. */
export function nearPath(files: FileIndex, path: string, ruledOut = new Set<string>()): NearMiss | undefined {
  const name = baseName(path);
  const folder = folderOf(path);
  const stem = stemOf(name);
  const ending = name.slice(stem.length);
  const start = stem.slice(0, 2).toLowerCase();
  const inFolder = (candidate: string) => folder === "" || endsWithPath(folderOf(candidate), folder);

  const neighbours = (
    folder === "" ? [...files.names()].flatMap((other) => files.named(other)) : files.inFolder(folder)
  ).filter((candidate) => {
    const other = baseName(candidate);
    return (
      !ruledOut.has(candidate) &&
      other.endsWith(ending) &&
      stemOf(other).length === other.length - ending.length &&
      other.toLowerCase().includes(start)
    );
  });
  const alike = nearest(stem, neighbours, (candidate) => stemOf(baseName(candidate)));
  if (alike?.likeness === "spelling") return alike;

  const segments = new Set(folder.split("/"));
  const shared = (candidate: string) =>
    folderOf(candidate)
      .split("/")
      .filter((segment) => segments.has(segment)).length;
  const namesakes = files
    .named(name)
    .filter(
      (candidate) =>
        ending !== "" &&
        !isBuilt(candidate) &&
        (!UBIQUITOUS_STEM.test(stem) || shared(candidate) >= Math.max(1, segments.size - 1)),
    )
    .sort((a, b) => shared(b) - shared(a) || distance(a, path) - distance(b, path));
  if (namesakes[0])
    return {
      name: namesakes[0],
      likeness: "another folder",
      sole: namesakes.length === 1 && !UBIQUITOUS_STEM.test(stem),
    };

  const siblings = INTERCHANGEABLE.find((endings) => endings.includes(extensionOf(name))) ?? [];
  const [twin] = siblings.flatMap((other) => files.named(name.replace(/\w+$/, other)).filter(inFolder));
  // `templates.ts` for `templates/`, as an import would write it.
  const [directory] = ending === "" || folder === "" ? [] : files.endingWith(`${folder}/${stem}`);
  if (directory && !files.isFile(directory)) return { name: directory, likeness: "spelling", sole: false };
  return alike ?? (twin ? { name: twin, likeness: "word swapped", sole: false } : undefined);
}

/** `stats.go` for `stat.go`, in the very folder. A new file is often named so too, which the caller must rule out. */
export function otherEnding(files: FileIndex, path: string): NearMiss | undefined {
  const stem = stemOf(baseName(path));
  const name = files.inFolder(folderOf(path)).find((other) => {
    const [short = "", long = ""] = [stem, stemOf(baseName(other))].sort((a, b) => a.length - b.length);
    return (
      extensionOf(other) === extensionOf(path) &&
      long.startsWith(short) &&
      /^[a-z]{1,2}$/.test(long.slice(short.length))
    );
  });
  return name === undefined ? undefined : { name, likeness: "other ending", sole: false };
}
