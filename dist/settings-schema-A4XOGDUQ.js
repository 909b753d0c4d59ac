import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  validate
} from "./chunk-WEZQ3THT.js";
import {
  iso_exports
} from "./chunk-VEGOOJTW.js";
import {
  require_dist
} from "./chunk-65R6I7LR.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  record,
  strictObject,
  string
} from "./chunk-P5AFJV3F.js";
import "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import {
  DEFAULT_SETTINGS,
  MAX_STARS,
  starsIn
} from "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";
import {
  __toESM
} from "./chunk-4GLGME67.js";

// src/config/settings-schema.ts
var import_yaml = __toESM(require_dist(), 1);
var RULE = /^(claim|checklist|format|metadata|dimension|delivery|drift)\/(\*|[\w.-]+)$/;
var globs = array(
  string().min(1, "a glob cannot be empty").refine((glob) => starsIn(glob) <= MAX_STARS, `a glob may hold at most ${MAX_STARS} wildcards; split it in two`).refine((glob) => !glob.startsWith("!"), 'a glob cannot start with "!"; list it under "ignore"').overwrite(
    (glob) => glob.replace(/\\(?![[\](){}])/g, "/").replace(/^\.?\//, "").replace(/\/$/, "/**")
  )
);
var positive = int().min(1, "it must be at least 1");
var settingsSchema = strictObject({
  version: literal(1).default(1).describe("The version of this format."),
  plans: globs.default(DEFAULT_SETTINGS.plans).describe("Files that are plans."),
  documents: globs.default(DEFAULT_SETTINGS.documents).describe("Files that have only their claims checked."),
  ignore: globs.default(DEFAULT_SETTINGS.ignore).describe("Files that are never reviewed."),
  profile: _enum(["standard", "strict"]).default(DEFAULT_SETTINGS.profile),
  checklist: string().optional().describe("The path of the team's own checklist."),
  dimensions: string().optional().describe("The path of the team's own dimensions.json."),
  severity: record(
    string().regex(RULE, 'name a rule such as "claim/url", or a family such as "format/*"'),
    _enum(["off", "minor", "major", "critical"])
  ).default(DEFAULT_SETTINGS.severity).describe("Severity by rule."),
  inline: array(_enum(["REFUTED", "UNVERIFIED", "CONFIRMED"])).default(DEFAULT_SETTINGS.inline).describe("The statuses that are posted on the plan's lines."),
  privatePackages: globs.default(DEFAULT_SETTINGS.privatePackages).describe("Packages that a public registry does not have."),
  staleAfterDays: positive.default(DEFAULT_SETTINGS.staleAfterDays).describe("When `Last verified` goes stale."),
  sweepSince: iso_exports.date("write the date as YYYY-MM-DD").optional().describe("Sweeps skip plans older than this."),
  waivers: strictObject({
    who: _enum(["write", "admin"]).default(DEFAULT_SETTINGS.waivers.who).describe("The access that a waiver needs."),
    author: boolean().default(DEFAULT_SETTINGS.waivers.author).describe("Authors may waive without being admins."),
    inPlan: boolean().default(DEFAULT_SETTINGS.waivers.inPlan).describe("A comment in the plan may silence a blocker.")
  }).prefault({}),
  model: strictObject({
    findings: _enum(["blocking", "advisory"]).default(DEFAULT_SETTINGS.model.findings),
    onFailure: _enum(["could-not-run", "code-verdict"]).default(DEFAULT_SETTINGS.model.onFailure).describe("Whether the code's verdict may stand alone when the model fails."),
    panel: boolean().default(DEFAULT_SETTINGS.model.panel).describe("Adds a panel of reviewers with different lenses."),
    tokenBudget: positive.default(DEFAULT_SETTINGS.model.tokenBudget).describe("Tokens for one review."),
    contextTokens: positive.default(DEFAULT_SETTINGS.model.contextTokens).describe("The size of the model's context.")
  }).prefault({}),
  hooks: strictObject({
    requirePlan: boolean().default(DEFAULT_SETTINGS.hooks.requirePlan).describe("Edits with no plan are blocked.")
  }).prefault({})
});
function parseSettings(text, file) {
  let data;
  try {
    data = (0, import_yaml.parse)(text, (_key, value) => value ?? void 0, { logLevel: "error" });
  } catch (error) {
    const [cause] = describeError(error).split(/(?<=column \d+):/);
    throw new CouldNotRun(
      `${file} is not valid YAML: ${cause}. Mend that line; a glob that starts with * needs quotes.`
    );
  }
  return validate(settingsSchema, data ?? {}, file);
}
export {
  parseSettings,
  settingsSchema
};
