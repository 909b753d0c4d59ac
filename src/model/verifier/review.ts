import type { Settings } from "../../config/settings.js";
import { CouldNotRun } from "../../core/errors.js";
import type { PlanResult } from "../../core/schema.js";
import type { Plan } from "../../plan/types.js";
import type { RuleContext as Subject } from "../../rules/rule.js";
import type { Services } from "../../rules/services.js";
import { LimitReached } from "../budget.js";
import { Evidence } from "../evidence/index.js";
import { Examiner } from "../examiner.js";
import { Model } from "../model.js";
import { accountFor, outstanding } from "./account.js";
import { runAgenda } from "./agenda.js";
import { depthOf } from "./depth.js";
import { decodeMemory, encodeMemory } from "./memory.js";
import { Pass } from "./pass.js";
import { refresh } from "./refresh.js";
import { withModelResults } from "./results.js";

/** The model's part in the review of one change. */
export interface ModelReview {
  /** Adds the model's results to the code's. `previous` is the base's copy of the plan. */
  extend(subject: Subject, result: PlanResult, previous: Plan | undefined): Promise<PlanResult>;
  /** What to remember for the next review of this change. */
  memory(): string | undefined;
}

export function openModelReview(
  { model: access, outside, progress }: Services,
  settings: Settings,
  { task, memory }: { task?: string; memory?: string },
): ModelReview {
  if (!access) throw new CouldNotRun("No model is named. Name one with --model or PLAN_CRITIC_MODEL.");
  const model = new Model(access, settings.model);
  let records = decodeMemory(memory, model.name);
  const reviewed = new Set<string>();
  const forgotten = new Set<string>();

  /** Files a plan's results, and says which of this review's plans that pushes out of the memory. */
  function remember({ record }: Pass): string[] {
    records = [record, ...records.filter(({ path }) => path !== record.path)];
    reviewed.add(record.path);
    const lost = encodeMemory(records, model.name).dropped.filter((path) => reviewed.has(path) && !forgotten.has(path));
    for (const path of lost) forgotten.add(path);
    return lost.map((path) => `The model's results for ${path} do not fit its memory, so the next review asks again.`);
  }

  return {
    memory: () => encodeMemory(records, model.name).text,
    async extend(subject, byCode, previous) {
      const { plan, siblings } = subject;
      const { repository } = subject.world;
      const scope = { plans: [plan, ...siblings], task, snapshots: repository.snapshots, settings };
      const examiner = new Examiner(model, new Evidence({ ...scope, sources: outside.forPlan(plan) }), progress);
      const recall = (path: string | undefined) => records.find((record) => record.path === path);
      const pass = new Pass(subject, examiner, task, recall(plan.path) ?? recall(previous?.path));
      await refresh(pass);

      const depth = depthOf(subject);
      const standing = pass.chapters.filter((chapter) => pass.of(chapter).statements).length;
      const settled = standing > 0 && outstanding(pass, depth).length === 0;
      const failure = settled || access.withheld ? undefined : await runAgenda(pass, depth);
      const ending = endingOf(failure, pass);
      if (access.withheld && !settled) ending.notes.push(`The model was not called. ${access.withheld}`);

      const result = withModelResults(pass, byCode, previous);
      const stopped = failure?.message ?? (settled ? undefined : access.withheld);
      const taskCut = (pass.task?.length ?? 0) < (task?.trim().length ?? 0);
      const { activity, notes } = accountFor(pass, result, { depth, standing, settled, stopped, taskCut });
      return {
        ...result,
        activity,
        notes: [...result.notes, ...ending.notes, ...notes, ...remember(pass)],
        errors: [...result.errors, ...ending.errors],
      };
    },
  };
}

/** A limit that cuts a review short is a note. One that leaves no review at all is a failure like any other. */
function endingOf(failure: CouldNotRun | undefined, pass: Pass) {
  const { model } = pass.subject.policy.settings;
  const ending: Pick<PlanResult, "notes" | "errors"> = { notes: [], errors: [] };
  if (!failure) return ending;
  const cause = `The model's pass could not finish. ${failure.message}`;
  if (failure instanceof LimitReached && reviewedSome(pass)) ending.notes.push(cause);
  else if (model.onFailure === "could-not-run") ending.errors.push(cause);
  else ending.notes.push(`${cause} The settings let the code's verdict stand without it.`);
  return ending;
}

/** To list a plan's facts and check none of them is no review. */
function reviewedSome(pass: Pass): boolean {
  const lists = pass.chapters.map((chapter) => pass.of(chapter).statements);
  const facts = lists.flatMap((statements) => statements ?? []).filter(({ test }) => test === undefined);
  return facts.length > 0 ? facts.some(({ ruling }) => ruling) : lists.some((statements) => statements);
}
