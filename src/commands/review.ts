import type { Operator } from "../config/operator.js";
import type { Report } from "../core/schema.js";
import { reviewChange } from "../gate/review.js";
import { loadMemory, saveMemory } from "./memory.js";
import { runCritic } from "./run-critic.js";
import { type ChangeOptions, openChange } from "./workspace.js";

export async function review(
  names: string[],
  options: ChangeOptions,
  operator: Operator,
  progress: (message: string) => void,
): Promise<Report> {
  const change = await openChange(names, options);
  const remembered = operator.model && (await loadMemory(change.git));
  const { report, memory } = await runCritic(reviewChange, { ...change, memory: remembered }, operator, progress);
  if (memory !== remembered) await saveMemory(change.git, memory);
  return report;
}
