import type { Policy } from "../config/policy.js";
import { createFinding, distinctFindings } from "../core/finding.js";
import type { PlanReport } from "../core/schema.js";
import { count } from "../core/text.js";
import { planState } from "../plan/state.js";
import { evaluateChecklist } from "../rules/checklist/evaluate.js";
import type { ClaimContext } from "../rules/claim/checker.js";
import { checkClaims } from "../rules/claim/index.js";
import { OUTSIDE_KINDS } from "../rules/claim/outside/index.js";
import { checkFormat } from "../rules/format/format.js";
import { checkMetadata } from "../rules/metadata/metadata.js";
import type { Services } from "../rules/services.js";
import { claimFinding, publicClaim } from "./judge.js";

/** One file under review, and all that it is read against. */
export interface Subject extends Pick<ClaimContext, "plan" | "siblings" | "otherPlans" | "repository"> {
  /** A document has only its claims checked. */
  kind: "plan" | "document";
  policy: Policy;
}

export type PlanResult = Omit<PlanReport, "verdict">;

/** The Verifier's pass in code: claims, checklist, format and metadata. */
export async function verify(subject: Subject, { outside, now }: Services): Promise<PlanResult> {
  const { plan, siblings, kind, policy } = subject;
  const { settings } = policy;
  // The checklist is evaluated while git works on the claims.
  const checking = checkClaims({ ...subject, outside, settings });
  const [claims, checklist] = await Promise.all([
    checking,
    new Promise(setImmediate).then(() =>
      kind === "plan" ? evaluateChecklist(plan, siblings, policy) : { results: [], findings: [] },
    ),
  ]);

  const strict = settings.profile === "strict";
  const citesOutside = claims.some((claim) => OUTSIDE_KINDS.includes(claim.kind));
  const drafts = [
    ...claims.flatMap((claim) => claimFinding(plan, claim, settings.profile)),
    ...checklist.findings,
    ...(kind === "plan" ? checkFormat(plan, settings.profile) : []),
    ...checkMetadata(plan, { settings, now, strict: strict && kind === "plan", citesOutside }),
  ];
  const offline = claims.filter((claim) => claim.offline).length;
  const outage = strict ? claims.find((claim) => claim.outage && claim.kind === "package") : undefined;
  return {
    path: plan.path,
    kind,
    state: planState(plan),
    claims: claims.map(publicClaim),
    checklist: checklist.results,
    findings: distinctFindings(drafts.map((draft) => createFinding(plan.path, draft))),
    notes:
      offline > 0
        ? [`This run is offline, which leaves ${count(offline, "claim")} about the outside world UNVERIFIED.`]
        : [],
    errors: outage
      ? [
          `${outage.subject} could not be checked, which the strict profile requires. ${outage.note} Run the review again later.`,
        ]
      : [],
  };
}

/** The result for a file that was not reviewed. The caller adds why. */
export function unreviewed(path: string, kind: PlanResult["kind"], state: PlanResult["state"] = "open"): PlanResult {
  return { path, kind, state, claims: [], checklist: [], findings: [], notes: [], errors: [] };
}
