import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { classifier } from "../../config/classify.js";
import { SETTINGS_PATHS } from "../../config/defaults.js";
import { loadPolicy } from "../../config/policy.js";
import type { Settings } from "../../config/settings.js";
import type { Change, NamedPlan } from "../../gate/change.js";
import { familyOf } from "../../plan/family.js";
import { differing } from "../../repo/changes.js";
import { commitSnapshot } from "../../repo/commit-snapshot.js";
import type { Git } from "../../repo/git.js";
import { pathInside, readTextFile } from "../files.js";
import { openChange } from "../workspace.js";
import type { Session } from "./session.js";

/** What a plan that is no file of the repository is called in findings. */
const PRESENTED = "presented-plan.md";
const AGENT_PLAN_FOLDER = /[\\/]\.claude[\\/]plans[\\/][^\\/]+\.md$/i;

/** The work tree, as the gates see it. */
export interface Desk {
  change: Change;
  settings: Settings;
}

/** An agent is about to build from the plan, so nothing in it is inherited, and the settings on disk apply. */
export async function openDesk(git: Git, { state }: Session): Promise<Desk> {
  const config = SETTINGS_PATHS.map((path) => join(git.dir, path)).find(existsSync);
  const [opened, head] = await Promise.all([openChange([], { repo: git.dir, config }), git.headCommit()]);
  state.start ??= head;
  const start = opened.base ?? (state.start === undefined ? undefined : commitSnapshot(git, state.start));
  const { settings } = await loadPolicy(opened.head, opened.overrides);
  return { change: { ...opened, base: undefined, tip: start }, settings };
}

/** What writing a file means: the plan itself, something written beside a plan, or work. */
export function roleOf(file: string, { change, settings }: Desk): "plan" | "companion" | "work" {
  if (AGENT_PLAN_FOLDER.test(file)) return "plan";
  const path = pathInside(change.git.dir, file);
  if (path === undefined) return "companion";
  const kind = classifier(settings)(path);
  if (kind === "plan") return "plan";
  return kind === "document" || familyOf(path).siblings.length > 0 ? "companion" : "work";
}

/** The plan that the agent last wrote or presented, else the newest of those changed on this branch. */
export async function activePlan(desk: Desk, { state: { active } }: Session): Promise<NamedPlan | undefined> {
  const { git, head, tip } = desk.change;
  if (active && "text" in active) return { path: PRESENTED, text: active.text };
  if (active && existsSync(active.file)) {
    const path = pathInside(git.dir, active.file);
    return {
      path: path !== undefined && classifier(desk.settings)(path) ? path : PRESENTED,
      text: readTextFile(active.file),
    };
  }
  const kindOf = classifier(desk.settings);
  const plans = [...(await head.entries()).keys()].filter((path) => kindOf(path) === "plan");
  const modified = (path: string) => statSync(join(git.dir, path)).mtimeMs;
  const [path] = (tip ? await differing(tip, head, plans) : plans).sort((a, b) => modified(b) - modified(a));
  return path === undefined ? undefined : { path };
}
