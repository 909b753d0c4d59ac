import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { classifier, type FileKind, MARKDOWN } from "../../config/classify.js";
import { loadPolicy, type Policy } from "../../config/policy.js";
import type { Change, NamedPlan } from "../../gate/change.js";
import { familyOf } from "../../plan/family.js";
import { differing } from "../../repo/changes.js";
import { commitSnapshot } from "../../repo/commit-snapshot.js";
import type { Git } from "../../repo/git.js";
import { pathInside, readTextFile } from "../files.js";
import { openChange, PRESENTED } from "../workspace.js";
import { type ActivePlan, fileOf, type Session } from "./session.js";

const AGENT_PLAN_FOLDER = /\/\.(claude|cursor|gemini\/tmp\/.+)\/plans\/[^/]+\.md$/i;
const APPROVAL_LASTS_MS = 24 * 60 * 60 * 1000;

/** The work tree, as the gates see it. The settings on disk apply. */
export interface Workspace extends Change {
  policy: Policy;
  kindOf(path: string): FileKind | undefined;
  markdown: string[];
}

export async function openWorkspace(git: Git, offline: boolean): Promise<Workspace> {
  const change = await openChange([], { repo: git.dir, offline });
  const [policy, entries] = await Promise.all([loadPolicy(change.head, change.overrides), change.head.entries()]);
  const markdown = [...entries.keys()].filter((path) => MARKDOWN.test(path));
  return { ...change, policy, kindOf: classifier(policy.settings), markdown };
}

/** What writing a file means: the plan itself, something written beside a plan, or work. */
export function roleOf(file: string, { git, kindOf, markdown }: Workspace, { state: { active } }: Session) {
  if (AGENT_PLAN_FOLDER.test(file.replaceAll("\\", "/")) || fileOf(active) === file) return "plan";
  const path = pathInside(git.dir, file);
  if (path === undefined) return "companion";
  if (!MARKDOWN.test(path)) return "work";
  if (kindOf(path) === "plan") return "plan";
  const { siblings, expected } = familyOf(path, markdown);
  return expected.length > 0 || [path, ...siblings].some((other) => kindOf(other)) ? "companion" : "work";
}

/** A file keeps its path in the repository only where the settings review it, since elsewhere it is no plan by name. */
export function readActive(
  active: ActivePlan | undefined,
  { git, kindOf }: Workspace,
): Required<NamedPlan> | undefined {
  if (!active || "text" in active) return active && { path: PRESENTED, text: active.text };
  if (!existsSync(active.file)) return undefined;
  const path = pathInside(git.dir, active.file);
  return { path: path !== undefined && kindOf(path) ? path : PRESENTED, text: readTextFile(active.file) };
}

/** For a conversation with no plan of its own: the newest of those changed on this branch and the last one approved. */
export async function findPlan(workspace: Workspace, session: Session): Promise<Required<NamedPlan> | undefined> {
  const { git, head, base, kindOf, markdown } = workspace;
  const { state } = session;
  const start = base ?? (state.start === undefined ? undefined : commitSnapshot(git, state.start));
  const plans = markdown.filter((path) => kindOf(path) === "plan");
  const [newest] = (start ? await differing(start, head, plans) : plans)
    .map((path) => ({ file: join(git.dir, path), at: statSync(join(git.dir, path)).mtimeMs }))
    .sort((a, b) => b.at - a.at);
  const changed = readActive(newest, workspace);

  const last = await recentApproval(git, session);
  const approved = readActive(last?.active, workspace);
  if (!last || !approved || (newest && newest.at > last.at && changed?.path !== approved.path)) return changed;
  session.resume(last);
  return approved;
}

/** Makes a file the active plan. If another conversation began to carry it out, this one goes on from there. */
export async function takeUp(file: string, git: Git, session: Session, head: string | undefined): Promise<void> {
  const last = session.state.active ? undefined : await recentApproval(git, session);
  if (!existsSync(file)) session.state.start = head;
  else if (last && fileOf(last.active) === file) session.resume(last);
  session.activate({ file });
}

async function recentApproval(git: Git, session: Session) {
  const last = session.lastApproval();
  if (!last || Date.now() - last.at > APPROVAL_LASTS_MS) return undefined;
  const onThisBranch =
    !last.start || (await git.ask(["merge-base", "--is-ancestor", last.start, "HEAD"])) !== undefined;
  return onThisBranch ? last : undefined;
}
