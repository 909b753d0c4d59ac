import { lineAt } from "./sections.js";
import type { Plan } from "./types.js";
import { type Domain, findDomains } from "./vocabulary/domains.js";

export interface Trigger {
  word: string;
  line: number;
}

const DENIED = /\b(?:no|not|without|zero|never)\b[^.;\n]{0,25}$/i;

/** The domains that a plan touches, each with the first word that shows it. "No migration is needed" shows none. */
export function touchedDomains(plan: Plan): Map<Domain, Trigger> {
  const triggers = new Map<Domain, Trigger>();
  for (const block of plan.blocks) {
    if (block.kind === "code" && !/^(sh|bash|shell|console|sql|)$/.test(block.fence?.language ?? "")) continue;
    for (const { role, start, end } of findDomains(block.text)) {
      if (triggers.has(role) || DENIED.test(block.text.slice(Math.max(0, start - 40), start))) continue;
      triggers.set(role, { word: block.text.slice(start, end), line: lineAt(block, start) });
    }
  }
  return triggers;
}
