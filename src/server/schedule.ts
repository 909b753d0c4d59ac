/** Node's timers overflow at about 25 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Calls `tick` whenever the clock enters a new slot of `intervalMs`. Slots count from the epoch, so every worker
 * gives a slot the same number, and a restart does not move the schedule. Gives the way to stop.
 */
export function everySlot(intervalMs: number, tick: (slot: number) => void): () => void {
  const slotNow = () => Math.floor(Date.now() / intervalMs);
  let timer: NodeJS.Timeout;
  function waitAfter(last: number): void {
    timer = setTimeout(
      () => {
        const slot = slotNow();
        if (slot > last) tick(slot);
        waitAfter(Math.max(slot, last));
      },
      Math.min((last + 1) * intervalMs - Date.now(), LONGEST_TIMER_MS),
    );
  }
  waitAfter(slotNow());
  return () => clearTimeout(timer);
}
