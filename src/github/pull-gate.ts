// The one flow that takes pull requests to a concluded check, for the Action, the App and the command line.
import { CouldNotRun } from "../core/errors.js";
import { EXIT_CODES } from "../core/verdict.js";
import { type Assessment, assess } from "./assess.js";
import { type Check, failedReport, type Gated, type Result, shownVerdict } from "./check.js";
import { tryTwice } from "./client.js";
import { deliverFailure, deliverReview } from "./deliver.js";
import type { Host } from "./host.js";
import { type Inputs, readInputs } from "./inputs.js";
import { withNotes } from "./notes.js";
import { getPull, listOpenPulls, type Pull } from "./pull.js";
import { type Gate, isSettled, type Review, settle } from "./settle.js";

const FORK_NOTICE = "This pull request comes from a fork, so the model waits for a maintainer's `/critic rerun`.";
const LOST_BLOCKER = new CouldNotRun(
  "A model's finding was blocking, and its stored results are gone. A maintainer's `/critic rerun` asks it again.",
);
const MOVED_ON = new CouldNotRun("The pull request was pushed to or closed before this commit was reviewed.");

type Target = Pick<Pull, "head" | "number">;

type Judged = { inputs: Inputs } & (Assessment | (Result & { error: unknown }));

/** For the gate of another commit. The caller's next attempt may not come back to it, so it has to conclude now. */
const withoutRetry = (host: Host): Host => ({ ...host, willRetry: undefined });

/** `requested`: a maintainer asked for this review, so a fork may spend the model's budget. */
export async function gatePull(host: Host, check: Check, target: Target, requested = false): Promise<Gated> {
  return new PullGate(host, check, target, requested, []).run();
}

export const isPullSettled = (host: Host, check: Check, target: Target): Promise<boolean> =>
  isSettled(check, target.head, () => readAt(host, target));

/** Reviews the pull requests that remain at a commit which another has left, and whose verdict it may have held down. */
export async function gateRemaining(host: Host, check: Check, head: string, outer: string[] = []) {
  const pull = (await listOpenPulls(host)).find((open) => open.head === head);
  return pull && new PullGate(host, check, pull, false, outer).run();
}

/** The inputs of every open pull request at a commit. A list can lag, so the one that is known is asked for by name. */
async function readAt(host: Host, { head, number }: Target): Promise<Inputs[]> {
  const others = (await listOpenPulls(host)).filter((pull) => pull.number !== number);
  const pulls = [await getPull(host, number), ...others].filter((pull) => pull.open && pull.head === head);
  return readAll(host, pulls);
}

export const readAll = (host: Host, pulls: Pull[]): Promise<Inputs[]> =>
  Promise.all(pulls.toSorted((a, b) => a.number - b.number).map((pull) => readInputs(host, pull)));

/**
 * A check belongs to a commit, so pull requests with the same head share it and are reviewed together. Green must hold
 * for them all, or a second pull request against a harmless base would unblock the first.
 */
class PullGate implements Gate {
  readonly subject: Target;
  private last: Result = { report: failedReport(MOVED_ON) };
  private readonly commented = new Set<number>();
  private present: number[] = [];
  /** By pull request: the model's results that a round paid for, and the stored ones that they were built on. */
  private readonly unsaved = new Map<number, { from?: string; memory?: string }>();

  /** `outer` are the commits whose gates are waiting for this one. */
  constructor(
    private readonly host: Host,
    private readonly check: Check,
    { head, number }: Target,
    private readonly requested: boolean,
    private readonly outer: string[],
  ) {
    this.subject = { head, number };
  }

  async run(): Promise<Gated> {
    const { host, check } = this;
    try {
      return await settle(host, check, this);
    } finally {
      // A pull request that was pushed to meanwhile may have had its newer comments overwritten by ours.
      for (const number of this.commented) {
        if (this.present.includes(number)) continue;
        const pull = await tryTwice(() => getPull(host, number));
        if (pull.open && pull.head !== this.subject.head) await gatePull(withoutRetry(host), check, pull);
      }
    }
  }

