import type { LineRange } from "../types.js";
import { BARE_FILES, CODE_EXTENSIONS, OTHER_EXTENSIONS, PLACEHOLDER } from "../wording/files.js";

export interface PathToken {
  path: string;
  ranges: LineRange[];
  anchor?: string;
  /** From `file.py::name` or `file.ts:name`. */
  symbol?: string;
}

const SUFFIX = /^(.+?)(?:(?::~?L?|#L)(\d[\d,\sL–+~:-]*)|::?([A-Za-z_][\w.:]*)(?:\(\))?|#([\p{L}\d_%-]+))?$/u;
const SHAPE = /^[\p{L}\p{N}_.@+~()[\]/ -]+$/u;

export const extensionOf = (path: string): string => /[^/]\.([A-Za-z\d]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

export function isFileName(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const extension = extensionOf(name);
  return CODE_EXTENSIONS.has(extension) || OTHER_EXTENSIONS.has(extension) || BARE_FILES.has(name);
}

/** Reads a token as a path in the repository, if it can be one. */
export function parsePath(token: string): PathToken | undefined {
  const slashed = token
    .replace(/\\([()[\] _])/g, (match, character) => (token.includes("/") ? character : match))
    .replaceAll("\\", "/");
  const [, written = "", lines, symbol, anchor] = SUFFIX.exec(slashed) ?? [];
  const path = written.replace(/^@(?=[.\w])(?=.*\.\w+$)|^\$(?=\w+\/)/, "").normalize("NFC");
  if (
    !SHAPE.test(path) ||
    PLACEHOLDER.test(path) ||
    /^[~-]|\/\/|^[./]+$|^_[a-z]+\.|^\w+\.(com|org|io|dev|net|ai)\//.test(path)
  )
    return undefined;
  const balanced = path.split("(").length === path.split(")").length && !/\w\(.*\)$/.test(path);
  const dotFile = /^\.[a-z][\w.-]+$/.test(path);
  if (!balanced || !(isFileName(path) || dotFile || /[^/]\//.test(path))) return undefined;
  // `internal/retry.Policy` is a name in a Go package.
  if (/\/[a-z]\w*(?:\.[A-Z]\w*)+$/.test(path) && !isFileName(path)) return undefined;
  // `a.ts/b.ts` is a list.
  if (/\.([cm]?ts|tsx|py|go|rs|md)\//.test(path)) return undefined;
  if ((lines || symbol) && !isFileName(path)) return undefined;
  return { path, ranges: lines ? parseRanges(lines.replace(/:\d+$/, "")) : [], anchor, symbol };
}

export function parseRanges(text: string): LineRange[] {
  return [...text.matchAll(/(\d+)(?:\s*(?:[–~-]|to)\s*L?(\d+))?/g)].map(([, start, end = start]) => ({
    start: Math.max(1, Number(start)),
    end: Math.max(1, Number(start), Number(end)),
  }));
}

/** A span with spaces is a command, unless the spaces are inside a path. */
export const isSpannedPath = (token: string): boolean =>
  !/\s/.test(token.replace(/(?<=\d,) /g, "")) ||
  (/^[^\s./][^\s.]*\//.test(token) && !/\s[-./]|\.\w+\s/.test(token) && isFileName(token.replace(/:\d.*/, "")));
