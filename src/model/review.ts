import pLimit from "p-limit";
import type { Policy } from "../config/policy.js";
import { CouldNotRun } from "../core/errors.js";
import type { PlanResult } from "../core/schema.js";
import { findTriggers } from "../plan/domains.js";
import type { Plan } from "../plan/types.js";
import type { RuleContext, Ruled } from "../rules/rule.js";
import type { Services } from "../rules/services.js";
import { accountFor } from "./account.js";
import { LimitReached } from "./client/budget.js";
import { Model } from "./client/model.js";
import { diagnosticOf, type Judge, withDiagnostics } from "./diagnostics.js";
import { auditJob } from "./jobs/audit.js";
import { checklistJob, withJudgement } from "./jobs/checklist.js";
import { panelJob } from "./jobs/panel.js";
import { stepsJob } from "./jobs/steps.js";
import { taskJob } from "./jobs/task.js";
import { Memory } from "./memory.js";
import { Pass, type ReviewJob } from "./pass.js";

/** The model's part in the review of one change. */
export class ModelReview {
  private readonly model: Model;
  private readonly remembered: Memory;
  /** This review's plans that the memory holds whole. */
  private readonly kept = new Set<string>();

  constructor(
    private readonly access: NonNullable<Services["model"]>,
    private readonly services: Services,
    policy: Policy,
    private readonly change: { task?: string; memory?: string },
  ) {
    this.model = new Model(access, policy.settings.model);
    this.remembered = new Memory(change.memory, access.name, policy.checklist);
  }

  /** What to remember for the next review of this change. */
  memory(): string | undefined {
    return this.remembered.pack().text;
  }

  /** Adds the model's diagnostics, as `judge` rules on them, to the code's result. `previous` is the base's copy. */
  async extend(context: RuleContext, byCode: PlanResult, judge: Judge, previous?: Plan): Promise<PlanResult> {
    const { plan, kind, policy } = context;
    const { withheld } = this.access;
    const pass = new Pass(context, this.model, this.services, this.change.task);
    // Depth follows the stakes, and code decides it: a model cannot choose to look less.
    const triggers = findTriggers(plan, policy.registry.dimensions);
    const steps = stepsJob(pass);
    const jobs = [
      steps,
      ...(kind === "plan" ? [checklistJob(pass), ...(pass.task ? [taskJob(pass, pass.task)] : [])] : []),
      ...(triggers.size > 0 ? [auditJob(pass)] : []),
      ...(policy.settings.model.panel ? [panelJob(pass)] : []),
    ];
    await pass.recall(this.remembered, jobs, previous);
    const read = () => pass.units.length - pass.unread(steps).length;
    const standing = read();
    const tasks = jobs.flatMap((job) => tasksOf(pass, job));
    const failure = withheld ? undefined : await run(pass, tasks);

    const checklist = byCode.checklist.map((result) => withJudgement(pass, result));
    const diagnostics = pass.record.opinions
      .flatMap((opinion) => diagnosticOf(pass, jobs, opinion))
      .filter((diagnostic) => isNews(diagnostic, byCode, checklist));
    const result = { ...withDiagnostics(pass, byCode, diagnostics, judge, previous), checklist };
    const [notes, errors] = [[...result.notes], [...result.errors]];
    const cause = `The model's pass could not finish. ${failure?.message}`;
    // A limit that cuts a review short is a note. One that leaves no review at all is a failure like any other.
    if (failure instanceof LimitReached && read() > 0) notes.push(cause);
    else if (failure && policy.settings.model.onFailure === "could-not-run") errors.push(cause);
    else if (failure) notes.push(`${cause} The settings let the code's verdict stand without it.`);
    else if (withheld && tasks.length > 0) notes.push(`The model was not called. ${withheld}`);

    const settled = tasks.length === 0;
    const stopped = failure?.message ?? (settled ? undefined : withheld);
    const account = accountFor(pass, jobs, result, { triggers, standing, settled, stopped });
    return { ...result, activity: account.activity, notes: [...notes, ...account.notes, ...this.lost(plan)], errors };
  }

  /** Says which of this review's plans the newest one pushes out of the memory. */
  private lost({ path }: Plan): string[] {
    this.kept.add(path);
    return this.remembered
      .pack()
      .cut.filter((cut) => this.kept.delete(cut))
      .map((cut) => `The model's results for ${cut} do not fit its memory, so the next review asks again.`);
  }
}

function tasksOf(pass: Pass, job: ReviewJob) {
  const unread = pass.unread(job);
  return (job.batches?.(unread) ?? unread.map((unit) => [unit])).map((batch) => async () => {
    pass.replace(job, batch, await job.run(batch));
    pass.markRead(job, batch);
  });
}

/** Runs the tasks side by side, and gives the worst failure. On a tight budget they run in order, the steps first. */
async function run(pass: Pass, tasks: (() => Promise<void>)[]): Promise<CouldNotRun | undefined> {
  if (pass.parts.length === 0 && pass.units.length > 0)
    return new LimitReached("No line of the plan fits the model's context. Raise model.contextTokens in the settings.");
  const { concurrency, contextTokens } = pass.subject.policy.settings.model;
  const inTurn = pLimit(Math.max(1, Math.min(concurrency, Math.floor(pass.runner.model.budget.left / contextTokens))));
  const failures: CouldNotRun[] = [];
  for (const outcome of await Promise.allSettled(tasks.map((task) => inTurn(task)))) {
    if (outcome.status === "fulfilled") continue;
    if (!(outcome.reason instanceof CouldNotRun)) throw outcome.reason;
    failures.push(outcome.reason);
  }
  // A limit may end as a mere note, so it must not hide another failure.
  return failures.find((failure) => !(failure instanceof LimitReached)) ?? failures[0];
}

/** The model neither vouches for what code has refuted, nor repeats what already blocks or is missed. */
function isNews(diagnostic: Ruled, byCode: PlanResult, checklist: PlanResult["checklist"]): boolean {
  const { rule, kind, subject, line, status } = diagnostic;
  const index = checklist.findIndex(({ section }) => rule === `checklist/${section}`);
  if (index >= 0) return checklist[index]?.status === "MISSED" && byCode.checklist[index]?.status !== "MISSED";
  return (
    kind === undefined ||
    !byCode.findings.some(
      (found) =>
        found.status === "REFUTED" &&
        found.line === line &&
        subject.includes(found.subject) &&
        (found.blocking || status !== "REFUTED"),
    )
  );
}
