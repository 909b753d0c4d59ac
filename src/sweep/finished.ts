import { once } from "../core/collections.js";
import { blocksIn } from "../plan/sections.js";
import { isArchived, planState } from "../plan/state.js";
import type { Plan, Section, Task } from "../plan/types.js";
import { isPhase } from "../rules/dimension/phases.js";

/** What says that a piece of work is done. */
export interface DoneMark {
  line: number;
  /** As a clause: `its task is ticked`. */
  why: string;
  /** The plan or phase is called done, while this work's own box is open. */
  boxOpen?: boolean;
}

const DONE = "(?:done|completed?|implemented|shipped|finished|已完成|完了)";
const DONE_TITLE = new RegExp(`✅|✔|\\[x\\]|[(（[]\\s*${DONE}\\s*[)）\\]]|(?:\\s[-–—]|:)\\s+${DONE}\\W*$`, "i");
const IN_PART = /\b(?:partial(?:ly)?|partly|mostly|in progress)\b|(?<!10)\d%|部分/i;
/** A phase that only describes the work is done once it has described it. */
const ON_PAPER = /\b(?:research|design|discovery|planning|analysis|outline)\b/i;
const DONE_STATUS = new RegExp(`^\\W*status\\W+${DONE}(?![\\p{L}])`, "iu");

/** Which of a plan's lines are finished work: by its status, its folder, a ticked task or a finished phase. */
export class FinishedWork {
  /** Set when the plan as a whole is called done. */
  readonly whole: DoneMark | undefined;
  private readonly phases = once(() =>
    this.plan.sections.filter(isPhase).flatMap((section) => {
      const mark = ON_PAPER.test(section.title) ? undefined : this.phaseMark(section);
      return mark ? [{ section, mark }] : [];
    }),
  );

  constructor(private readonly plan: Plan) {
    const { status } = plan.metadata;
    if (planState(plan) !== "implemented") this.whole = undefined;
    else if (status?.value === "IMPLEMENTED" || !isArchived(plan.path))
      this.whole = { line: status?.line ?? 1, why: `the plan's status is "${status?.raw}"` };
    else this.whole = { line: 1, why: "the plan is in a folder for finished plans" };
  }

  /** The whole plan is done: it says so, or every box is ticked. */
  get complete(): boolean {
    const { tasks } = this.plan;
    return this.whole !== undefined || (tasks.length > 0 && tasks.every(({ done }) => done));
  }

  /** Whether the plan calls more done than an earlier copy did, judged by what it says rather than where. */
  exceeds(earlier: FinishedWork | undefined): boolean {
    const marks = this.marks();
    if (marks.length === 0 || planState(this.plan) === "superseded") return false;
    const known = new Set(earlier?.marks());
    const grown = marks.some((mark) => !known.has(mark));
    // New work under an old mark is called done as well.
    const named = new Set(earlier?.plan.mentions.map(({ subject }) => subject));
    return grown || this.plan.mentions.some(({ subject, line }) => !named.has(subject) && this.at(line));
  }

  at(line: number): DoneMark | undefined {
    const task = this.taskAt(line);
    if (task?.done) return { line: task.line, why: "its task is ticked" };
    const phase = this.phases().findLast(({ section }) => within(section, line));
    // Where a phase's boxes are kept up, an open one is work that an open plan has yet to do.
    const pending = task && phase && this.plan.tasks.some(({ done, line }) => done && within(phase.section, line));
    const mark = this.whole ?? (pending ? undefined : phase?.mark);
    return mark && { ...mark, boxOpen: task !== undefined };
  }

  private marks(): string[] {
    const ticked = this.plan.tasks.flatMap(({ done, text }) => (done ? [text] : []));
    return [...(this.whole ? [""] : []), ...ticked, ...this.phases().map(({ section }) => section.title)];
  }

  /** The innermost task around a line. */
  private taskAt(line: number): Task | undefined {
    return this.plan.tasks.reduce<Task | undefined>(
      (inner, task) => (within(task, line) && task.line >= (inner?.line ?? 0) ? task : inner),
      undefined,
    );
  }

  private phaseMark(section: Section): DoneMark | undefined {
    const { line, title } = section;
    if (DONE_TITLE.test(title) && !IN_PART.test(title)) return { line, why: "its phase is marked done" };
    const [, opening] = blocksIn(this.plan, section);
    if (opening?.kind === "prose" && opening.text.split("\n").some((text) => DONE_STATUS.test(text)))
      return { line: opening.line, why: "its phase is marked done" };
    const tasks = this.plan.tasks.filter((task) => within(section, task.line));
    const ticked = tasks.length > 0 && tasks.every(({ done }) => done);
    return ticked ? { line, why: "every box of its phase is ticked" } : undefined;
  }
}

const within = (range: { line: number; endLine: number }, line: number) => range.line <= line && line <= range.endLine;
