import * as z from "zod";
import type { Passage } from "../../core/ledger.js";
import { shortText } from "../schema.js";

/** What a model may ask for. One flat shape, because small models and some servers stumble over unions. */
export const requestSchema = z.object({
  kind: z.enum(["read", "search", "page", "package"]),
  target: shortText,
});

export type Request = z.infer<typeof requestSchema>;

export const REQUEST_GUIDE = `You can ask for:
- read: a file or folder of the repository. "path:120" starts at line 120.
- search: a name or a few words, in the repository.
- page: an address that the plan or the task gives. Add a space and some words to jump to them.
- package: a package that the plan names, as "npm:name", "pypi:name@version", "crates:name" or "go:name".`;

/** The answer to a request. Only its passages can be cited: what was not found proves nothing about behaviour. */
export interface Fetched {
  passages: Passage<Request>[];
  remark?: string;
  /** The source was offline or down, so a later run may get an answer. */
  postponed?: boolean;
}

export const nothing = (remark: string): Fetched => ({ passages: [], remark });
