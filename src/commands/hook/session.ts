import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { SETTINGS_PATHS } from "../../config/defaults.js";
import { VERSION } from "../../core/version.js";
import { familyOf } from "../../plan/family.js";
import type { Git } from "../../repo/git.js";
import { writeWhole } from "../files.js";
import type { Gate } from "./event.js";

/** A plan is a file, by its absolute path, or the text that was presented. */
export type ActivePlan = { file: string } | { text: string };

interface State {
  version: 1;
  active?: ActivePlan;
  /** HEAD when the work began. A claim that held then still holds after the agent has acted on the plan. */
  start?: string;
  /** How often each gate has blocked since it last passed. */
  rounds: Partial<Record<Gate, number>>;
  /** The fingerprint under which edits were last let through. */
  cleared?: string;
}

/** What the hooks remember of one conversation with an agent, under the git directory. */
export class Session {
  private constructor(
    private readonly path: string,
    readonly state: State,
  ) {}

  static open(gitDir: string, id: string): Session {
    const path = join(gitDir, "plan-critic", "hooks", `session-${id.replace(/[^\w-]/g, "_").slice(0, 100)}.json`);
    try {
      const state = JSON.parse(readFileSync(path, "utf8"));
      if (state.version === 1 && state.rounds) return new Session(path, state);
    } catch {
      // With no usable record the plan is simply reviewed again.
    }
    return new Session(path, { version: 1, rounds: {} });
  }

  activate(plan: ActivePlan): void {
    this.state.active = plan;
    this.state.cleared = undefined;
  }

  save(): void {
    writeWhole(this.path, JSON.stringify(this.state));
  }
}

/** Changes whenever the active plan, its siblings or the settings may have. */
export async function fingerprint(git: Git, { state: { active } }: Session): Promise<string> {
  const status = active
    ? []
    : (
        await git.text(["status", "--porcelain=v2", "--branch", "-z", "-uall", "--no-renames", "--", ":(icase)*.md"])
      ).split("\0");
  const changed = status.flatMap((row) => /^(?:\? |1 (?:\S+ ){7})(.+)/s.exec(row)?.[1] ?? []);
  const own = active && "file" in active ? [active.file, ...familyOf(active.file.replaceAll("\\", "/")).siblings] : [];
  const stamps = [...SETTINGS_PATHS, ...own, ...changed].map((path) => {
    const stats = statSync(resolve(git.dir, path), { throwIfNoEntry: false });
    return stats && `${stats.size}@${stats.mtimeMs}`;
  });
  return JSON.stringify([VERSION, status, stamps]);
}
