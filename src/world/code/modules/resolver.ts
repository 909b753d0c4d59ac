import { posix } from "node:path";
import { folderOf } from "../../../repo/file-index.js";
import { isBuilt } from "../../../repo/file-kinds.js";
import type { Sources } from "../sources.js";

/** What an import's module may be. Nothing at all for a library's. */
export interface Resolution {
  /** Where it is or would be, without a file's ending. */
  places: string[];
  files: string[];
  /** Why it may be there although no file is. */
  doubt?: string;
}

/** `from` is the importing file, or empty where that is not known. */
export type Resolver = (sources: Sources) => (from: string, specifier: string) => Promise<Resolution | undefined>;

export const join = (...parts: string[]): string => posix.join(".", ...parts).replace(/^\.$|\/$/, "");

export const isUnder = (path: string, folder: string): boolean => folder === "" || path.startsWith(`${folder}/`);

/** Those around `from`, innermost first. With none around it, or no `from`, any of them may be meant. */
export function around<T extends { folder: string }>(all: T[], from: string): T[] {
  const enclosing = from === "" ? [] : all.filter(({ folder }) => isUnder(from, folder));
  return enclosing.length > 0 ? enclosing.sort((a, b) => b.folder.length - a.folder.length) : all;
}

/** Each version of our own files of a name. */
export async function manifests(sources: Sources, name: RegExp) {
  const texts = await sources.texts(sources.repository.files.matching(name).filter((path) => !isBuilt(path)));
  return texts.map(({ path, text }) => ({ path, text, folder: folderOf(path) }));
}

export const filesIn = ({ repository: { files } }: Sources, folder: string, ending: RegExp): string[] =>
  files.childrenOf(folder).filter((path) => ending.test(path) && files.isFile(path));
