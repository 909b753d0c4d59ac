import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SETTINGS_PATHS } from "../../config/settings-path.js";
import { VERSION } from "../../core/version.js";
import type { Git } from "../../repo/git.js";
import { writeWhole } from "../files.js";
import type { Gate, HookEvent } from "./event.js";

/** A plan is a file, by its absolute path, or the text that was presented. */
export type ActivePlan = { file: string } | { text: string };

export const fileOf = (plan?: ActivePlan) => (plan && "file" in plan ? plan.file : undefined);

interface Work {
  active?: ActivePlan;
  /** HEAD when the work began. */
  start?: string;
  /** The claims that were confirmed since then. They still hold after the agent has acted on the plan. */
  held?: string[];
}

interface State extends Work {
  version: 1;
  /** How many rounds each gate has blocked since it last passed. */
  rounds: Partial<Record<Gate, number>>;
  /** What makes the present round of calibration one round, and how many calls it has refused. */
  round?: { key: string; calls: number };
  /** The findings that a gate has let go, and the remarks that the agent has heard. */
  released?: string[];
  told?: string[];
  /** The last Markdown file that the agent wrote. */
  drafted?: string;
  delivery?: HookEvent["delivery"];
  /** The fingerprint under which edits were last let through. */
  cleared?: string;
}

/** With no usable record, the plan is simply reviewed again. */
function readState(path: string): State | undefined {
  try {
    const state = JSON.parse(readFileSync(path, "utf8"));
    return state.version === 1 && state.rounds ? state : undefined;
  } catch {
    return undefined;
  }
}

/** What the hooks remember of one conversation with an agent, under the git directory. */
export class Session {
  private readonly approvalPath: string;

  private constructor(
    private readonly path: string,
    readonly state: State,
  ) {
    this.approvalPath = join(dirname(path), "approved.json");
  }

  static open(gitDir: string, id: string): Session {
    const path = join(gitDir, "plan-critic", "hooks", `session-${id.replace(/[^\w-]/g, "_").slice(0, 100)}.json`);
    return new Session(path, readState(path) ?? { version: 1, rounds: {} });
  }

  /** Another file is another plan, and has rounds of its own. */
  activate(plan: ActivePlan): void {
    const { state } = this;
    if (state.active && fileOf(state.active) !== fileOf(plan)) state.rounds = {};
    state.active = plan;
    state.cleared = undefined;
  }

  /** Clearing an agent's context starts a new conversation, which finds the work tree's last approved plan here. */
  lastApproval(): (Work & { at: number }) | undefined {
    const work = readState(this.approvalPath);
    return work && { ...work, at: statSync(this.approvalPath, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  }

  resume({ start, held }: Work): void {
    Object.assign(this.state, { start, held });
  }

  setApproval(active: ActivePlan | undefined): void {
    const { version, start, held } = this.state;
    if (active) writeWhole(this.approvalPath, JSON.stringify({ version, rounds: {}, active, start, held }));
    else rmSync(this.approvalPath, { force: true });
  }

  save(): void {
    writeWhole(this.path, JSON.stringify(this.state));
  }
}

/** Changes whenever the active plan, its siblings or the settings may have. */
export async function fingerprint(git: Git, { state: { active } }: Session): Promise<string> {
  const file = active && "file" in active && existsSync(active.file) ? active.file : undefined;
  const flags = ["--porcelain=v2", "--branch", "-z", "-uall", "--no-renames"];
  const known = file !== undefined || (active && "text" in active);
  const status = known ? [] : (await git.text(["status", ...flags, "--", ":(icase)*.md"])).split("\0");
  const changed = status.flatMap((row) => /^(?:\? |1 (?:\S+ ){7})(.+)/s.exec(row)?.[1] ?? []);
  const beside = file ? readdirSync(dirname(file)).filter((name) => /\.md$/i.test(name)) : [];
  const own = file ? [file, ...beside.map((name) => join(dirname(file), name))] : [];
  const stamps = [...SETTINGS_PATHS, ...own, ...changed].map((path) => {
    const stats = statSync(resolve(git.dir, path), { throwIfNoEntry: false });
    return stats && `${stats.size}@${stats.mtimeMs}`;
  });
  return JSON.stringify([VERSION, status, stamps]);
}
