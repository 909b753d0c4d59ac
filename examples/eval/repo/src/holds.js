const SHELF_DAYS = 7;
const MAX_HOLDS = 3;
const DAY = 86_400_000;

/** The members who wait for each book. */
export class Holds {
  #queues = new Map();

  #queueOf(isbn) {
    if (!this.#queues.has(isbn)) this.#queues.set(isbn, []);
    return this.#queues.get(isbn);
  }

  #all() {
    return [...this.#queues.values()].flat();
  }

  place(member, isbn, now) {
    const queue = this.#queueOf(isbn);
    if (queue.some((hold) => hold.memberId === member.id)) return { ok: false, error: "Already waiting" };
    if (this.of(member).length >= MAX_HOLDS) return { ok: false, error: "Too many holds" };
    queue.push({ memberId: member.id, isbn, placedAt: now, readyAt: null });
    return { ok: true, position: queue.length };
  }

  cancel(member, isbn) {
    const queue = this.#queueOf(isbn);
    const index = queue.findIndex((hold) => hold.memberId === member.id);
    if (index < 0) return false;
    queue.splice(index, 1);
    return true;
  }

  of(member) {
    return this.#all().filter((hold) => hold.memberId === member.id);
  }

  waiting(isbn) {
    return this.#queueOf(isbn).filter((hold) => hold.readyAt === null).length;
  }

  /** A copy has come back, and goes on the shelf for the first who waits. */
  shelve(isbn, now) {
    const hold = this.#queueOf(isbn).find((one) => one.readyAt === null);
    if (hold) hold.readyAt = now;
    return hold ?? null;
  }

  ready() {
    return this.#all().filter((hold) => hold.readyAt !== null);
  }

  /** Drops what was not collected in time. */
  expire(now) {
    const late = (hold) => hold.readyAt !== null && now - hold.readyAt > SHELF_DAYS * DAY;
    const before = this.#all().length;
    for (const [isbn, queue] of this.#queues) {
      const kept = queue.filter((hold) => !late(hold));
      this.#queues.set(isbn, kept);
    }
    return before - this.#all().length;
  }
}
