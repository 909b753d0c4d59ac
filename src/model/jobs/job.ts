import type { Job, Pass } from "../pass.js";
import type { Unit } from "../units.js";

export type Task = () => Promise<void>;

/** A job of the Verifier. Its tasks cover the units that it has not read, and may run side by side. */
export interface ReviewJob extends Job {
  /** For saying what was not covered: "the panel's review". */
  label: string;
  tasks(unread: Unit[]): Task[];
}

/** Each part of the plan that has one of these units, and those that it has. */
export const inParts = ({ parts }: Pass, units: Unit[]): { part: Unit[]; open: Unit[] }[] =>
  parts
    .map((part) => ({ part, open: part.filter((unit) => units.includes(unit)) }))
    .filter(({ open }) => open.length > 0);

/** Like `Promise.all`, but nothing is still running when it fails. */
export async function settled<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
