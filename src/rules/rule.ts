import type { Policy } from "../config/policy.js";
import type { Profile } from "../config/settings.js";
import type { ClaimKind, Finding, Receipt, Witness } from "../core/schema.js";
import type { Outside } from "../outside/outside.js";
import type { Plan, Reading } from "../plan/types.js";
import type { Planned } from "../world/planned.js";
import type { World } from "../world/world.js";

/** One file under review, and all that it is read against. */
export interface RuleContext {
  plan: Plan;
  /** A document has only its claims checked. */
  kind: "plan" | "document";
  /** The other files of the same plan. */
  siblings: Plan[];
  /** Before the first step. */
  world: World;
  /** What the plan and its siblings create. */
  planned: Planned;
  /** Other plans that are still open and hold one of these strings. */
  otherPlans(strings: string[]): Promise<Plan[]>;
  policy: Policy;
  outside: Outside;
  now: Date;
}

/** What a rule found out. It says nothing of severity: `judge` decides what blocks. */
export interface Diagnostic {
  /** Only where the rule's id is a family, such as `checklist/*`. */
  rule?: string;
  /** The text as the plan wrote it. With the plan and the rule, it makes the finding's id. */
  subject: string;
  line: number;
  /** Every line that says it. */
  lines?: number[];
  /** Set for a claim, which the report lists whatever its status. A `claim/KIND` rule's are of that kind. */
  kind?: ClaimKind;
  /** CONFIRMED makes no finding, unless there is a `warning`. */
  status?: "CONFIRMED" | "REFUTED" | "UNVERIFIED" | "MISSED";
  /** What is so, and then what to write instead. */
  message: string;
  receipts: Receipt[];
  class?: Finding["class"];
  by?: "model";
  /** How the plan says it. Left out where that cannot be in doubt. */
  reading?: Pick<Reading, "voice"> & Partial<Reading>;
  /** What shows the plan to be wrong. With none it is a remark. */
  witness?: Witness;
  /** For a demand on the plan's form, which needs no witness: the mildest profile that makes it. */
  requiredBy?: Profile;
  /** What to write in place of the subject, where the fix is certain. */
  correction?: string;
  /** The whole corrected line, where `correction` cannot say it. */
  suggestion?: string;
  /** A remark although the claim holds, such as a deprecated package. */
  warning?: string;
  /**
   * Why it is UNVERIFIED: the run is offline, a registry is down, the team vouches for it, or look-ups ran out.
   * `open` is for a set that cannot be listed, which no edit of the plan could change: a claim and no finding.
   */
  unsettled?: "offline" | "outage" | "private" | "limit" | "open";
}

/** `npm run rules` makes docs/rules.md from these. */
export interface Manual {
  /** What it checks, and when it has a witness. */
  checks: string;
  /** A line of a plan that it reports, and that line put right. */
  wrong: string;
  sound: string;
}

export interface Rule<Context = RuleContext> {
  id: string;
  manual: Manual;
  check(context: Context): Diagnostic[] | Promise<Diagnostic[]>;
}

/** For the rules that read only the plan's text. */
export type TextContext = Pick<RuleContext, "plan" | "siblings" | "policy">;
export type TextRule = Rule<TextContext>;

/** A diagnostic that knows its rule. */
export type Ruled = Diagnostic & { rule: string };

export async function runRules<Context>(rules: Rule<Context>[], context: Context): Promise<Ruled[]> {
  const results = rules.map(async ({ id, check }) =>
    (await check(context)).map((diagnostic): Ruled => {
      const kind = id.startsWith("claim/") ? (id.slice("claim/".length) as ClaimKind) : undefined;
      return { rule: id, kind, ...diagnostic };
    }),
  );
  return (await Promise.all(results)).flat().sort((a, b) => a.line - b.line);
}
