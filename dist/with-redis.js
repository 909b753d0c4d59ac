import { randomUUID } from "node:crypto";
import { require_built, require_cjs } from "./redis.js";
import { CouldNotRun, describeError } from "./start.js";
import { jobSchema, laneOf } from "./with-mdast.js";
import { ID_MEMORY_SECONDS, attempt } from "./extras.js";
// src/server/redis-queue.ts
var import_cjs = require_cjs();
var import_built = require_built();
const BUSY_LANE_MS = 500;
const RENEW = "if redis.call(\"get\", KEYS[1]) == ARGV[1] then return redis.call(\"pexpire\", KEYS[1], ARGV[2]) end";
const RELEASE = "if redis.call(\"get\", KEYS[1]) == ARGV[1] then return redis.call(\"del\", KEYS[1]) end";
async function redisQueue(handler, options) {
	const { url, name, leaseMs, concurrency, onError } = options;
	const complain = (error) => onError(error, "The queue's connection to Redis failed");
	const redis = await connect(url);
	const patient = new import_built.Redis(url, { maxRetriesPerRequest: null });
	for (const connection of [redis, patient]) connection.on("error", complain);
	async function takeLane(job) {
		const [key, token] = [`${name}:lane:${laneOf(job)}`, randomUUID()];
		if (!await patient.set(key, token, "PX", leaseMs, "NX")) return void 0;
		const renewal = setInterval(() => patient.eval(RENEW, 1, key, token, leaseMs).catch(complain), leaseMs / 3);
		return async () => {
			clearInterval(renewal);
			await patient.eval(RELEASE, 1, key, token).catch(complain);
		};
	}
	async function process(entry) {
		const parsed = jobSchema.safeParse(entry.data);
		if (!parsed.success) throw new Error("A job has a format that this version does not know. Upgrade every worker.");
		const job = parsed.data;
		const release = await takeLane(job);
		if (!release) return postpone(entry, BUSY_LANE_MS);
		try {
			const number = entry.attemptsMade + entry.stalledCounter + 1;
			if (number > 3) return await handler.giveUp(job, new Error("The worker stopped in mid-review, repeatedly"));
			const pause = await attempt(handler, job, number, options);
			if (pause === void 0) return;
			if (number === 3) await postpone(entry, pause);
			throw Object.assign(new Error(`Attempt ${number} failed`), { pause });
		} finally {
			await release();
		}
	}
	const queue = new import_cjs.Queue(name, { connection: redis }).on("error", complain);
	const worker = new import_cjs.Worker(name, process, {
		connection: patient,
		concurrency,
		lockDuration: leaseMs,
		stalledInterval: leaseMs,
		maxStalledCount: 4,
		settings: { backoffStrategy: (_made, _type, error) => error && "pause" in error ? Number(error.pause) : leaseMs }
	}).on("error", complain).on("failed", (_entry, error) => "pause" in error || onError(error, "A job could not be started"));
	return {
		async add(job, id) {
			await queue.add("job", job, {
				attempts: 3,
				backoff: { type: "custom" },
				deduplication: id === void 0 ? void 0 : {
					id,
					ttl: ID_MEMORY_SECONDS * 1e3
				},
				removeOnComplete: true,
				removeOnFail: { age: 604800 }
			});
		},
		async ping() {
			await redis.ping();
		},
		async close() {
			await worker.close();
			await queue.close();
			for (const connection of [redis, patient]) connection.disconnect();
		}
	};
}
async function postpone(entry, pauseMs) {
	await entry.moveToDelayed(Date.now() + pauseMs, entry.token);
	throw new import_cjs.DelayedError();
}
async function connect(url) {
	const redis = new import_built.Redis(url, {
		lazyConnect: true,
		enableOfflineQueue: false,
		commandTimeout: 5e3
	});
	let cause;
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
export { redisQueue };
