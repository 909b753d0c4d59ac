import { setTimeout as sleep } from "node:timers/promises";

const QUIET_MS = 100;
const LONGEST_WAIT_MS = 2000;

/** Lets a job wait out a burst of webhooks. Starting git forks the process, which stalls every thread of it. */
export class WebhookBurst {
  private lastWebhook = Number.NEGATIVE_INFINITY;

  extend(): void {
    this.lastWebhook = performance.now();
  }

  async over(): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < Math.min(this.lastWebhook + QUIET_MS, deadline)) await sleep(QUIET_MS);
  }
}
