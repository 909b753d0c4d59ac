import { CouldNotRun } from "../../core/errors.js";
import { count } from "../../core/text.js";

/** Errs on the high side: English has about four bytes to a token, and code about three. */
const BYTES_PER_TOKEN = 3;
const SHORTEST_ANSWER = 200;

export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

export interface Usage {
  input: number;
  output: number;
}

/** A limit of the settings stopped a job. Nothing is broken, so a caller may keep what it has and say what is left. */
export class LimitReached extends CouldNotRun {}

/** The tokens that one review may spend, over all its plans. */
export class Budget {
  private spent = 0;
  /** The most that each request under way can cost. */
  private readonly reserved = new Map<Promise<unknown>, number>();

  constructor(readonly limit: number) {}

  get left(): number {
    return [...this.reserved.values()].reduce((left, tokens) => left - tokens, this.limit - this.spent);
  }

  /** Sends a request, telling it how long its answer may be. Near the limit it first waits to see what others cost. */
  async spend<T extends { usage: Usage }>(prompt: number, wanted: number, send: (allowed: number) => Promise<T>) {
    while (this.reserved.size > 0 && this.left < prompt + wanted) await Promise.allSettled(this.reserved.keys());
    const allowed = Math.min(wanted, this.left - prompt);
    if (allowed < Math.min(wanted, SHORTEST_ANSWER)) throw this.exhausted();
    const request: Promise<T & { allowed: number }> = send(allowed)
      .then((result) => {
        this.spent += result.usage.input + result.usage.output;
        return { ...result, allowed };
      })
      .finally(() => this.reserved.delete(request));
    this.reserved.set(request, prompt + allowed);
    return request;
  }

  exhausted(): LimitReached {
    return new LimitReached(
      `The budget of ${count(this.limit, "token")} for this review is spent. Raise model.tokenBudget in the settings.`,
    );
  }
}