  async read(): Promise<Inputs[]> {
    // If this fails, nobody is known to be here still.
    this.present = [];
    const inputs = await readAt(this.host, this.subject);
    this.present = inputs.map(({ pull }) => pull.number);
    return inputs;
  }

  async review(inputs: Inputs[]): Promise<Review> {
    const all: Judged[] = [];
    for (const each of inputs) all.push(await this.judge(each));
    const isOwn = ({ inputs }: Judged) => Number(inputs.pull.number === this.subject.number);
    const rank = (judged: Judged) => 2 * EXIT_CODES[shownVerdict(judged)] + Number(judged.advisory === true);
    const [worst] = all.toSorted((a, b) => rank(b) - rank(a) || isOwn(b) - isOwn(a));
    // With no pull request left here, the last verdict is still true of its own commit.
    if (!worst) return this.last;

    const note = `Pull request ${worst.inputs.pull.number} has the same head and does not pass, so the check that they share stays red.`;
    const caveatFor = (judged: Judged) =>
      shownVerdict(judged) === "APPROVE" && shownVerdict(worst) !== "APPROVE" ? note : undefined;
    this.last = { report: withNotes(worst.report, all.some(caveatFor) ? [note] : []), advisory: worst.advisory };
    const post = async () => {
      const posted = new Map<Judged, { url?: string; inputs: Inputs }>();
      for (const judged of all) posted.set(judged, await this.post(judged, all.length > 1, caveatFor(judged)));
      return { inputs: [...posted.values()].map((each) => each.inputs), url: posted.get(worst)?.url };
    };
    return { ...this.last, post };
  }

  async explainFailure(error: unknown): Promise<string | undefined> {
    const url = await explainFailure(this.host, this.subject, error);
    if (url) this.commented.add(this.subject.number);
    this.present = [];
    return url;
  }

  private async judge(inputs: Inputs): Promise<Judged> {
    const { pull } = inputs;
    const withheld = pull.fork && !(this.requested && pull.number === this.subject.number);
    const unsaved = this.unsaved.get(pull.number);
    const memory = unsaved && unsaved.from === inputs.memory ? unsaved.memory : inputs.memory;
    try {
      if (withheld && inputs.lostBlocker) throw LOST_BLOCKER;
      const circumstances = { published: true, modelWithheld: withheld ? FORK_NOTICE : undefined };
      const assessment = await assess(this.host, { ...inputs, head: pull.head, memory }, circumstances);
      this.unsaved.set(pull.number, { from: inputs.memory, memory: assessment.memory });
      // A run that has learnt nothing must not write its copy over what another run's model has found since.
      const hasNews = !withheld && assessment.memory !== inputs.memory;
      return { ...assessment, memory: hasNews ? assessment.memory : undefined, inputs };
    } catch (error) {
      if (this.host.willRetry?.(error)) throw error;
      return { report: failedReport(error), error, inputs };
    }
  }

  private async post(judged: Judged, isShared: boolean, caveat?: string) {
    const { host, check, subject } = this;
    const { inputs } = judged;
    // This comes before the summary, which is the only record of the commit that was left.
    const waiting = [...this.outer, subject.head];
    if (inputs.shared && !waiting.includes(inputs.shared))
      await gateRemaining(withoutRetry(host), check, inputs.shared, waiting);
    this.commented.add(inputs.pull.number);
    const state = { shared: isShared ? subject.head : undefined };
    const summary = await ("error" in judged
      ? deliverFailure(host, inputs.pull, judged.error, state)
      : deliverReview(host, inputs.pull, judged, state, caveat));
    if (!summary) return { inputs };
    const memory = "memory" in judged && judged.memory ? summary.memory : inputs.memory;
    return { url: summary.url, inputs: { ...inputs, memory, staleSummary: "error" in judged } };
  }
}

/** Puts a failure in the summary, if the pull request has not moved on. */
export async function explainFailure(host: Host, { head, number }: Target, error: unknown) {
  const pull = await getPull(host, number).catch(() => undefined);
  return pull?.head === head ? (await deliverFailure(host, pull, error))?.url : undefined;
}
