import type { Operator } from "../config/operator.js";
import type { Report } from "../core/schema.js";
import { loadMemory, saveMemory } from "./memory.js";
import { type ChangeOptions, openChange } from "./workspace.js";

export async function review(
  names: string[],
  options: ChangeOptions & { onlyPlans?: boolean },
  operator: Operator,
  progress: (message: string) => void,
): Promise<Report> {
  // The critic loads while git answers.
  const [change, { reviewChange }, { runCritic, plansAmong }] = await Promise.all([
    openChange(names, options),
    import("../gate/review.js"),
    import("./run-critic.js"),
  ]);
  if (options.onlyPlans) change.plans = await plansAmong(change);
  const remembered = operator.model && (await loadMemory(change.git));
  const { report, memory } = await runCritic(reviewChange, { ...change, memory: remembered }, operator, progress);
  if (memory !== remembered) await saveMemory(change.git, memory);
  return report;
}
