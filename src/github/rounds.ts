import { createHash } from "node:crypto";
import * as z from "zod";
import type { Report } from "../core/schema.js";
import type { Entry } from "../repo/snapshot.js";
import type { Progress } from "../report/life-cycle.js";

/** By a hash of the plan's path: a hash of the text last reviewed, the round, and the rounds blocked in a row. */
export const roundsSchema = z.record(z.string(), z.tuple([z.string(), z.int(), z.int()]));

export type Rounds = z.infer<typeof roundsSchema>;

const keyOf = (path: string) => createHash("sha256").update(path).digest("hex").slice(0, 8);

/** A round is a version of the plan's text, so a rerun, or a push that leaves the plan alone, is not one. */
export function advanceRounds(before: Rounds, report: Report, files: ReadonlyMap<string, Entry>): Rounds {
  const after: Rounds = {};
  for (const { path, verdict } of report.plans) {
    const key = keyOf(path);
    const earlier = before[key];
    const [lastText, round, blocked] = earlier ?? ["", 0, 0];
    const text = files.get(path)?.oid?.slice(0, 8) ?? "gone";
    const step = text === lastText ? 0 : 1;
    if (verdict === "APPROVE") after[key] = [text, round + step, 0];
    else if (verdict === "REQUEST-REVISION") after[key] = [text, round + step, Math.max(1, blocked + step)];
    else if (earlier) after[key] = earlier;
  }
  return after;
}

export function progressOf(rounds: Rounds, path: string): Progress {
  const [, round, blockedRounds] = rounds[keyOf(path)] ?? ["", 1, 0];
  return { round, blockedRounds };
}
