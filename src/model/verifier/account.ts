import type { Activity } from "../../core/activity.js";
import type { PlanResult } from "../../core/schema.js";
import { count } from "../../core/text.js";
import type { Depth } from "./depth.js";
import { unjudged } from "./jobs/checklist.js";
import { gapsOf } from "./jobs/task.js";
import type { Pass } from "./pass.js";
import { type Chapter, nameOf } from "./passages.js";

const MOST_NAMED = 5;

function listed(what: string, chapters: Chapter[]): string[] {
  const more = chapters.length > MOST_NAMED ? [count(chapters.length - MOST_NAMED, "more section")] : [];
  return chapters.length > 0 ? [`${what} ${[...chapters.slice(0, MOST_NAMED).map(nameOf), ...more].join(", ")}`] : [];
}

/** The work that has no standing result. */
export function outstanding(pass: Pass, { mode }: Depth): string[] {
  const lacking = (what: string, lacks: (record: ReturnType<Pass["of"]>) => boolean) =>
    listed(
      what,
      pass.chapters.filter((chapter) => lacks(pass.of(chapter))),
    );
  return [
    ...lacking(
      "the statements in",
      ({ statements }) => !statements?.every(({ test, ruling }) => test !== undefined || ruling),
    ),
    ...(unjudged(pass).length > 0 ? ["the checklist"] : []),
    ...(gapsOf(pass) ? [] : ["the comparison with the task"]),
    ...lacking("the source audit of", ({ audit }) => mode === "full" && !audit),
    ...lacking("competing explanations for", ({ explanations }) => mode === "full" && !explanations),
    ...lacking("the panel's review of", ({ panel }) => pass.subject.policy.settings.model.panel && !panel),
  ];
}

export interface Course {
  depth: Depth;
  /** The chapters that had been read in an earlier review. */
  standing: number;
  /** Nothing was left to ask when the pass began. */
  settled: boolean;
  /** Why the pass ended before its work did. */
  stopped?: string;
  taskCut: boolean;
}

/** The `activity` record, and the notes that say the same to a person. */
export function accountFor(pass: Pass, result: PlanResult, course: Course): { activity: Activity; notes: string[] } {
  const { depth, standing, settled, stopped, taskCut } = course;
  const work = pass.examiner.work();
  const uncovered = [
    ...outstanding(pass, depth),
    ...listed("a line too long for the model's context in", pass.oversized),
    ...(taskCut ? ["the end of the task, which is too long for the model's context"] : []),
  ];
  const stability = `${standing} of ${count(pass.chapters.length, "section")} had not changed since the last review. Those results stand until a section's words change, or a receipt no longer holds.`;
  const statements = result.claims.filter(({ by }) => by === "model");
  const activity: Activity = {
    ...work,
    mode: settled ? "stabilization" : depth.mode,
    why: settled ? stability : standing > 0 ? `${depth.why} ${stability}` : depth.why,
    uncovered,
    next: stopped ?? nextStep(result, depth),
  };
  const figures = [
    count(statements.length, "statement"),
    count(work.jobs.length, "job"),
    count(work.lookups, "look-up"),
    work.disagreements.length > 0 && count(work.disagreements.length, "disagreement"),
    work.discarded.length > 0 && count(work.discarded.length, "discarded report"),
    count(work.tokens.input + work.tokens.output, "token"),
  ];
  const notes = [
    `Model ${work.model} (${activity.mode}): ${figures.filter(Boolean).join(", ")}.`,
    ...(uncovered.length > 0 ? [`The model did not cover ${uncovered.join("; ")}.`] : []),
    ...(depth.referral ? [depth.referral] : []),
  ];
  return { activity, notes };
}

function nextStep({ findings, claims }: PlanResult, { referral }: Depth): string {
  if (findings.some(({ blocking }) => blocking)) return "Revise the plan where a finding blocks, and review it again.";
  const unsettled = claims.filter(({ by, status }) => by === "model" && status !== "CONFIRMED").length;
  if (unsettled > 0) return `Cite a source or name a test for the ${count(unsettled, "statement")} not CONFIRMED.`;
  return referral ?? "The model's pass asks for nothing more.";
}
