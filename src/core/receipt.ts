import type { Receipt } from "./schema.js";
import { shorten } from "./text.js";

const EXCERPT_LENGTH = 200;

/** A commit, or the work tree when it has none. */
export interface Revision {
  readonly commit?: string | undefined;
}

export const revisionName = ({ commit }: Revision): string => commit?.slice(0, 7) ?? "the work tree";

export const excerptOf = (text: string): string => shorten(text.replace(/\s+/g, " ").trim(), EXCERPT_LENGTH);

export function fileReceipt(
  revision: Revision,
  path: string,
  { startLine, endLine, text }: { startLine?: number; endLine?: number; text?: string } = {},
): Receipt {
  const range = endLine === undefined || endLine === startLine ? startLine : `${startLine}-${endLine}`;
  return {
    locator: `${path}${range === undefined ? "" : `:${range}`} at ${revisionName(revision)}`,
    excerpt: text === undefined ? undefined : excerptOf(text),
    path,
    commit: revision.commit,
    startLine,
    endLine,
  };
}

/** The first line of a file that passes a test, or else the file as a whole. */
export function lineReceipt(
  { snapshot, path, text }: { snapshot: Revision; path: string; text: string },
  holds: (line: string) => boolean,
): Receipt {
  const lines = text.split("\n");
  const index = lines.findIndex(holds);
  return fileReceipt(snapshot, path, index < 0 ? {} : { startLine: index + 1, text: lines[index] });
}

/** A plan's own line, as the receipt for what the plan says. */
export const planReceipt = ({ path, lines }: { path: string; lines: string[] }, line: number): Receipt => ({
  locator: `${path}:${line}`,
  excerpt: excerptOf(lines[line - 1] ?? ""),
});

/** For what was not found: `scope` is what was searched, and `result` what came of it. */
export function searchReceipt(scope: string, revisions: readonly Revision[], result: string): Receipt {
  return { locator: `searched ${scope} at ${revisions.map(revisionName).join(" and ")}`, excerpt: result };
}
