import { __exportAll } from "./rolldown-runtime.js";
import { VERSION } from "./start.js";
import { LOG_FORMAT, WebhookBurst, everySlot, explain, isWorthRetrying, rateLimitPause, reviewThreads, startFront, withRetries } from "./extras.js";
import { JobRunner, laneOf, listen, memoryQueue, runReviewJob } from "./with-mdast.js";
import { Probot, ProbotOctokit, Server } from "./probot.js";
import { setTimeout } from "node:timers/promises";
import { join } from "node:path";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { getHeapStatistics } from "node:v8";
// src/server/front.ts
var front_exports = __exportAll({ runFront: () => runFront });
async function runFront(main, { secret, host, port, logLevel }) {
	const options = {
		secret,
		githubToken: "none"
	};
	const { log } = await new Probot({
		...options,
		...LOG_FORMAT,
		logLevel: logLevel === "info" ? "warn" : logLevel
	}).ready();
	const server = new Server({
		host,
		port,
		log,
		enableStaticFiles: false,
		Probot: Probot.defaults(options)
	});
	const send = (message) => main.postMessage(message);
	const waiting = new Map();
	let calls = 0;
	const call = (job) => new Promise((resolve, reject) => {
		waiting.set(++calls, (failure) => failure === void 0 ? resolve() : reject(new Error(failure)));
		send({
			id: calls,
			job
		});
	});
	main.on("message", (reply) => {
		if (reply === "stop") return void server.stop().then(() => main.close());
		waiting.get(reply.id)?.(reply.failure);
		waiting.delete(reply.id);
	});
	await server.load((probot) => listen(probot, call));
	server.addHandler((request, response) => answerHealth(call, request, response));
	await server.start();
	send("listening");
}
async function answerHealth(ping, request, response) {
	if (request.url !== "/healthz") return false;
	const ok = await ping().then(() => true, () => false);
	response.writeHead(ok ? 200 : 503, { "content-type": "application/json" });
	response.end(JSON.stringify({
		ok,
		version: VERSION
	}));
	return true;
}
// src/server/installations.ts
const Octokit = ProbotOctokit.defaults((options) => ({
	...options,
	retry: { enabled: false },
	throttle: { enabled: false }
}));
var Installations = class Installations {
	app;
	shared;
	appClient;
	login;
	constructor(app, shared) {
		this.app = app;
		this.shared = shared;
	}
	static async open({ appId, privateKey, logLevel, operator }, scratch) {
		const baseUrl = operator.github.apiUrl;
		const app = await new Probot({
			appId,
			privateKey,
			baseUrl,
			Octokit,
			logLevel,
			...LOG_FORMAT
		}).ready();
		return new Installations(app, {
			operator,
			scratch,
			memoryKey: privateKey
		});
	}
	async hostFor(job) {
		const api = withRetries(await this.app.auth(job.installation));
		const log = this.app.log.child({ lane: laneOf(job) });
		return {
			api,
			repo: {
				owner: job.owner,
				repo: job.repo
			},
			...this.shared,
			token: async () => (await api.auth({ type: "installation" })).token,
			login: () => this.botLogin(),
			willRetry: isWorthRetrying,
			progress: (message) => log.debug(message),
			warn: (message) => log.warn(message)
		};
	}
	async *places(only) {
		const app = await this.asApp();
		for (const { id, suspended_at } of await app.paginate(app.rest.apps.listInstallations, { per_page: 100 })) {
			if (suspended_at || only !== void 0 && id !== only) continue;
			const api = withRetries(await this.app.auth(id));
			const repositories = await api.paginate(api.rest.apps.listReposAccessibleToInstallation, { per_page: 100 }).catch((error) => this.app.log.error({ installation: id }, explain(error)));
			for (const { archived, owner, name } of repositories ?? []) if (!archived) yield {
				installation: id,
				owner: owner.login,
				repo: name
			};
		}
	}
	async asApp() {
		const client = await this.app.auth();
		this.appClient ??= withRetries(client);
		return this.appClient;
	}
	async botLogin() {
		this.login ??= `${(await (await this.asApp()).rest.apps.getAuthenticated()).data?.slug}[bot]`;
		return this.login;
	}
};
// src/server/review-worker.ts
var review_worker_exports = __exportAll({ serveReviews: () => serveReviews });
const REUSABLE_BYTES = 256 << 20;
async function serveReviews(main, { config, folder }) {
	const installations = await Installations.open(config, folder);
	const send = (message) => main.postMessage(message);
	async function run(job) {
		try {
			const host = await installations.hostFor(job);
			const progress = (step, plan) => {
				send({
					step,
					plan
				});
				host.progress(step);
			};
			return { reviewed: await runReviewJob(job, {
				...host,
				progress
			}, config.appId) };
		} catch (error) {
			return { failure: {
				message: explain(error),
				badInput: !isWorthRetrying(error),
				retryAfterMs: rateLimitPause(error)
			} };
		}
	}
	main.on("message", async (job) => send({ answer: {
		...await run(job),
		reusable: getHeapStatistics().total_heap_size < REUSABLE_BYTES
	} }));
}
// src/server/server.ts
var server_exports = __exportAll({ startServer: () => startServer });
async function startServer(config, script) {
	const scratch = await mkdtemp(join(tmpdir(), "plan-critic-app-"));
	const removeClones = () => rm(scratch, {
		recursive: true,
		force: true,
		maxRetries: 3
	});
	try {
		const installations = await Installations.open(config, scratch);
		const { log } = installations.app;
		const onError = (error, message) => log.error({ cause: explain(error) }, message);
		const review = reviewThreads(script, config, scratch);
		const runner = new JobRunner(installations, config.appId, review, (job, id) => queue.add(job, id), log);
		const burst = new WebhookBurst();
		const queue = await openQueue({
			run: (job) => burst.over().then(() => runner.run(job)),
			giveUp: (job, error) => runner.giveUp(job, error)
		}, {
			...config,
			onError
		});
		const stopFront = await startFront(script, config, queue, burst);
		await queue.add({
			version: 1,
			survey: "backlog"
		});
		const schedule = (survey, intervalMs) => everySlot(intervalMs, (slot) => {
			queue.add({
				version: 1,
				survey,
				slot
			}, `${survey} ${slot}`).catch((error) => onError(error, "Survey lost"));
		});
		const schedules = [schedule("backlog", config.reconcileMs), config.sweepMs > 0 ? schedule("sweep", config.sweepMs) : void 0];
		log.info({
			version: VERSION,
			port: config.port,
			queue: config.redisUrl ? "redis" : "memory"
		}, "Listening");
		return async () => {
			log.info("Stopping: running jobs may finish");
			for (const stop of schedules) stop?.();
			await Promise.race([stopFront().then(queue.close), setTimeout(config.graceMs)]);
			await removeClones();
		};
	} catch (error) {
		await removeClones();
		throw error;
	}
}
async function openQueue(handler, options) {
	if (!options.redisUrl) return memoryQueue(handler, options);
	const { redisQueue } = await import("./with-redis.js");
	return redisQueue(handler, {
		...options,
		url: options.redisUrl,
		name: `plan-critic-${options.appId}`
	});
}
export { front_exports, review_worker_exports, server_exports };
