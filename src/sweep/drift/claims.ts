import type { FindingDraft } from "../../core/finding.js";
import { revisionName } from "../../core/receipt.js";
import type { ClaimKind } from "../../core/schema.js";
import { judge } from "../../critics/judge.js";
import { commitSnapshot } from "../../repo/commit-snapshot.js";
import type { Commit, Edit } from "../../repo/history.js";
import { CLAIM_RULES } from "../../rules/index.js";
import { type Ruled as CheckedClaim, type RuleContext as ClaimContext, runRules } from "../../rules/rule.js";
import { World } from "../../world/world.js";
import type { Checked } from "../delivery/result.js";
import { FinishedWork } from "../finished.js";
import { editReceipt, type Past } from "../ground.js";

/** Paths and symbols are followed through the history, which needs no old blobs and one search for all plans. */
const IN_REPOSITORY: ClaimKind[] = ["line", "quote", "command", "dependency"];

async function check(kinds: ClaimKind[], context: ClaimContext): Promise<CheckedClaim[]> {
  return runRules(
    CLAIM_RULES.filter(({ id }) => kinds.some((kind) => id === `claim/${kind}`)),
    context,
  );
}

const judged = ({ plan }: ClaimContext, claims: CheckedClaim[]) =>
  judge(claims, { plan, profile: "standard", isRecord: () => false });

const asDrift = ({ rule, id: _, ...finding }: FindingDraft & { id: string }): FindingDraft => ({
  ...finding,
  rule: rule.replace("claim/", "drift/"),
});

/** Fetches a plan's outside claims again. One that cannot be settled today has not been shown to drift. */
export async function refetchedClaims(context: ClaimContext): Promise<Checked> {
  const claims = await check(["package", "citation", "reference", "url"], context);
  const settled = claims.filter(({ status }) => status !== "UNVERIFIED");
  return {
    claims: judged(context, claims).claims,
    findings: judged(context, settled).findings.map(asDrift),
  };
}

/** Cited lines, quoted code, scripts and dependencies that held when the plan was committed and are refuted now. */
export async function driftedClaims(context: ClaimContext, { history }: Past, birth: Commit): Promise<FindingDraft[]> {
  const finished = new FinishedWork(context.plan);
  const refuted = (await check(IN_REPOSITORY, context)).filter(
    ({ status, line }) => status === "REFUTED" && !finished.at(line),
  );
  const rounds = new Map<string, Promise<CheckedClaim[]>>();
  const heldAt = async ({ commit }: Commit, { kind, subject }: CheckedClaim) => {
    const key = `${kind} ${commit}`;
    const then = () => World.open(history.git, commitSnapshot(history.git, commit));
    if (!rounds.has(key))
      rounds.set(
        key,
        then().then((world) => check([kind as ClaimKind], { ...context, world })),
      );
    return (await rounds.get(key))?.find((claim) => claim.subject === subject && claim.status === "CONFIRMED");
  };

  const findings: FindingDraft[] = [];
  for (const claim of refuted) {
    const held = await heldAt(birth, claim);
    if (!held) continue;
    const suspects = held.receipts
      .flatMap(({ path }) => (path === undefined ? [] : history.editsOf(path)))
      .filter(({ by }) => by.rank > birth.rank)
      .sort((a, b) => a.by.rank - b.by.rank);
    const culprit = await firstFailing(suspects, async ({ by }) => (await heldAt(by, claim)) !== undefined);
    const story = `It held when the plan was committed in ${revisionName(birth)}${culprit ? `, until ${revisionName(culprit.by)}` : ""}.`;
    // Lines move with every edit, the plan's own included.
    const witness = claim.kind === "line" ? undefined : claim.witness;
    const receipts = [...claim.receipts, ...(culprit ? [editReceipt(culprit)] : held.receipts)];
    const drifted = { ...claim, witness, receipts, message: `${claim.message} ${story}` };
    findings.push(...judged(context, [drifted]).findings.map(asDrift));
  }
  return findings;
}

/** Bisects edits, oldest first, for the one after which a claim no longer holds. */
async function firstFailing(edits: Edit[], holdsAfter: (edit: Edit) => Promise<boolean>): Promise<Edit | undefined> {
  let [low, high] = [0, edits.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (await holdsAfter(edits[middle] as Edit)) low = middle + 1;
    else high = middle;
  }
  return edits[low];
}
