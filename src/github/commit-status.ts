import type { Verdict } from "../core/schema.js";
import { shorten } from "../core/text.js";
import { CHECK_NAME, type Check, type Result, shownVerdict, titleOf } from "./check.js";
import type { Host } from "./host.js";

const LONGEST_DESCRIPTION = 140;

const STATES = { APPROVE: "success", "REQUEST-REVISION": "failure", "COULD-NOT-RUN": "error" } as const;

function describe(result: Result): string {
  const { report } = result;
  const cause = report.plans.flatMap(({ errors }) => errors)[0] ?? report.notes[0];
  const text = report.verdict === "COULD-NOT-RUN" && cause ? `Could not run: ${cause}` : titleOf(result);
  // GitHub refuses a description that holds a four-byte character.
  return shorten(text.replace(/[\u{10000}-\u{10FFFF}]/gu, "?"), LONGEST_DESCRIPTION);
}

/** The check as a commit status, which any token with write access can post. `logUrl` is the fallback link. */
export function commitStatus({ api, repo }: Host, logUrl?: string): Check {
  const post = async (sha: string, state: "pending" | (typeof STATES)[Verdict], description: string, url = logUrl) => {
    await api.rest.repos.createCommitStatus({ ...repo, sha, context: CHECK_NAME, state, description, target_url: url });
  };
  return {
    begin: ({ head }) => post(head, "pending", "Reviewing the plans"),
    conclude: ({ head }, result) => post(head, STATES[shownVerdict(result)], describe(result), result.url),
  };
}
