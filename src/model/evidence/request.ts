import * as z from "zod";
import type { Receipt } from "../../core/schema.js";
import { shortText } from "../client/schema.js";

/** What a model may ask for. One flat shape, because small models and some servers stumble over unions. */
export const requestSchema = z.object({
  kind: z.enum(["definition", "users", "members", "read", "search", "page", "package"]),
  target: shortText,
});
export type Request = z.infer<typeof requestSchema>;

export const REQUEST_GUIDE = `- definition, users, members: a name, such as "total" or "Cart.total".
- read: a file or folder. "path:120-160" gives those lines.
- search: exact text, or a few words.
- page: an address that the plan or the task gives. Add a space and some words to jump to them.
- package: one that the plan names, as "npm:name", "pypi:name@version", "crates:name" or "go:name".`;

/** One version of a file, a page or a package's record, as a model may see it. */
export interface Source {
  /** What fetches it again. */
  request: Request;
  locator: string;
  lines: string[];
  receipt(range: { startLine: number; endLine: number }): Receipt;
}

/** Some lines of a source, by their numbers. */
export interface Excerpt {
  source: Source;
  lines: number[];
}

/** The answer to a request. Only its excerpts can be cited: what was not found proves nothing about behaviour. */
export interface Fetched {
  excerpts: Excerpt[];
  remark?: string;
  /** The source was offline or down, so a later run may get an answer. */
  postponed?: boolean;
}

export const nothing = (remark: string): Fetched => ({ excerpts: [], remark });

/** As much of a range as the source has. */
export function excerpt(source: Source, from: number, to: number): Excerpt {
  const first = Math.max(1, from);
  return {
    source,
    lines: Array.from({ length: Math.min(to, source.lines.length) - first + 1 }, (_, at) => first + at),
  };
}

export const textOf = ({ source, lines }: Excerpt): string => lines.map((line) => source.lines[line - 1]).join("\n");
