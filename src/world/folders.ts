import { unique } from "../core/collections.js";
import { isAbsolute } from "../plan/shell/parse.js";
import type { FileIndex } from "../repo/file-index.js";

/**
 * The folders of the repository that a command may run in, with the root as "". A plan may give a folder from further
 * down than the root. One on the author's disk is the longest end of it that is ours, or else taken for the root.
 */
export function foldersOf(files: FileIndex, written: string[]): string[] {
  const isFolder = (path: string) => path === "" || (files.has(path) && !files.isFile(path));
  return unique(
    written.flatMap((folder) => {
      if (!isAbsolute(folder)) return isFolder(folder) ? folder : files.endingWith(folder).filter(isFolder);
      const tails = folder.split("/").map((_, index, segments) => segments.slice(index + 1).join("/"));
      // The repository's own folder is often named like one inside it.
      return [tails.find(isFolder) ?? "", ""];
    }),
  );
}
