import type { Operator } from "../config/operator.js";
import type { Report } from "../core/schema.js";
import { withServices } from "../gate/services.js";
import { sweepRepository } from "../gate/sweep.js";
import { type ChangeOptions, openChange } from "./workspace.js";

export async function sweep(
  names: string[],
  options: ChangeOptions,
  operator: Operator,
  progress: (message: string) => void,
): Promise<Report> {
  const change = await openChange(names, options);
  const { report } = await withServices(operator, { progress }, (services) => sweepRepository(change, services));
  return report;
}
