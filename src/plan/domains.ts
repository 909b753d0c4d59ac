import registry from "../../dimensions.json" with { type: "json" };
import { groupBy, memoizeWeakly } from "../core/collections.js";
import { readAside } from "./reading/voice.js";
import { lineAt } from "./sections.js";
import type { Block, Plan } from "./types.js";
import { DENIED, DOMAINS, type Domain } from "./wording/domains.js";
import { createMatcher, fold } from "./wording/matcher.js";
import { findTopics } from "./wording/topics.js";

export interface Trigger {
  word: string;
  line: number;
  /** It is one word, said once and in passing: not among the steps. */
  passing: boolean;
}

/** A dimension, as far as finding its trigger goes. A trigger is a list of words, unless it always applies. */
interface Triggered {
  id: string;
  trigger: string | string[];
}

type TriggerFinder = (plan: Plan) => Map<string, Trigger>;

const finderFor = memoizeWeakly(triggerFinder);

/** The ids of the dimensions whose words a plan uses, each with the first. "No migration is needed" triggers none. */
export function findTriggers(plan: Plan, dimensions: readonly Triggered[]): Map<string, Trigger> {
  return finderFor(dimensions)(plan);
}

/** The checklist's domains that a plan touches. */
export function touchedDomains(plan: Plan): Map<Domain, Trigger> {
  const triggers = findTriggers(plan, registry.dimensions);
  return new Map(
    (Object.keys(DOMAINS) as Domain[]).flatMap((domain) => {
      const trigger = triggers.get(DOMAINS[domain]);
      // A rollback is much to ask for, so a word in passing is not enough.
      return trigger && !(domain === "rollback" && trigger.passing) ? [[domain, trigger] as const] : [];
    }),
  );
}

function triggerFinder(dimensions: readonly Triggered[]): TriggerFinder {
  const entries = dimensions.flatMap(({ id, trigger }) =>
    Array.isArray(trigger) ? trigger.map((word) => ({ id, word: fold(word) })) : [],
  );
  // A matcher gives a word one role, so the role of a word is the list of all the dimensions that it triggers.
  const roles = groupBy(
    groupBy(entries, ({ word }) => word),
    ([, uses]) => uses.map(({ id }) => id).join(),
  );
  const match = createMatcher(Object.fromEntries([...roles].map(([ids, uses]) => [ids, uses.map(([word]) => word)])));

  return memoizeWeakly((plan: Plan) => {
    const triggers = new Map<string, Trigger>();
    for (const block of plan.blocks) {
      if (block.kind === "code" && !/^(sh|bash|shell|console|sql|)$/.test(block.fence?.language ?? "")) continue;
      for (const { role, start, end } of match(block.text)) {
        const fresh = role.split(",").filter((id) => triggers.get(id)?.passing ?? true);
        if (fresh.length === 0 || DENIED.test(block.text.slice(Math.max(0, start - 40), start)) || readAside(block))
          continue;
        const [word, line] = [block.text.slice(start, end), lineAt(block, start)];
        const passing = !word.includes(" ") && !isAmongSteps(plan, block);
        for (const id of fresh)
          triggers.set(id, { word, line, ...triggers.get(id), passing: passing && !triggers.has(id) });
      }
    }
    return triggers;
  });
}

const isAmongSteps = ({ steps }: Plan, { line, headings }: Block): boolean =>
  steps.some((step) => step.line <= line && line <= step.endLine) ||
  findTopics(headings.at(-1) ?? "").some(({ role }) => role === "steps");
