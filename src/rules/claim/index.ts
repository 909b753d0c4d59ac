import type { ClaimKind } from "../../core/schema.js";
import type { CheckedClaim, ClaimChecker, ClaimContext } from "./checker.js";
import { checkCommands } from "./command.js";
import { checkDependencies } from "./dependency.js";
import { checkLines } from "./line.js";
import { OUTSIDE_CHECKERS } from "./outside/index.js";
import { checkPaths } from "./path.js";
import { checkQuotes } from "./quote.js";
import { checkSymbols } from "./symbol.js";

/** Every kind of claim that code can check. */
export const CHECKERS: Partial<Record<ClaimKind, ClaimChecker>> = {
  path: checkPaths,
  line: checkLines,
  symbol: checkSymbols,
  quote: checkQuotes,
  command: checkCommands,
  dependency: checkDependencies,
  ...OUTSIDE_CHECKERS,
};

export async function checkClaims(context: ClaimContext): Promise<CheckedClaim[]> {
  const claims = await Promise.all(Object.values(CHECKERS).map((check) => check(context)));
  return claims.flat().sort((a, b) => a.line - b.line);
}
