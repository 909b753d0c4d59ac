import { evaluateChecklist } from "./checklist/evaluate.js";
import type { ClaimChecker } from "./claim/checker.js";
import { checkCommands } from "./claim/command.js";
import { checkDependencies } from "./claim/dependency.js";
import { checkLines } from "./claim/line.js";
import { OUTSIDE_CHECKERS } from "./claim/outside/index.js";
import { checkPaths } from "./claim/path.js";
import { checkQuotes } from "./claim/quote.js";
import { checkSymbols } from "./claim/symbol.js";
import { checkFormat } from "./format/format.js";
import { oldChecker, oldDrafts } from "./legacy.js";
import { checkMetadata } from "./metadata/metadata.js";
import type { Rule } from "./rule.js";

/** The rules for every file that is reviewed, documents included. */
export const CLAIM_RULES: Rule[] = [
  oldChecker("path", checkPaths),
  oldChecker("line", checkLines),
  oldChecker("symbol", checkSymbols),
  oldChecker("quote", checkQuotes),

  oldChecker("command", checkCommands),
  oldChecker("dependency", checkDependencies),
  ...Object.entries<ClaimChecker>(OUTSIDE_CHECKERS).map(([kind, check]) => oldChecker(kind, check)),

  oldDrafts("metadata/*", ({ plan, kind, policy: { settings }, now }) =>
    checkMetadata(plan, {
      settings,
      now,
      strict: settings.profile === "strict" && kind === "plan",
      citesOutside: true,
    }),
  ),
];

/** The further rules for a file that lays out work. */
export const PLAN_RULES: Rule[] = [
  oldDrafts("checklist/*", ({ plan, siblings, policy }) => evaluateChecklist(plan, siblings, policy).findings),
  oldDrafts("format/*", ({ plan, policy }) => checkFormat(plan, policy.settings.profile)),
];
