import type { Operator } from "../config/operator.js";
import type { Report } from "../core/schema.js";
import { sweepRepository } from "../gate/sweep.js";
import { runCritic } from "./run-critic.js";
import { type ChangeOptions, openChange } from "./workspace.js";

export async function sweep(
  names: string[],
  options: ChangeOptions,
  operator: Operator,
  progress: (message: string) => void,
): Promise<Report> {
  return (await runCritic(sweepRepository, await openChange(names, options), operator, progress)).report;
}
