import { classifier } from "../../config/classify.js";
import { DEFAULT_SETTINGS } from "../../config/defaults.js";
import { COMPANIONS, NEVER_PLANS } from "../../config/globs.js";
import { foundValue } from "../../core/answer.js";
import { groupBy } from "../../core/collections.js";
import { baseName, folderOf } from "../../repo/file-index.js";
import type { Snapshot } from "../../repo/snapshot.js";

const DEFAULT_HOME = "docs/plans";
const TITLED_PLAN = /^# .*\b(?:exec)?plan\b/im;
const LAYS_OUT_WORK = /^\s*[-*] \[[ xX]\]|^#{2,3} .*\b(?:steps?|tasks?|phases?)\b/im;

export interface Survey {
  plans: string[];
  /** Globs for the plans that the defaults do not find. */
  extraGlobs: string[];
  /** The folder for a new plan. */
  home: string;
}

/** The plans that the default globs find, and the files that call themselves plans and lay out work. */
export async function surveyPlans(snapshot: Snapshot): Promise<Survey> {
  const paths = [...(await snapshot.entries()).keys()];
  const kindOf = classifier(DEFAULT_SETTINGS);
  const couldBe = classifier({ ...DEFAULT_SETTINGS, plans: ["**/*.md"], ignore: [...NEVER_PLANS, ...COMPANIONS] });
  const candidates = paths.filter((path) => kindOf(path) === undefined && couldBe(path) === "plan");
  const texts = await snapshot.read(candidates);
  const extra = candidates.filter((path) =>
    [TITLED_PLAN, LAYS_OUT_WORK].every((sign) => sign.test(foundValue(texts.get(path)) ?? "")),
  );

  // A whole folder is taken only if all that is in it is a plan: anything else would be held to the checklist.
  const literal = (path: string) => path.replace(/[*?[\]{}()]/g, "\\$&");
  const extraGlobs = [...groupBy(extra, folderOf)].flatMap(([folder, files]) => {
    const whole = folder !== "" && files.length === candidates.filter((path) => folderOf(path) === folder).length;
    return whole ? [`${literal(folder)}/*.md`] : files.map(literal);
  });
  const plans = [...paths.filter((path) => kindOf(path) === "plan"), ...extra];
  const folders = groupBy(
    plans.map(folderOf).filter((folder) => baseName(folder) === "plans"),
    (folder) => folder,
  );
  const [busiest] = [...folders.values()].sort((a, b) => b.length - a.length);
  return { plans, extraGlobs, home: busiest?.[0] ?? DEFAULT_HOME };
}

export function settingsFor({ extraGlobs }: Survey): string {
  return [
    "# Settings for plan-critic. Every key is optional, and a change takes effect once it is merged.",
    "version: 1",
    "",
    "# standard blocks on false claims and on a missing goal, steps or verification. strict blocks on more.",
    "profile: standard",
    "",
    "# The files that are reviewed as plans.",
    "plans:",
    ...[...extraGlobs, ...DEFAULT_SETTINGS.plans].map((glob) => `  - ${JSON.stringify(glob)}`),
    "",
  ].join("\n");
}
