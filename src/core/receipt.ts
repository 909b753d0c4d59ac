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

/** For what was not found: `scope` is what was searched, and `result` what came of it. */
export function searchReceipt(scope: string, revisions: readonly Revision[], result: string): Receipt {
  return { locator: `searched ${scope} at ${revisions.map(revisionName).join(" and ")}`, excerpt: result };
}
