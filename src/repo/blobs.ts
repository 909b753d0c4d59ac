import type { Socket } from "node:net";
import pLimit from "p-limit";
import { type Answer, found, unavailable } from "../core/answer.js";
import { memoizeWeakly, Recent } from "../core/collections.js";
import type { Git } from "./git.js";

export const MAX_FILE_BYTES = 32 << 20;
export const TOO_LARGE = unavailable(`it is larger than ${MAX_FILE_BYTES >> 20} MB`);
const NOT_FETCHED = unavailable("its content is not in this clone");
const KEPT_BYTES = 48 << 20;
/** Long enough to serve one review, and short enough that a finished clone can be removed. */
const IDLE_MS = 200;

export type Visit<T> = (item: T, bytes: Answer<Buffer>) => void;

/** Reads the blobs of one repository through one process, and keeps the latest. */
class Blobs {
  private readonly kept = new Recent<Buffer>(KEPT_BYTES);
  private readonly inTurn = pLimit(1);
  private batch?: CatFile;
  private idle?: NodeJS.Timeout;

  constructor(private readonly git: Git) {}

  /** Hands over each blob as it arrives, in no set order, so that they need not all fit in memory. */
  async each<T extends { oid: string }>(items: readonly T[], visit: Visit<T>): Promise<void> {
    const notKept = (item: T) => {
      const bytes = this.kept.get(item.oid);
      if (bytes) visit(item, found(bytes));
      return !bytes;
    };
    const wanted = items.filter(notKept);
    if (wanted.length === 0) return;
    await this.inTurn(async () => {
      clearTimeout(this.idle);
      try {
        for (let rest = wanted.filter(notKept); rest.length > 0; ) rest = await this.request(rest, visit);
      } catch (error) {
        this.stop();
        throw error;
      }
      this.batch?.holdProcess(false);
      this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    });
  }

  /** Gives back the items that are left when git has to be started again. */
  private async request<T extends { oid: string }>(items: T[], visit: Visit<T>): Promise<T[]> {
    this.batch ??= new CatFile(this.git);
    const { batch } = this;
    batch.holdProcess(true);
    batch.ask(items.map(({ oid }) => oid));
    for (const [index, item] of items.entries()) {
      const answer = await batch.next();
      if (answer?.outcome === "found") this.kept.set(item.oid, answer.value, answer.value.length);
      visit(item, answer ?? NOT_FETCHED);
      if (answer && answer !== TOO_LARGE) continue;
      this.stop();
      return answer ? items.slice(index + 1) : this.dropMissing(items.slice(index + 1), visit);
    }
    return [];
  }

  /** Some versions of git exit at a blob that a partial clone left out, and there may be thousands of those. */
  private async dropMissing<T extends { oid: string }>(items: T[], visit: Visit<T>): Promise<T[]> {
    const missing = new Set(items.map(({ oid }) => oid));
    const list = ["cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)"];
    for (const [oid] of (await this.git.text(list)).matchAll(/\w+/g)) missing.delete(oid);
    for (const item of items) if (missing.has(item.oid)) visit(item, NOT_FETCHED);
    return items.filter(({ oid }) => !missing.has(oid));
  }

  private stop(): void {
    this.batch?.stop();
    this.batch = undefined;
  }
}

export const blobsOf = memoizeWeakly((git: Git) => new Blobs(git));

/** A running `git cat-file --batch`. */
class CatFile {
  private readonly child;
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private rest: Buffer = Buffer.alloc(0);

  constructor(git: Git) {
    this.child = git.start(["cat-file", "--batch"]);
    // A failure to start ends the output, like any other.
    this.child.on("error", () => {}).stderr.resume();
    this.chunks = this.child.stdout[Symbol.asyncIterator]();
  }

  ask(oids: string[]): void {
    this.child.stdin.write(`${oids.join("\n")}\n`);
  }

  /** The next answer, or nothing if git has exited. The body of one that is too large is left unread. */
  async next(): Promise<Answer<Buffer> | undefined> {
    while (!this.rest.includes(10)) {
      const { value } = await this.chunks.next();
      if (!value) return undefined;
      this.rest = Buffer.concat([this.rest, value]);
    }
    const start = this.rest.indexOf(10) + 1;
    const size = Number(this.rest.toString("latin1", 0, start).split(" ")[2]);
    this.rest = this.rest.subarray(start);
    if (Number.isNaN(size)) return NOT_FETCHED;
    if (size > MAX_FILE_BYTES) return TOO_LARGE;

    const body = Buffer.allocUnsafe(size + 1);
    for (let filled = 0; ; ) {
      const copied = this.rest.copy(body, filled);
      this.rest = this.rest.subarray(copied);
      filled += copied;
      if (filled === body.length) return found(body.subarray(0, size));
      const { value } = await this.chunks.next();
      if (!value) return undefined;
      this.rest = value;
    }
  }

  /** While it waits for work, it must not keep Node from exiting. */
  holdProcess(hold: boolean): void {
    const { child } = this;
    for (const handle of [child, ...(child.stdio.slice(0, 3) as Socket[])]) handle[hold ? "ref" : "unref"]();
  }

  stop(): void {
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    this.child.kill();
  }
}
