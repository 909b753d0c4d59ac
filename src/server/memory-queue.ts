import { type Job, laneOf } from "./jobs.js";
import { attempt, ID_MEMORY_SECONDS, type JobHandler, type Queue, type QueueOptions } from "./queue.js";

interface Entry {
  job: Job;
  lane: string;
  attempt: number;
}

/** The queue of a single process. What it loses in a restart, the survey at the next start picks up. */
export function memoryQueue(handler: JobHandler, options: QueueOptions): Queue {
  const waiting: Entry[] = [];
  const running = new Map<string, Promise<void>>();
  const ids = new Set<string>();
  let closed = false;

  function enqueue(entry: Entry): void {
    waiting.push(entry);
    // Not before the webhook has its answer.
    setImmediate(startNext);
  }

  function startNext(): void {
    if (closed || running.size >= options.concurrency) return;
    const index = waiting.findIndex(({ lane }) => !running.has(lane));
    const [entry] = index < 0 ? [] : waiting.splice(index, 1);
    if (entry) running.set(entry.lane, run(entry));
  }

  async function run(entry: Entry): Promise<void> {
    const pause = await attempt(handler, entry.job, entry.attempt, options);
    if (pause !== undefined) setTimeout(enqueue, pause, { ...entry, attempt: entry.attempt + 1 }).unref();
    running.delete(entry.lane);
    startNext();
  }

  return {
    async add(job, id) {
      if (id !== undefined) {
        if (ids.has(id)) return;
        ids.add(id);
        setTimeout(() => ids.delete(id), ID_MEMORY_SECONDS * 1000).unref();
      }
      enqueue({ job, lane: laneOf(job), attempt: 1 });
    },
    async ping() {},
    async close() {
      closed = true;
      await Promise.all(running.values());
    },
  };
}
