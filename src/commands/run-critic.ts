import type { Operator } from "../config/operator.js";
import type { Change, Outcome } from "../gate/change.js";
import { withServices } from "../gate/services.js";
import type { Services } from "../rules/services.js";

const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** Runs a critic on a local repository. */
export async function runCritic(
  critic: (change: Change, services: Services) => Promise<Outcome>,
  change: Change,
  operator: Operator,
  progress?: (message: string) => void,
): Promise<Outcome> {
  const remotes = operator.offline
    ? undefined
    : await change.git.ask(["config", "--get-regexp", "^remote\\..*\\.url$"]);
  const repository = homeRepository(remotes ?? "", operator.github.serverUrl);
  return withServices(operator, { repository, progress }, (services) => critic(change, services));
}

/** The `owner/name` in which `#12` is looked up. A fork's numbers are its upstream's. */
export function homeRepository(remotes: string, serverUrl: string): string | undefined {
  const urls = new Map(remotes.split("\n").map((row) => row.split(" ") as [string, string]));
  const [, host, name] = REMOTE.exec(urls.get("remote.upstream.url") ?? urls.get("remote.origin.url") ?? "") ?? [];
  return URL.canParse(serverUrl) && host?.toLowerCase() === new URL(serverUrl).hostname ? name : undefined;
}
