import { bodyRule } from "./body.js";
import { heldThen, refetched } from "./claims.js";
import { lastVerifiedRule } from "./last-verified.js";
import { lineRule } from "./line.js";
import { pathRule } from "./path.js";
import { statusRule } from "./status.js";
import { symbolRule } from "./symbol.js";

/** For any open plan, and for one that has not been carried out. */
export const DRIFT_RULES = {
  open: [statusRule, lastVerifiedRule],
  pending: [
    pathRule,
    symbolRule,
    lineRule,
    bodyRule,
    ...(["quote", "command", "dependency"] as const).map(heldThen),
    ...(["package", "url", "citation", "reference"] as const).map(refetched),
  ],
};
