import { checklist } from "./checklist/evaluate.js";
import { callRule } from "./claim/call.js";
import { citationRule } from "./claim/citation.js";
import { commandRule } from "./claim/command.js";
import { dependencyRule } from "./claim/dependency.js";
import { importRule } from "./claim/import.js";
import { lineRule } from "./claim/line.js";
import { packageRule } from "./claim/package.js";
import { pathRule } from "./claim/path.js";
import { quoteRule } from "./claim/quote.js";
import { referenceRule } from "./claim/reference.js";
import { signatureRule } from "./claim/signature.js";
import { symbolRule } from "./claim/symbol.js";
import { urlRule } from "./claim/url.js";
import { usageRule } from "./claim/usage.js";
import { DIMENSION_RULES } from "./dimension/evaluate.js";
import { emptyFile } from "./format/empty.js";
import { FORMAT_RULES } from "./format/index.js";
import { lastVerified } from "./metadata/last-verified.js";
import { statusField } from "./metadata/status.js";
import type { Rule } from "./rule.js";
import { checkRule } from "./step/check.js";
import { numberTakenRule } from "./step/number-taken.js";
import { consistencyRule, removedRule } from "./step/removed.js";
import { tooEarlyRule } from "./step/too-early.js";
import { unknownStepRule } from "./step/unknown-step.js";
import { unmentionedUsersRule } from "./step/unmentioned-users.js";
import { waveRule } from "./step/wave.js";

/** The rules for every file that is reviewed, documents included. */
export const CLAIM_RULES: Rule[] = [
  pathRule,
  lineRule,
  symbolRule,
  quoteRule,
  usageRule,

  importRule,
  callRule,
  signatureRule,
  commandRule,
  dependencyRule,
  packageRule,
  citationRule,
  referenceRule,
  urlRule,

  statusField,
  lastVerified,
  emptyFile,
];

/** The further rules for a file that lays out work. */
export const PLAN_RULES: Rule[] = [
  removedRule,
  consistencyRule,
  tooEarlyRule,
  checkRule,
  unknownStepRule,
  waveRule,
  numberTakenRule,
  unmentionedUsersRule,
  checklist,
  ...FORMAT_RULES,
  ...DIMENSION_RULES,
];
