import { createContext, runInContext } from "node:vm";
import { once } from "./collections.js";
import { CouldNotRun } from "./errors.js";

/** Tells which step a review has reached. `plan` is given when the review of that plan begins. */
export type Progress = (step: string, plan?: string) => void;

const sandbox = once(() => createContext());

/** Runs a parser, and says why if it gave up. Only `vm` can interrupt synchronous code. */
export function parseWithin<T extends object>(milliseconds: number, parse: () => T): T | "too slow" | "too deep" {
  try {
    return runInContext("parse()", Object.assign(sandbox(), { parse }), { timeout: milliseconds });
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "too slow";
    if (name === "RangeError") return "too deep";
    throw error;
  }
}

/** Rejects when one plan, or the work before the first, takes too long. The caller has to stop what is still running. */
export async function reviewWithin<T>(seconds: number, review: (progress: Progress) => Promise<T>): Promise<T> {
  let [what, lastStep] = ["The review", "Starting"];
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    const remedy = "Split the plan, or raise PLAN_CRITIC_REVIEW_SECONDS.";
    const expire = () =>
      reject(new CouldNotRun(`${what} passed its limit of ${seconds} s, at this step: ${lastStep}. ${remedy}`));
    // It also keeps the event loop alive while a grammar compiles. With an empty loop, Node waits for all of V8's
    // threads, and hangs if one of them is waiting for a garbage collection.
    timer = setTimeout(expire, seconds * 1000);
  });
  function progress(step: string, plan?: string): void {
    lastStep = step;
    if (plan === undefined) return;
    what = `The review of ${plan}`;
    timer?.refresh();
  }
  try {
    return await Promise.race([expiry, review(progress)]);
  } finally {
    clearTimeout(timer);
  }
}
