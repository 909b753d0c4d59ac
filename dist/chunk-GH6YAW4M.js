import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  CHECK_NAME
} from "./chunk-WUDDVY5I.js";
import {
  headline
} from "./chunk-WCENMG5P.js";
import {
  shorten
} from "./chunk-BCWLHWTA.js";

// src/github/commit-status.ts
var LONGEST_DESCRIPTION = 140;
var STATES = { APPROVE: "success", "REQUEST-REVISION": "failure", "COULD-NOT-RUN": "error" };
function describe(report) {
  const cause = report.plans.flatMap(({ errors }) => errors)[0] ?? report.notes[0];
  const text = report.verdict === "COULD-NOT-RUN" && cause ? `Could not run: ${cause}` : headline(report);
  return shorten(text.replace(/[\u{10000}-\u{10FFFF}]/gu, "?"), LONGEST_DESCRIPTION);
}
function commitStatus({ api, repo }, logUrl) {
  const post = async (sha, state, description, url = logUrl) => {
    await api.rest.repos.createCommitStatus({ ...repo, sha, context: CHECK_NAME, state, description, target_url: url });
  };
  return {
    begin: ({ head }) => post(head, "pending", "Reviewing the plans"),
    conclude: ({ head }, report, url) => post(head, STATES[report.verdict], describe(report), url)
  };
}

export {
  commitStatus
};
