import { findTriggers } from "../../plan/domains.js";
import type { RuleContext as Subject } from "../../rules/rule.js";

export interface Depth {
  mode: "light" | "full";
  why: string;
  /** Where a qualified person should look. */
  referral?: string;
}

/** Depth follows the stakes, and code decides it: a model cannot choose to look less. */
export function depthOf({ plan, policy }: Subject): Depth {
  const triggered = [...findTriggers(plan, policy.registry.dimensions)];
  if (triggered.length === 0) return { mode: "light", why: "The plan triggers no domain dimension." };
  const triggers = triggered.map(([id, { word, line }]) => `${id} ("${word}", line ${line})`);
  const places = triggered.map(([id, { line }]) => `${id} (from line ${line})`);
  return {
    mode: "full",
    why: `The plan triggers ${triggers.join(", ")}.`,
    referral: `A qualified person should also look at ${places.join(", ")}.`,
  };
}
