import { type Answer, found } from "../core/answer.js";
import { excerptOf } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";

/** A live source's answer. When it is unavailable, the receipt says what was tried. */
export type Lookup<T> = Answer<T> & {
  receipt: Receipt;
  /** Nothing was asked, because the run is offline. */
  offline?: boolean;
  /** The source was down, slow or broken, so a later run may get an answer. */
  outage?: boolean;
  /** The name is a private package's, so a registry's silence says nothing against it. */
  private?: boolean;
  /** Nothing was asked, because the plan has used up its look-ups. */
  leftOver?: boolean;
};

export type Unanswered = Lookup<never> & { outcome: "unavailable" };

export const notAsked = (locator: string, reason: string): Unanswered => ({
  outcome: "unavailable",
  reason,
  receipt: { locator, excerpt: `Not fetched: ${reason}.` },
});

export const keptPrivate = (name: string, by = "privatePackages"): Unanswered => ({
  ...notAsked(name, `${by} calls it private, so it is not sent to the general registry`),
  private: true,
});

/** For an answer that came, but settles nothing. */
export const inconclusive = ({ receipt }: Lookup<unknown>, reason: string): Unanswered => ({
  outcome: "unavailable",
  reason,
  receipt,
});

/** What was read from an answer, with the part of it that the receipt quotes. */
export const foundIn = <T>({ receipt }: Lookup<unknown>, value: T, excerpt: string): Lookup<T> => ({
  ...found(value),
  receipt: { ...receipt, excerpt: excerptOf(excerpt) },
});
