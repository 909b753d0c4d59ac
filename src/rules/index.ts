import { checklist } from "./checklist/evaluate.js";
import { citationRule } from "./claim/citation.js";
import { commandRule } from "./claim/command.js";
import { dependencyRule } from "./claim/dependency.js";
import { checkLines } from "./claim/line.js";
import { packageRule } from "./claim/package.js";
import { checkPaths } from "./claim/path.js";
import { checkQuotes } from "./claim/quote.js";
import { referenceRule } from "./claim/reference.js";
import { checkSymbols } from "./claim/symbol.js";
import { urlRule } from "./claim/url.js";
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
  dependencyRule,
  packageRule,
  citationRule,
  referenceRule,
  urlRule,

  statusField,
  lastVerified,
  emptyFile,
];

/** The further rules for a file that lays out work. */
export const PLAN_RULES: Rule[] = [checklist, ...FORMAT_RULES, ...DIMENSION_RULES];
