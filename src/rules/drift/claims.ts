import { memoize } from "../../core/collections.js";
import { revisionName } from "../../core/receipt.js";
import type { ClaimKind } from "../../core/schema.js";
import { doneMarks } from "../../plan/finished.js";
import { type Commit, editReceipt } from "../../repo/history.js";
import { workOf } from "../delivery/work.js";
import { CLAIM_RULES } from "../index.js";
import { type Diagnostic, type Rule, runRules } from "../rule.js";
import type { SweepContext } from "../sweep.js";
import { culprit, worldAt } from "./then.js";

/** The drift rule that asks a rule of the review again. */
function again(
  kind: ClaimKind,
  checks: string,
  sift: (claims: Diagnostic[], context: SweepContext, rule: Rule) => Promise<Diagnostic[]>,
): Rule<SweepContext> {
  const rule = CLAIM_RULES.find(({ id }) => id === `claim/${kind}`) as Rule;
  return {
    id: `drift/${kind}`,
    manual: { ...rule.manual, checks: `\`${rule.id}\`, for the unfinished work of an open plan. ${checks}` },
    async check(context) {
      const marks = doneMarks(context.plan);
      const claims = (await runRules([rule], context)).filter((claim) => claim.kind === kind && !marks[claim.line]);
      return (await sift(claims, context, rule)).map((claim) => ({ ...claim, rule: `drift/${kind}` }));
    },
  };
}

/** Compares today's World with the one that the plan was committed in. */
export const heldThen = (kind: ClaimKind): Rule<SweepContext> =>
  again(
    kind,
    "It reports what held when the plan was committed, with the commit that broke it.",
    async (claims, context, rule) => {
      const refuted = claims.filter(({ status }) => status === "REFUTED");
      const work = refuted.length > 0 ? await workOf(context) : undefined;
      if (!work?.birth) return [];
      const { history, birth } = work;
      const claimsAt = memoize(async (commit: Commit) =>
        rule.check({ ...context, world: await worldAt(history, commit) }),
      );
      const reports = refuted.map(async (claim) => {
        const heldAt = async (commit: Commit) =>
          (await claimsAt(commit)).find(({ subject, status }) => subject === claim.subject && status === "CONFIRMED");
        const held = await heldAt(birth);
        if (!held) return [];
        const edit = await culprit(
          history,
          held.receipts[0]?.path ?? "",
          birth,
          async ({ by }) => (await heldAt(by)) !== undefined,
        );
        const message = `${claim.message} It held when the plan was committed in ${revisionName(birth)}${edit ? `, until ${revisionName(edit.by)}` : ""}.`;
        return { ...claim, message, receipts: [...claim.receipts, ...(edit ? [editReceipt(edit)] : held.receipts)] };
      });
      return (await Promise.all(reports)).flat();
    },
  );

/** Fetches a claim about the outside world again. */
export const refetched = (kind: ClaimKind): Rule<SweepContext> =>
  again(
    kind,
    "It is fetched again, and one that cannot be settled today has not been shown to drift.",
    async (claims) =>
      claims.map((claim) =>
        claim.status === "UNVERIFIED" && claim.unsettled !== "limit" ? { ...claim, unsettled: "offline" } : claim,
      ),
  );
