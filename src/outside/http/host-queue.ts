import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { unavailable } from "../../core/answer.js";
import type { Reply } from "./exchange.js";

const REQUESTS_AT_A_TIME = 4;
const ATTEMPTS = 2;
const PAUSE_MS = 250;
/** Without this, 200 links to a host that hangs would hold a review for minutes. */
const TIMEOUTS_IN_A_ROW = 2 * REQUESTS_AT_A_TIME;

export type TimedReply<T> = Reply<T> & { spentMs: number };

/** Keeps our requests to one host polite: a few at a time, and none while it has asked us to wait. */
export class HostQueue {
  private readonly limit = pLimit(REQUESTS_AT_A_TIME);
  private notBefore = 0;
  private timeouts = 0;

  constructor(private readonly host: string) {}

  /** The time budget starts when the request's turn comes. */
  run<T>(attempt: (timeoutMs: number) => Promise<Reply<T>>, budgetMs: number): Promise<TimedReply<T>> {
    return this.limit(async () => {
      const start = Date.now();
      const reply = await this.retry(attempt, start + budgetMs);
      return { ...reply, spentMs: Date.now() - start };
    });
  }

  private async retry<T>(attempt: (timeoutMs: number) => Promise<Reply<T>>, deadline: number): Promise<Reply<T>> {
    if (this.timeouts >= TIMEOUTS_IN_A_ROW) return this.notSent("has stopped answering");
    let reply: Reply<T> | undefined;
    for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
      const ownTurn = Date.now() + attempts * PAUSE_MS;
      if (!(await this.waitForTurn(ownTurn, deadline))) break;
      reply = await attempt(deadline - Date.now());
      this.timeouts = reply.timedOut ? this.timeouts + 1 : 0;
      if (reply.retryAfterMs === undefined) break;
      this.notBefore = Math.max(this.notBefore, Date.now() + reply.retryAfterMs);
    }
    return reply ?? this.notSent("asked us to wait longer than a look-up may take");
  }

  /** Another request may be told to wait longer while this one sleeps. */
  private async waitForTurn(ownTurn: number, deadline: number): Promise<boolean> {
    for (;;) {
      const turn = Math.max(ownTurn, this.notBefore);
      if (turn >= deadline) return false;
      if (turn <= Date.now()) return true;
      await sleep(turn - Date.now());
    }
  }

  private notSent(why: string): Reply<never> {
    return { answer: unavailable(`${this.host} ${why}`), outage: true, fetchedAt: new Date().toISOString() };
  }
}
