import { existsSync } from "node:fs";
import { join } from "node:path";
import { classifier } from "../../config/classify.js";
import { DEFAULT_SETTINGS } from "../../config/defaults.js";
import { COMPANIONS, NEVER_PLANS } from "../../config/globs.js";
import { foundValue } from "../../core/answer.js";
import { chunks, groupBy, uniqueBy } from "../../core/collections.js";
import { LAYS_OUT_WORK, TITLED_PLAN } from "../../plan/wording/kinds.js";
import { baseName, folderOf } from "../../repo/file-index.js";
import type { Git } from "../../repo/git.js";
import type { Snapshot } from "../../repo/snapshot.js";

const DEFAULT_HOME = "docs/plans";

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

/** The folders of plans that git ignores, each with the rule that does it: the one for new plans, and any on disk. */
export async function ignoredHomes(git: Git, home: string): Promise<{ folder: string; rule: string }[]> {
  // `--directory` keeps git out of node_modules, so the usual folders are looked for inside what it names.
  const flags = ["-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const ignored = (await git.text(["ls-files", ...flags])).split("\0");
  const candidates = ignored
    .flatMap((path) => (path.endsWith("/") ? [path, `${path}plans/`].map((folder) => `${folder}new.md`) : path))
    .filter((path) => classifier(DEFAULT_SETTINGS)(path) === "plan" && existsSync(join(git.dir, folderOf(path))));
  const paths = uniqueBy([...candidates, `${home}/new.md`], folderOf);
  const { stdout } = await git.run(["check-ignore", "-z", "--verbose", "--no-index", "--stdin"], paths.join("\0"));
  return chunks(stdout.toString().split("\0"), 4).flatMap(([file, line, pattern, path]) =>
    path && !pattern?.startsWith("!") ? { folder: folderOf(path) || ".", rule: `${file}:${line}: ${pattern}` } : [],
  );
}

/** A default is written as a comment, since a key would win over shared settings and over a later version's default. */
export function settingsFor({ extraGlobs }: Survey, advisory = false): string {
  const plans = ["plans:", ...[...extraGlobs, ...DEFAULT_SETTINGS.plans].map((glob) => `  - ${JSON.stringify(glob)}`)];
  return [
    "# Settings for plan-critic. Every key is optional, and a change takes effect once it is merged.",
    "version: 1",
    "",
    "# advisory keeps the check green, and says what would have blocked. enforce blocks.",
    advisory ? "mode: advisory" : "# mode: enforce",
    "",
    "# standard blocks on false claims and on a missing goal, steps or verification. strict blocks on more.",
    "# profile: standard",
    "",
    "# The files that are reviewed as plans.",
    ...(extraGlobs.length > 0 ? plans : plans.map((line) => `# ${line}`)),
    "",
  ].join("\n");
}
