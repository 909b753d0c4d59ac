// The Action and the App review on a thread, since only that can be stopped in the middle of a computation.
import type { Worker } from "node:worker_threads";
import { CouldNotRun } from "../core/errors.js";
import { reviewWithin } from "../core/time-limit.js";

export type ThreadMessage<Answer> = { step: string; plan?: string } | { answer: Answer };

/** Waits for a thread's answer, under the time limit. On a failure the thread has ended, so it writes nothing more. */
export async function supervise<Answer>(thread: Worker, seconds: number): Promise<Answer> {
  let release = () => {};
  try {
    return await reviewWithin(
      seconds,
      (progress) =>
        new Promise<Answer>((resolve, reject) => {
          const onMessage = (message: ThreadMessage<Answer>) => {
            if ("step" in message) progress(message.step, message.plan);
            if ("answer" in message) resolve(message.answer);
          };
          const onError = (error: NodeJS.ErrnoException) =>
            reject(
              error.code === "ERR_WORKER_OUT_OF_MEMORY"
                ? new CouldNotRun("The review ran out of memory. Split large plans, or the pull request.")
                : error,
            );
          const onExit = () => reject(new Error("The review was cancelled, or stalled"));
          thread.on("message", onMessage).on("error", onError).on("exit", onExit);
          release = () => thread.off("message", onMessage).off("error", onError).off("exit", onExit);
        }),
    );
  } catch (error) {
    await thread.terminate();
    throw error;
  } finally {
    release();
  }
}
