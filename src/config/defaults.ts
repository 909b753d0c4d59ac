import { DEFAULT_DOCUMENTS, DEFAULT_PLANS } from "./globs.js";
import type { Settings } from "./settings.js";

/** Kept apart from the schema, so that a repository with no settings file never loads the validator. */
export const DEFAULT_SETTINGS: Settings = {
  version: 1,
  mode: "enforce",
  plans: DEFAULT_PLANS,
  documents: DEFAULT_DOCUMENTS,
  ignore: [],
  profile: "standard",
  severity: {},
  inline: ["REFUTED", "UNVERIFIED"],
  privatePackages: [],
  staleAfterDays: 30,
  waivers: { who: "write", author: false, inPlan: false },
  model: {
    findings: "blocking",
    onFailure: "could-not-run",
    panel: false,
    tokenBudget: 400_000,
    contextTokens: 64_000,
    timeoutSeconds: 600,
    concurrency: 4,
  },
  hooks: { requirePlan: false },
};
