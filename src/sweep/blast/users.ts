import { posix } from "node:path";
import { foundValue } from "../../core/answer.js";
import { groupBy, unique } from "../../core/collections.js";
import { fileReceipt } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { extensionOf } from "../../plan/references/path-token.js";
import { baseName, endsWithPath, folderOf } from "../../repo/file-index.js";
import { isBuilt } from "../../repo/file-kinds.js";
import type { Snapshot } from "../../repo/snapshot.js";
import { PROSE_ENDINGS } from "../../rules/claim/symbols/lookup.js";
import { grammarOf } from "./old/grammars.js";
import type { Outline } from "./old/outline.js";

/** A name that more files hold is a common word. The nearest files are read. */
const FILES_PARSED = 150;
const USERS_SHOWN = 10;
const FOLDER_MODULE = /\/(index|__init__|mod)$/;

/** A file, or some of the names that it exports. */
export interface Used {
  path: string;
  names?: string[];
}

/** A receipt for each file that uses it, other than those to skip. */
export type FindUsers = (used: Used, skip?: (path: string) => boolean) => Promise<Receipt[]>;

/** Loads the parser on first use. Files that cannot be read or parsed are left out. */
export async function outlinesOf(snapshot: Snapshot, paths: string[]): Promise<Map<string, Outline>> {
  const outlines = new Map<string, Outline>();
  for (const [path, answer] of await snapshot.read(paths.filter(grammarOf))) {
    const text = foundValue(answer);
    if (text === undefined) continue;
    const outline = await (await import("./old/outline.js")).outlineOf(path, text);
    if (outline) outlines.set(path, outline);
  }
  return outlines;
}

export const isAnalysable = (path: string): boolean => grammarOf(path) !== undefined && !isBuilt(path);

const moduleOf = (path: string) => path.replace(/(\.d)?\.\w+$/, "").replace(FOLDER_MODULE, "");
const languageOf = (path: string) => grammarOf(path)?.replace(/^(tsx|typescript)$/, "javascript");

/** One search for all that is used, then a parse of the files that hold its name. */
export async function userFinder(snapshot: Snapshot, all: Used[]): Promise<FindUsers> {
  const termsOf = ({ path, names }: Used) => names ?? [baseName(moduleOf(path))];
  const { hits } = await snapshot.search({ terms: unique(all.flatMap(termsOf)), skipEndings: PROSE_ENDINGS });
  const hitsOf = groupBy(hits, ({ match }) => match);
  const known = new Map<string, Outline | undefined>();

  return async (used, skip = () => false) => {
    const holders = unique(termsOf(used).flatMap((term) => hitsOf.get(term)?.map(({ path }) => path) ?? []));
    const distance = (path: string) => posix.relative(folderOf(used.path) || ".", path).split("/").length;
    const candidates = holders
      .filter(
        (path) => path !== used.path && isAnalysable(path) && languageOf(path) === languageOf(used.path) && !skip(path),
      )
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, FILES_PARSED);
    const fresh = candidates.filter((path) => !known.has(path));
    const outlines = await outlinesOf(snapshot, fresh);
    for (const path of fresh) known.set(path, outlines.get(path));

    const texts = await snapshot.read(candidates);
    return candidates.sort().flatMap((path) => {
      const outline = known.get(path);
      const startLine = outline && useIn(path, outline, used);
      if (startLine === undefined) return [];
      return fileReceipt(snapshot, path, { startLine, text: foundValue(texts.get(path))?.split("\n")[startLine - 1] });
    });
  };
}

/** The line on which a file uses another, or one of its names. */
function useIn(path: string, outline: Outline, used: Used): number | undefined {
  const target = moduleOf(used.path);
  const folder = folderOf(used.path);
  const imports = outline.imports.map(({ module, line }) => {
    const relative = module.startsWith(".");
    const full = `/${relative ? posix.join(folderOf(path), module) : module}`
      .replace(/\/$/, "")
      .replace(FOLDER_MODULE, "");
    return {
      line,
      is: (other: string) => (relative ? full === `/${other}` : endsWithPath(other, full.slice(1))),
      full,
    };
  });
  const direct = imports.find(({ is }) => is(target));
  if (!used.names) return direct?.line;

  // A name also arrives through its package, or through the index of a folder above it.
  const above = folder.split("/").map((_, index, segments) => segments.slice(0, index + 1).join("/"));
  const packaged = outline.sharesFolder
    ? baseName(folderOf(path)) === baseName(folder) ||
      imports.some(({ is, full }) => is(folder) || full.endsWith(`/${folder}`))
    : imports.some(({ is }) => above.some(is));
  const own = new Set(outline.exports.flatMap(({ name, owner, signature }) => (signature && !owner ? [name] : [])));
  const lines = used.names.flatMap((name) => (own.has(name) ? [] : (outline.identifiers.get(name) ?? [])));
  return (direct || packaged) && lines.length > 0 ? Math.min(...lines) : undefined;
}

export function listUsers(users: Receipt[]): { names: string; receipts: Receipt[] } {
  const receipts = users.slice(0, USERS_SHOWN);
  const more = users.length > receipts.length ? ` and ${users.length - receipts.length} more` : "";
  return { names: receipts.map(({ path }) => path).join(", ") + more, receipts };
}

/** Says which of these source files are in a language that the analysis cannot read. */
export function uncoveredNote(paths: string[], what: string): string[] {
  const endings = unique(paths.flatMap((path) => (grammarOf(path) ? [] : [`.${extensionOf(path)}`]))).sort();
  return endings.length === 0
    ? []
    : [
        `${what} in ${endings.join(", ")} files: static analysis covers TypeScript, JavaScript, Python, Go, Rust and Java.`,
      ];
}
