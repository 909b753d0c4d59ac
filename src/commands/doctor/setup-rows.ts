import type { Operator } from "../../config/operator.js";
import { loadPolicy } from "../../config/policy.js";
import { Git } from "../../repo/git.js";
import { findRepository } from "../git-folder.js";
import { localShared } from "../remote.js";
import { openChange } from "../workspace.js";
import { demand, type Row } from "./row.js";

/** The first with `rev-parse --end-of-options`. */
const OLDEST_GIT = "2.30";

/** What the product needs around it: git, the repository's settings, and the model if one is named. */
export function setupRows(repo: string | undefined, operator: Operator): Row[] {
  const { model } = operator;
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
      async check() {
        if (repo === undefined && !(await findRepository("."))) return "not in a repository, so there are none";
        const { git, head } = await openChange([], { repo });
        const { settings } = await loadPolicy(head, { shared: localShared(git, operator) });
        return `profile ${settings.profile}`;
      },
    },
  ];
  if (!model) return rows;
  const check = async () => {
    await (await import("../../model/probe.js")).probeModel(model);
    return model.name;
  };
  return [...rows, { title: "the model answers", check }];
}
