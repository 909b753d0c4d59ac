import { checklist } from "./checklist/evaluate.js";
import type { ClaimChecker } from "./claim/checker.js";
import { commandRule } from "./claim/command.js";
import { checkDependencies } from "./claim/dependency.js";
import { checkLines } from "./claim/line.js";
import { OUTSIDE_CHECKERS } from "./claim/outside/index.js";
import { checkPaths } from "./claim/path.js";
import { checkQuotes } from "./claim/quote.js";
import { checkSymbols } from "./claim/symbol.js";
import { DIMENSION_RULES } from "./dimension/evaluate.js";
import { emptyFile } from "./format/empty.js";
import { FORMAT_RULES } from "./format/index.js";
import { oldChecker } from "./legacy.js";
import { lastVerified } from "./metadata/last-verified.js";
import { statusField } from "./metadata/status.js";
import type { Rule } from "./rule.js";

/** The rules for every file that is reviewed, documents included. */
export const CLAIM_RULES: Rule[] = [
  oldChecker("path", checkPaths),
  oldChecker("line", checkLines),
  oldChecker("symbol", checkSymbols),
  oldChecker("quote", checkQuotes),

  commandRule,
  oldChecker("dependency", checkDependencies),
  ...Object.entries<ClaimChecker>(OUTSIDE_CHECKERS).map(([kind, check]) => oldChecker(kind, check)),

  statusField,
  lastVerified,
  emptyFile,
];

/** The further rules for a file that lays out work. */
export const PLAN_RULES: Rule[] = [checklist, ...FORMAT_RULES, ...DIMENSION_RULES];
