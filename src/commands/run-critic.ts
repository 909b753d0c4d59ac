import type { Operator } from "../config/operator.js";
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
