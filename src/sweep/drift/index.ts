import type { Policy } from "../../config/policy.js";
import type { FindingDraft } from "../../core/finding.js";
import type { Plan } from "../../plan/types.js";
import type { Services } from "../../rules/services.js";
import { Planned } from "../../world/planned.js";
import { World } from "../../world/world.js";
import type { Checked } from "../delivery/result.js";
import type { Ground } from "../ground.js";
import { locateNames } from "../names.js";
import { driftedClaims, refetchedClaims } from "./claims.js";
import { driftedPaths } from "./paths.js";
import { looksDelivered, progressOf, staleDate } from "./status.js";
import { driftedSymbols, reliedOn } from "./symbols.js";

/** Prepares to check open plans, each given with its siblings, for what has changed under them. */
export async function driftChecker(
  ground: Ground,
  plans: Map<Plan, Plan[]>,
  policy: Policy,
  { outside, now }: Services,
): Promise<(plan: Plan) => Promise<Checked>> {
  const past = plans.size > 0 ? await ground.past() : undefined;
  const symbols = new Map([...plans].map(([plan, siblings]) => [plan, past ? reliedOn(plan, siblings) : []]));
  const wanted = new Map([...symbols].map(([plan, mentions]) => [plan, mentions.map(({ name }) => name)]));
  const names = await locateNames(ground, wanted);

  const world = await World.open(ground.repository.git, ground.head);
  return async (plan) => {
    const siblings = plans.get(plan) ?? [];
    const context = {
      plan,
      siblings,
      otherPlans: async () => [],
      world,
      outside,
      policy,
      now,
      kind: "plan" as const,
      planned: new Planned([plan, ...siblings], world.files),
    };
    const [birth, fetched, progress] = await Promise.all([
      ground.birthOf(plan),
      refetchedClaims(context),
      progressOf(ground, plan, siblings),
    ]);
    const broken =
      past && birth
        ? [
            ...(await driftedPaths(ground, past, birth, plan, siblings)),
            ...driftedSymbols(ground, past, birth, plan, symbols.get(plan) ?? [], names),
            ...(await driftedClaims(context, past, birth)),
          ]
        : [];
    // The claims of a plan that was carried out are expected to age, so none of them blocks.
    const weigh = (finding: FindingDraft): FindingDraft =>
      progress.mayHaveShipped ? { ...finding, severity: "minor" } : finding;
    return {
      claims: fetched.claims,
      findings: [
        ...[...broken, ...fetched.findings].map(weigh),
        ...staleDate(plan, policy.settings, now),
        ...looksDelivered(ground, plan, progress),
      ],
    };
  };
}
