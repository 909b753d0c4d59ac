import type { Activity } from "../core/activity.js";
import type { PlanResult } from "../core/schema.js";
import { count } from "../core/text.js";
import type { Pass, ReviewJob } from "./pass.js";
import { nameOf, type Unit } from "./units.js";

const MOST_NAMED = 5;

interface Progress {
  /** What triggered each domain dimension. */
  triggers: Map<string, { word: string; line: number }>;
  /** How many units had been read in an earlier review. */
  standing: number;
  /** Nothing was left to ask when the pass began. */
  settled: boolean;
  /** Why the pass ended before its work did. */
  stopped?: string;
}

/** The `activity` record, and the notes that say the same to a person. */
export function accountFor(pass: Pass, jobs: ReviewJob[], result: PlanResult, progress: Progress) {
  const { standing, settled, stopped } = progress;
  const { work } = pass.runner;
  const triggers = [...progress.triggers];
  const readable = pass.parts.flat();
  const oversized = pass.units.filter((unit) => !readable.includes(unit));
  const uncovered = [
    ...jobs.flatMap((job) => {
      const unread = pass.unread(job).filter((unit) => !oversized.includes(unit));
      return unread.length === job.units.length ? job.label : listed(`${job.label} in`, unread);
    }),
    ...listed("a line too long for the model's context in", oversized),
    ...(pass.taskCut ? ["the end of the task, which is too long for the model's context"] : []),
  ];
  const named = triggers.map(([id, { word, line }]) => `${id} ("${word}", line ${line})`).join(", ");
  const places = triggers.map(([id, { line }]) => `${id} (from line ${line})`).join(", ");
  const referral = places && `A qualified person should also look at ${places}.`;
  const depth = `The plan triggers ${named || "no domain dimension"}.`;
  const stability = `${standing} of ${count(pass.units.length, "step or section", "steps and sections")} had not changed since the last review. Those results stand until their words change, or a receipt no longer holds.`;
  const statements = result.claims.filter(({ by }) => by === "model");
  const unsettled = statements.filter(({ status }) => status !== "CONFIRMED").length;
  const activity: Activity = {
    ...work,
    mode: settled ? "stabilization" : named ? "full" : "light",
    why: settled ? stability : standing > 0 ? `${depth} ${stability}` : depth,
    asides: pass.record.opinions.flatMap(({ rule, line, quote = "", message }) =>
      rule ? [] : { line, quote, note: message },
    ),
    uncovered,
    next:
      stopped ??
      (result.findings.some(({ blocking }) => blocking)
        ? "Revise the plan where a finding blocks, and review it again."
        : unsettled > 0
          ? `Cite a source or name a test for the ${count(unsettled, "statement")} not CONFIRMED.`
          : referral || "The model's pass asks for nothing more."),
  };
  const figures = [
    count(statements.length, "statement"),
    count(work.requests, "request"),
    count(work.lookups, "look-up"),
    work.disagreements.length > 0 && count(work.disagreements.length, "disagreement"),
    work.discarded.length > 0 && count(work.discarded.length, "discarded report"),
    count(work.tokens.input + work.tokens.output, "token"),
  ];
  const notes = [
    `Model ${work.model} (${activity.mode}): ${figures.filter(Boolean).join(", ")}.`,
    uncovered.length > 0 ? `The model did not cover ${uncovered.join("; ")}.` : "",
    referral,
  ];
  return { activity, notes: notes.filter(Boolean) };
}

function listed(what: string, units: Unit[]): string[] {
  const more = units.length > MOST_NAMED ? [`${units.length - MOST_NAMED} more`] : [];
  return units.length > 0 ? [`${what} ${[...units.slice(0, MOST_NAMED).map(nameOf), ...more].join(", ")}`] : [];
}
