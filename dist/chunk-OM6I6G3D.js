import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  DEFAULT_DOCUMENTS,
  DEFAULT_PLANS
} from "./chunk-NGGER62N.js";

// src/config/defaults.ts
var SETTINGS_PATH = ".github/plan-critic.yml";
var SETTINGS_PATHS = [SETTINGS_PATH, ".github/plan-critic.yaml"];
var DEFAULT_SETTINGS = {
  version: 1,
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
    tokenBudget: 4e5,
    contextTokens: 64e3
  },
  hooks: { requirePlan: false }
};

export {
  SETTINGS_PATH,
  SETTINGS_PATHS,
  DEFAULT_SETTINGS
};
