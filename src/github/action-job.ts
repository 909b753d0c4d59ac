// The Action's two threads. One reviews. The other stays free to conclude the check if that one has to be stopped.
import { type MessagePort, Worker } from "node:worker_threads";
import { setSecret } from "@actions/core";
import { context } from "@actions/github";
import { CouldNotRun } from "../core/errors.js";
import { type ActionResult, handleEvent } from "./action-events.js";
import { openActionHost } from "./action-host.js";
import { finishJob, log, warn } from "./action-output.js";
import { type Check, concludeCheck, failedReport, type Gated, type Subject } from "./check.js";
import { explain } from "./failures.js";
import { siteAt } from "./host.js";
import { explainFailure } from "./pull-gate.js";
import { supervise, type ThreadMessage } from "./supervise.js";

type Answer = { result?: ActionResult; failure?: string };
type Message = ThreadMessage<Answer> | { warning: string } | { begun: Subject } | { concluded: string };

const CANCELLED = "The job was cancelled or timed out. Comment /critic rerun.";

/** The main thread. `script` is what the other runs. */
export async function runJob(script: URL): Promise<void> {
  const { host, check } = openActionHost({ progress: log, warn });
  const { model, reviewSeconds } = host.operator;
  if (model?.apiKey) setSecret(model.apiKey);

  const pending = new Map<string, Subject>();
  let warned = false;
  const thread = new Worker(script).on("message", (message: Message) => {
    if ("step" in message) log(message.step);
    if ("begun" in message) pending.set(message.begun.head, message.begun);
    if ("concluded" in message) pending.delete(message.concluded);
    if ("warning" in message) warn(message.warning);
    warned ||= "warning" in message;
  });

  /** The status goes before the summary, since a cancelled job has only a few seconds. */
  async function concludePending(error: unknown): Promise<Answer> {
    let result: Gated | undefined;
    for (const subject of pending.values())
      result = await concludeCheck(check, subject, { report: failedReport(error) });
    for (const { head, number } of result?.posted ? pending.values() : [])
      if (number) await explainFailure(host, { head, number }, error);
    return result ? { result } : { failure: explain(error) };
  }

  let cancelled = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      cancelled = true;
      void thread.terminate();
    });
  }
  const { result, failure } = await supervise<Answer>(thread, reviewSeconds).catch((error) =>
    concludePending(cancelled ? new Error(CANCELLED) : error),
  );
  await thread.terminate();
  if (cancelled || failure) throw new CouldNotRun(failure ?? CANCELLED);
  if (result) await finishJob(result, siteAt(host, result.commit), warned);
  else log("This event calls for no review");
}

/** The thread that reviews. */
export async function serveJob(main: MessagePort): Promise<void> {
  const send = (message: Message) => main.postMessage(message);
  try {
    const { host, check } = openActionHost({
      progress: (step, plan) => send({ step, plan }),
      warn: (warning) => send({ warning }),
    });
    const watched: Check = {
      begin(subject) {
        send({ begun: subject });
        return check.begin(subject);
      },
      async conclude(subject, result) {
        await check.conclude(subject, result);
        send({ concluded: subject.head });
      },
    };
    send({ answer: { result: await handleEvent(host, watched, context.eventName, context.payload) } });
  } catch (error) {
    send({ answer: { failure: explain(error) } });
  }
}
