import { CouldNotRun } from "../core/errors.js";
import { count } from "../core/text.js";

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

  constructor(readonly limit: number) {}

  /** How long the answer to a prompt may be. */
  allow(prompt: number, wanted: number): number {
    const left = this.limit - this.spent - prompt;
    if (left < Math.min(wanted, SHORTEST_ANSWER)) throw this.exhausted();
    return Math.min(wanted, left);
  }

  spend({ input, output }: Usage): void {
    this.spent += input + output;
  }

  exhausted(): LimitReached {
    return new LimitReached(
      `The budget of ${count(this.limit, "token")} for this review is spent. Raise model.tokenBudget in the settings.`,
    );
  }
}
