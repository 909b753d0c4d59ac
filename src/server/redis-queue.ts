import { randomUUID } from "node:crypto";
import { type Job as BullJob, Queue as BullQueue, DelayedError, Worker } from "bullmq";
import { Redis } from "ioredis";
import { CouldNotRun, describeError } from "../core/errors.js";
import { type Job, jobSchema, laneOf } from "./jobs.js";
import { ATTEMPTS, attempt, ID_MEMORY_SECONDS, type JobHandler, type Queue, type QueueOptions } from "./queue.js";

export interface RedisQueueOptions extends QueueOptions {
  url: string;
  /** Keeps apart the Apps that share one Redis. */
  name: string;
  /** How long a worker may be silent before another takes its job. */
  leaseMs: number;
}

const BUSY_LANE_MS = 500;
const RENEW = 'if redis.call("get", KEYS[1]) == ARGV[1] then return redis.call("pexpire", KEYS[1], ARGV[2]) end';
const RELEASE = 'if redis.call("get", KEYS[1]) == ARGV[1] then return redis.call("del", KEYS[1]) end';

/** A queue that several processes share, and that outlives each of them. */
export async function redisQueue(handler: JobHandler, options: RedisQueueOptions): Promise<Queue> {
  const { url, name, leaseMs, concurrency, onError } = options;
  const complain = (error: unknown) => onError(error, "The queue's connection to Redis failed");
  // A webhook has to fail while Redis is away, so that GitHub shows it as undelivered. A worker waits instead.
  const redis = await connect(url);
  const patient = new Redis(url, { maxRetriesPerRequest: null });
  for (const connection of [redis, patient]) connection.on("error", complain);

  /** Gives the way to release the lane, or nothing while another job has it. BullMQ has no such lock of its own. */
  async function takeLane(job: Job) {
    const [key, token] = [`${name}:lane:${laneOf(job)}`, randomUUID()];
    if (!(await patient.set(key, token, "PX", leaseMs, "NX"))) return undefined;
    const renewal = setInterval(() => patient.eval(RENEW, 1, key, token, leaseMs).catch(complain), leaseMs / 3);
    return async () => {
      clearInterval(renewal);
      await patient.eval(RELEASE, 1, key, token).catch(complain);
    };
  }

  async function process(entry: BullJob): Promise<void> {
    const parsed = jobSchema.safeParse(entry.data);
    if (!parsed.success) throw new Error("A job has a format that this version does not know. Upgrade every worker.");
    const job = parsed.data;
    const release = await takeLane(job);
    if (!release) return postpone(entry, BUSY_LANE_MS);
    try {
      // A worker that died counts as an attempt, or a job that kills workers would go round for ever.
      const number = entry.attemptsMade + entry.stalledCounter + 1;
      if (number > ATTEMPTS)
        return await handler.giveUp(job, new Error("The worker stopped in mid-review, repeatedly"));
      const pause = await attempt(handler, job, number, options);
      if (pause === undefined) return;
      if (number === ATTEMPTS) await postpone(entry, pause);
      throw Object.assign(new Error(`Attempt ${number} failed`), { pause });
    } finally {
      await release();
    }
  }

  const queue = new BullQueue(name, { connection: redis }).on("error", complain);
  const worker = new Worker(name, process, {
    connection: patient,
    concurrency,
    lockDuration: leaseMs,
    stalledInterval: leaseMs,
    maxStalledCount: ATTEMPTS + 1,
    settings: { backoffStrategy: (_made, _type, error) => (error && "pause" in error ? Number(error.pause) : leaseMs) },
  })
    .on("error", complain)
    .on("failed", (_entry, error) => "pause" in error || onError(error, "A job could not be started"));

  return {
    async add(job, id) {
      await queue.add("job", job, {
        attempts: ATTEMPTS,
        backoff: { type: "custom" },
        deduplication: id === undefined ? undefined : { id, ttl: ID_MEMORY_SECONDS * 1000 },
        removeOnComplete: true,
        removeOnFail: { age: 7 * 24 * 3600 },
      });
    },
    async ping() {
      await redis.ping();
    },
    async close() {
      await worker.close();
      await queue.close();
      for (const connection of [redis, patient]) connection.disconnect();
    },
  };
}

/** Puts a job back without using up an attempt. */
async function postpone(entry: BullJob, pauseMs: number): Promise<never> {
  await entry.moveToDelayed(Date.now() + pauseMs, entry.token);
  throw new DelayedError();
}

async function connect(url: string): Promise<Redis> {
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 5000 });
  let cause: unknown;
  redis.once("error", (error) => {
    cause = error;
  });
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new CouldNotRun(`Redis cannot be reached (${describeError(cause ?? error)}). Check REDIS_URL, or unset it.`);
  }
}
