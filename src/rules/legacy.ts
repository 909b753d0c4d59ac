// Runs the checkers that are not rules yet.
import { memoizeWeakly } from "../core/collections.js";
import type { CheckedClaim, ClaimChecker } from "./claim/checker.js";
import type { Diagnostic, Rule, RuleContext } from "./rule.js";

const manual = { checks: "", wrong: "", sound: "" };
const oldContext = memoizeWeakly((context: RuleContext) => ({
  ...context,
  repository: context.world.repository,
  settings: context.policy.settings,
}));

export const fromOldClaim = ({ note, severity, offline, outage, by: _, ...claim }: CheckedClaim): Diagnostic => ({
  ...claim,
  message: note,
  witness: severity === "minor" ? undefined : claim.kind === "package" ? "authority" : "order",
  unsettled: offline ? "offline" : outage ? "outage" : severity === "minor" ? "private" : undefined,
});

export const oldChecker = (kind: string, check: ClaimChecker): Rule => ({
  id: `claim/${kind}`,
  manual,
  check: async (context) => (await check(oldContext(context))).map(fromOldClaim),
});
