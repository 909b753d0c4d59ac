import { classifier } from "../../config/classify.js";
import { DEFAULT_SETTINGS } from "../../config/defaults.js";
import { globMatcher } from "../../config/globs.js";
import type { Operator } from "../../config/operator.js";
import { loadPolicy } from "../../config/policy.js";
import type { Settings } from "../../config/settings.js";
import { Git } from "../../repo/git.js";
import { findRepository } from "../git-folder.js";
import { localShared } from "../remote.js";
import { openChange } from "../workspace.js";
import { demand, type Row } from "./row.js";

/** The first with `rev-parse --end-of-options`. */
const OLDEST_GIT = "2.31";

/** What the product needs around it: git, the repository's settings, and the model if one is named. */
export function setupRows(repo: string | undefined, operator: Operator): Row[] {
  const { model } = operator;
  let { timeoutSeconds } = DEFAULT_SETTINGS.model;
  const rows: Row[] = [
    {
      title: "git runs",
      async check() {
        const version = /\d+\.\d+(\.\d+)?/.exec(await new Git(".").text(["--version"]))?.[0] ?? "0";
        const recent = version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0;
        demand(recent, `git ${version} is too old. Install ${OLDEST_GIT} or later.`);
        return version;
      },
    },
    {
      title: "the settings load",
      async check(warn) {
        if (repo === undefined && !(await findRepository("."))) return "not in a repository, so there are none";
        const { git, head } = await openChange([], { repo });
        const { settings } = await loadPolicy(head, { shared: localShared(git, operator) });
        for (const warning of idleGlobs(settings, [...(await head.entries()).keys()])) warn(warning);
        timeoutSeconds = settings.model.timeoutSeconds;
        return `profile ${settings.profile}`;
      },
    },
  ];
  if (!model) return rows;
  const check = async () => {
    await (await import("../../model/probe.js")).probeModel(model, timeoutSeconds);
    return model.name;
  };
  return [...rows, { title: "the model answers", check }];
}

/** A mistyped glob leaves its plans unreviewed and the check green. Most of the built-in ones match nothing by design. */
function idleGlobs(settings: Settings, paths: string[]): string[] {
  const idle = (["plans", "documents", "ignore"] as const).flatMap((key) =>
    settings[key]
      .filter((glob) => !DEFAULT_SETTINGS[key].includes(glob) && !paths.some(globMatcher([glob])))
      .map((glob) => `The glob "${glob}" under "${key}" matches no file. Correct it, or remove it.`),
  );
  const kindOf = classifier(settings);
  if (paths.some((path) => kindOf(path) === "plan")) return idle;
  return [...idle, 'No file is a plan under these settings, so every change would pass. Add their folder to "plans".'];
}
