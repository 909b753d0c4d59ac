import { posix } from "node:path";
import { unique } from "../core/collections.js";
import { isFileName } from "../plan/references/path-token.js";
import type { PathReference } from "../plan/types.js";
import { type FileIndex, folderOf } from "./file-index.js";

/** How an import may leave out or misstate a file's ending. */
const IMPORT_ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".py", ".rs", ".go", ".vue", ".svelte", ".md"];
const COMPILED = /\.([cm]?)js(x?)$/;

export type WrittenPath = Pick<PathReference, "path"> &
  Partial<Pick<PathReference, "subject" | "drawn" | "linked" | "partial">>;

/** A path without what only says where it starts from: `./`, `../`, `/` and `@/`. */
export const bare = (path: string): string => posix.normalize(path).replace(/^(?:\.{0,2}\/|@\/)+|\/+$/g, "");

/** The files and folders that a written path may mean, likeliest first. */
export function resolvePath(
  files: FileIndex,
  planPath: string,
  { path, subject = path, drawn, linked, partial }: WrittenPath,
): string[] {
  if (path === "") return [planPath];
  const beside = posix.join(folderOf(planPath), path).replace(/\/$/, "");
  const tail = bare(path);
  const exact = (linked || path.startsWith(".") ? [beside, tail] : [tail, beside]).filter((candidate) =>
    files.has(candidate),
  );
  const found = unique([...exact, ...spellings(tail).flatMap((spelling) => files.endingWith(spelling))]);
  if (found.length > 0) return found;
  const selected = partial ? files.all().filter((file) => file.includes(tail)) : [];
  if (selected.length > 0) return selected;

  // What comes first may be outside the repository: its own folder, the author's home, or an import alias.
  const segments = tail.split("/");
  const aliased = /^[@$#](?!\/)/.test(subject) && segments.length > 1;
  if (!aliased && !drawn && !path.startsWith("/") && files.has(segments[0] ?? "")) return [];
  if (aliased) return spellings(segments.slice(1).join("/")).flatMap((spelling) => files.endingWith(spelling));
  const droppable = /^(?:@?\/|[A-Z]:)/.test(path)
    ? segments.length - 2
    : Math.min(drawn ? 1 : 2, segments.length - (drawn ? 1 : 2));
  for (let dropped = 1; dropped <= droppable; dropped++) {
    const rest = segments.slice(dropped).join("/");
    if (files.has(rest) && (drawn || files.named(segments[dropped - 1] ?? "").length === 0)) return [rest];
  }
  return [];
}

function spellings(tail: string): string[] {
  if (COMPILED.test(tail)) return [tail, tail.replace(COMPILED, ".$1ts$2"), tail.replace(COMPILED, ".tsx")];
  if (!tail.includes("/") && !isFileName(tail)) return [tail];
  return [tail, ...IMPORT_ENDINGS.map((ending) => tail + ending)];
}

/** Whether a path starts in a folder of this repository, and so is about it. */
export function isAnchored(files: FileIndex, path: string): boolean {
  const [first = "", ...rest] = bare(path).split("/");
  return rest.length > 0 && files.named(first).some((found) => !files.isFile(found));
}
