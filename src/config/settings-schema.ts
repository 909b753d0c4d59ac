import { parse } from "yaml";
import * as z from "zod";
import { CouldNotRun, describeError } from "../core/errors.js";
import { DEFAULT_SETTINGS as defaults } from "./defaults.js";
import { MAX_STARS, starsIn } from "./globs.js";
import type { Settings } from "./settings.js";
import { validate } from "./validate.js";

const RULE = /^(claim|checklist|format|metadata|dimension|step|delivery|drift|delta)\/(\*|[\w.-]+)$/;
const SHARED_FILE = /^[\w-]+\/(?!\.\.?(:|$))[\w.-]+(:[^:]+)?$/;

const globs = z.array(
  z
    .string()
    .min(1, "a glob cannot be empty")
    .refine((glob) => starsIn(glob) <= MAX_STARS, `a glob may hold at most ${MAX_STARS} wildcards; split it in two`)
    .refine((glob) => !glob.startsWith("!"), 'a glob cannot start with "!"; list it under "ignore"')
    .overwrite((glob) =>
      glob
        .replace(/\\(?![[\](){}])/g, "/")
        .replace(/^\.?\//, "")
        .replace(/\/$/, "/**"),
    ),
);
const positive = z.int().min(1, "it must be at least 1");

export const settingsSchema = z.strictObject({
  version: z.literal(1).default(1).describe("The version of this format."),
  extends: z
    .string()
    .regex(SHARED_FILE, "write OWNER/REPO or OWNER/REPO:PATH")
    .optional()
    .describe("Settings on the default branch of another repository of the same owner. Keys given here win."),
  mode: z
    .enum(["enforce", "advisory"])
    .default(defaults.mode)
    .describe("`advisory` keeps the check green, and says what would have blocked."),
  plans: globs.default(defaults.plans).describe("Files that are plans."),
  documents: globs.default(defaults.documents).describe("Files that have only their claims checked."),
  ignore: globs.default(defaults.ignore).describe("Files that are never reviewed."),
  profile: z.enum(["standard", "strict"]).default(defaults.profile),
  checklist: z.string().optional().describe("The path of the team's own checklist."),
  dimensions: z.string().optional().describe("The path of the team's own dimensions.json."),
  severity: z
    .record(
      z.string().regex(RULE, 'name a rule such as "claim/url", or a family such as "format/*"'),
      z.enum(["off", "minor", "major", "critical"]),
    )
    .default(defaults.severity)
    .describe("Severity by rule."),
  inline: z
    .array(z.enum(["REFUTED", "UNVERIFIED", "CONFIRMED"]))
    .default(defaults.inline)
    .describe("The statuses that are posted on the plan's lines."),
  privatePackages: globs.default(defaults.privatePackages).describe("Packages that a public registry does not have."),
  staleAfterDays: positive.default(defaults.staleAfterDays).describe("When `Last verified` goes stale."),
  sweepSince: z.iso.date("write the date as YYYY-MM-DD").optional().describe("Sweeps skip plans older than this."),
  waivers: z
    .strictObject({
      who: z.enum(["write", "admin"]).default(defaults.waivers.who).describe("The access that a waiver needs."),
      author: z.boolean().default(defaults.waivers.author).describe("Authors may waive without being admins."),
      inPlan: z.boolean().default(defaults.waivers.inPlan).describe("A comment in the plan may silence a blocker."),
    })
    .prefault({}),
  model: z
    .strictObject({
      findings: z.enum(["blocking", "advisory"]).default(defaults.model.findings),
      onFailure: z
        .enum(["could-not-run", "code-verdict"])
        .default(defaults.model.onFailure)
        .describe("Whether the code's verdict may stand alone when the model fails."),
      panel: z.boolean().default(defaults.model.panel).describe("Adds a panel of reviewers with different lenses."),
      tokenBudget: positive.default(defaults.model.tokenBudget).describe("Tokens for one review."),
      contextTokens: positive.default(defaults.model.contextTokens).describe("The size of the model's context."),
      timeoutSeconds: positive
        .max(86_400)
        .default(defaults.model.timeoutSeconds)
        .describe("How long one answer may take."),
      concurrency: positive.default(defaults.model.concurrency).describe("How many requests may run at once."),
    })
    .prefault({}),
  hooks: z
    .strictObject({
      requirePlan: z.boolean().default(defaults.hooks.requirePlan).describe("Edits with no plan are blocked."),
    })
    .prefault({}),
});

export interface SettingsFile {
  name: string;
  /** Only the keys that the file gives. */
  written: Record<string, unknown>;
  settings: Settings;
}

export function readSettingsFile(text: string, name: string): SettingsFile {
  let data: unknown;
  try {
    // A key with nothing behind it, as when its items are commented out, takes its default.
    data = parse(text, (_key, value) => value ?? undefined, { logLevel: "error" });
  } catch (error) {
    const [cause] = describeError(error).split(/(?<=column \d+):/);
    throw new CouldNotRun(
      `${name} is not valid YAML: ${cause}. Mend that line; a glob that starts with * needs quotes.`,
    );
  }
  return { name, written: { ...(data as object) }, settings: validate(settingsSchema, data ?? {}, name) };
}

/** Earlier files win: key by key within a map, while a list replaces a list. */
export function mergeSettings(files: SettingsFile[]): Settings {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of files.toReversed().flatMap(({ written }) => Object.entries(written))) {
    const isMap = typeof value === "object" && !Array.isArray(value);
    merged[key] = isMap ? { ...(merged[key] as object), ...value } : value;
  }
  return settingsSchema.parse(merged);
}
