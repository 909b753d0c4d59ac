import { CouldNotRun } from "../../core/errors.js";

/** One thing that `doctor` proves. */
export interface Row {
  title: string;
  /** Tells what it saw, or throws what is wrong and how to mend it. */
  check(warn: (message: string) => void): string | Promise<string>;
}

export function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new CouldNotRun(fault);
}
