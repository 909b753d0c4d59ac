import { classifier } from "../config/classify.js";
import type { Operator } from "../config/operator.js";
import { loadPolicy } from "../config/policy.js";
import type { Change, Outcome } from "../gate/change.js";
import { withServices } from "../gate/services.js";
import type { Services } from "../rules/services.js";
import { homeRepository, localShared, remotesOf } from "./remote.js";

/** Runs a critic on a local repository. */
export async function runCritic(
  critic: (change: Change, services: Services) => Promise<Outcome>,
  change: Change,
  operator: Operator,
  progress?: (message: string) => void,
): Promise<Outcome> {
  const repository = operator.offline
    ? undefined
    : homeRepository(await remotesOf(change.git), operator.github.serverUrl);
  const overrides = { ...change.overrides, shared: localShared(change.git, operator) };
  return withServices(operator, { repository, progress }, (services) => critic({ ...change, overrides }, services));
}

/** Those of the named files that the settings make plans or documents. */
export async function plansAmong({ head, plans, overrides }: Change): Promise<Change["plans"]> {
  const kindOf = classifier((await loadPolicy(head, overrides)).settings);
  return plans?.filter(({ path }) => kindOf(path));
}
