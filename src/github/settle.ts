// The one mechanism for races. GitHub has no locks and no conditional writes, so runs overlap and overwrite each other.
// Every run therefore reads its inputs again after its last write, and goes round until they hold still. Whichever run
// writes last has then seen the present inputs, and any later change sends an event that starts another.
import {
  beginCheck,
  type Check,
  concludeCheck,
  failedReport,
  type Gated,
  type Result,
  type Subject,
  shownVerdict,
} from "./check.js";
import type { Host } from "./host.js";
import { digestOf, type Inputs, sameInputs } from "./inputs.js";

const MOST_ROUNDS = 10;

/** What decides the check on one commit. */
export interface Gate {
  subject: Subject;
  read(): Promise<Inputs[]>;
  /** Writes nothing. */
  review(inputs: Inputs[]): Promise<Review>;
  /** Says in the comments that the inputs could not be read, and gives the address. */
  explainFailure?(error: unknown): Promise<string | undefined>;
}

export interface Review extends Result {
  /** Posts the comments. It gives the inputs as it leaves them, since a summary holds the model's memory. */
  post?(): Promise<{ inputs: Inputs[]; url?: string }>;
}

/** Takes a commit to a concluded check. */
export async function settle(host: Host, check: Check, gate: Gate): Promise<Gated> {
  const { subject } = gate;
  // An earlier green goes first, so that nothing which fails below can leave it standing.
  const writable = await beginCheck(host, check, subject);
  try {
    if (host.inputError) throw host.inputError;
    if (writable) return await goRound(host, check, gate);
    const { report, advisory } = await gate.review(await gate.read());
    return { commit: subject.head, report, advisory, posted: false };
  } catch (error) {
    if (host.willRetry?.(error)) {
      await beginCheck(host, check, subject);
      throw error;
    }
    const report = failedReport(error);
    if (!writable) return { commit: subject.head, report, posted: false };
    return concludeCheck(check, subject, { report, url: await gate.explainFailure?.(error) });
  }
}

async function goRound(host: Host, check: Check, gate: Gate): Promise<Gated> {
  let inputs = await gate.read();
  async function holdStill(): Promise<boolean> {
    const before = inputs;
    inputs = await gate.read();
    return sameInputs(before, inputs);
  }

  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const { post, ...result } = await gate.review(inputs);
    if (!(await holdStill())) continue;
    const posted = await post?.();
    inputs = posted?.inputs ?? inputs;
    // Posting takes time, and a moment of green is enough for an automatic merge.
    if (posted?.url && shownVerdict(result) === "APPROVE" && !(await holdStill())) continue;
    const subject = { ...gate.subject, digest: digestOf(inputs) };
    const gated = await concludeCheck(check, subject, { ...result, url: posted?.url });
    if (!gated.posted || (await holdStill())) return gated;
    await beginCheck(host, check, gate.subject);
  }
  throw new Error("The pull request kept changing during the review");
}

/** Whether the check and the summary are of the inputs as they are now. In doubt, they are not. */
export async function isSettled(check: Check, head: string, read: Gate["read"]): Promise<boolean> {
  try {
    const digest = await check.answered?.(head);
    if (digest === undefined) return false;
    const inputs = await read();
    return digest === digestOf(inputs) && !inputs.some(({ staleSummary }) => staleSummary);
  } catch {
    return false;
  }
}
