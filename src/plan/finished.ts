import { countWhile } from "../core/collections.js";
import { blocksIn } from "./sections.js";
import { isArchived, planState } from "./state.js";
import type { DoneMark, LineSpan, Plan, Section, Task } from "./types.js";
import { ATTIC, SHELVED } from "./wording/promises.js";
import { ALL_STEPS, DONE_STATUS, DONE_TITLE, IN_PART, ON_PAPER, PHASE_TITLE, TASK_TITLE } from "./wording/steps.js";

type Outline = Pick<Plan, "path" | "metadata" | "sections" | "blocks" | "tasks" | "lines">;

/** What calls the whole plan done: its status or its folder. */
export function wholeMark(plan: Outline): DoneMark | undefined {
  const { status } = plan.metadata;
  if (planState(plan) !== "implemented") return undefined;
  const byStatus = status?.value === "IMPLEMENTED" || !isArchived(plan.path);
  return byStatus ? { line: status?.line ?? 1, by: "status" } : { line: 1, by: "folder" };
}

/** Every box is ticked, whatever the status says. */
export const isAllTicked = ({ tasks }: Pick<Plan, "tasks">): boolean =>
  tasks.length > 0 && tasks.every(({ done }) => done);

/** It lies in an archive, and was put away rather than carried out: it says so at its top, or the archive is for any old page. */
export function isShelved(plan: Plan): boolean {
  const body = plan.sections.find(({ kind, depth }) => kind === "heading" && depth > 1)?.line ?? 1;
  const top = plan.lines.slice(0, body).filter((text) => text.startsWith(">"));
  const { status } = plan.metadata;
  const saysSo = [status?.raw ?? "", ...top].some((text) => SHELVED.test(text));
  // "Draft" is often left behind, but a word of the author's own was chosen over "done".
  const hasOwnStatus = status !== undefined && status.value === undefined;
  return plan.done?.by === "folder" && (saysSo || hasOwnStatus || ATTIC.test(plan.path));
}

/** For each line that is finished work, what says so: its box, its phase, or the plan as a whole. */
export function doneMarks(plan: Outline): (DoneMark | undefined)[] {
  const whole = wholeMark(plan);
  const marks = new Array<DoneMark | undefined>(plan.lines.length + 2).fill(whole);
  const tasks = plan.tasks.toSorted((a, b) => a.line - b.line);
  const tasksIn = ({ line, endLine }: LineSpan) =>
    tasks.slice(
      countWhile(tasks, (task) => task.line < line),
      countWhile(tasks, (task) => task.line <= endLine),
    );

  const pending = new Set<Task>();
  for (const phase of whole ? [] : plan.sections.filter(isPhase)) {
    const own = tasksIn(phase);
    const mark = phaseMark(plan, phase, own);
    if (mark) marks.fill(mark, phase.line, phase.endLine + 1);
    // Where a phase's boxes are kept up, an open one is work that is still to do.
    if (own.some(({ done }) => done)) for (const task of own) pending.add(task);
  }
  const around = [...marks];
  for (const task of tasks) {
    const outer = pending.has(task) ? undefined : around[task.line];
    const mark = task.done ? { line: task.line, by: "box" as const } : outer && { ...outer, boxOpen: true };
    marks.fill(mark, task.line, task.endLine + 1);
  }
  return marks;
}

const isPhase = ({ kind, title }: Section) =>
  kind === "heading" &&
  !ON_PAPER.test(title) &&
  (PHASE_TITLE.test(title) || TASK_TITLE.test(title) || ALL_STEPS.test(title));

function phaseMark(plan: Outline, section: Section, tasks: Task[]): DoneMark | undefined {
  const { line, title } = section;
  if (DONE_TITLE.test(title) && !IN_PART.test(title)) return { line, by: "phase" };
  const [, opening] = blocksIn(plan, section);
  if (opening?.kind === "prose" && opening.text.split("\n").some((text) => DONE_STATUS.test(text)))
    return { line: opening.line, by: "phase" };
  return tasks.length > 0 && tasks.every(({ done }) => done) ? { line, by: "boxes" } : undefined;
}
