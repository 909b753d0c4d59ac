import { __exportAll, __toESM } from "./rolldown-runtime.js";
import { CouldNotRun, VERSION, describeError, escapeRegExp, groupBy, memoize, once } from "./start.js";
import { CATALOGUES, REGISTRIES, foundIn, inconclusive, isAllowedHost, keptPrivate, notAsked } from "./review.js";
import { ACCEPT_ENCODING, HostQueue, MAX_LISTING_BYTES, MEGABYTE, bestRelease, decodeBody, foundPackage, pipIndexes, readBytes, serviceAt, serviceFrom, unreadableVersion, withdrawal } from "./extras.js";
import { array, boolean, object, string, union } from "./zod.js";
import { readGitHub } from "./with-zod.js";
import { absent, found, foundValue, pLimit, unavailable } from "./workspace.js";
import { require_pep440 } from "./packages.js";
import { Parser, getElementsByTagName, parseDocument, require_ipaddr, require_undici, textContent } from "./http.js";
import { isIP } from "node:net";
import { STATUS_CODES } from "node:http";
import { unescape } from "node:querystring";
import { pathToFileURL } from "node:url";
import { lookup } from "node:dns";
import { setImmediate, setTimeout as setTimeout$1 } from "node:timers/promises";
import { isAbsolute } from "node:path";
import { readFile } from "node:fs/promises";
// src/outside/http/guard.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
const PRIVATE_ADDRESS = "ERR_PRIVATE_ADDRESS";
const GLOBAL_UNICAST = import_ipaddr.default.parseCIDR("2000::/3");
function isPublicAddress(address) {
	if (!import_ipaddr.default.isValid(address)) return false;
	const parsed = import_ipaddr.default.process(address);
	return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_UNICAST));
}
function isPrivateHost(hostname) {
	const bare = hostname.replace(/^\[|\]$|\.$/g, "");
	if (isIP(bare)) return !isPublicAddress(bare);
	return !bare.includes(".") || /\.(localhost|local|internal|lan|home\.arpa)$/.test(bare);
}
const refusal = () => Object.assign(new Error("private address"), { code: PRIVATE_ADDRESS });
function publicOnly(resolve = lookup) {
	return (hostname, options, callback) => resolve(hostname, options, (error, result, family) => {
		if (error) return callback(error, "");
		if ((typeof result === "string" ? [result] : result.map(({ address }) => address)).every(isPublicAddress)) callback(null, result, family);
		else callback(refusal(), "");
	});
}
// src/outside/http/exchange.ts
const MAX_BYTES = 2 * MEGABYTE;
const REDIRECTS = [
	301,
	302,
	303,
	307,
	308
];
const USER_AGENT = `plan-critic/${VERSION} (fact-checks the links and packages in implementation plans)`;
async function exchange(transport, request, timeoutMs) {
	const fetchedAt = new Date().toISOString();
	const controller = new AbortController();
	let timer;
	const timeout = new Promise((resolve) => {
		const answer = unavailable(`${request.url.host} did not answer in time`);
		timer = setTimeout(resolve, timeoutMs, {
			answer,
			outage: true,
			timedOut: true
		});
	});
	const sent = send(transport, request, controller.signal).catch((error) => failure(request.url, error));
	const outcome = await Promise.race([sent, timeout]);
	clearTimeout(timer);
	controller.abort();
	return {
		...outcome,
		fetchedAt
	};
}
async function send(transport, request, signal) {
	const { url, format, trusted, authorization } = request;
	const headers = {
		accept: format.accept,
		"accept-encoding": ACCEPT_ENCODING,
		"user-agent": USER_AGENT
	};
	const response = await transport.send(url, {
		headers: authorization ? {
			...headers,
			authorization
		} : headers,
		signal,
		trusted
	});
	response.body.on("error", () => {});
	const { statusCode: status } = response;
	const header = (name) => [response.headers[name]].flat()[0] ?? "";
	const type = header("content-type").toLowerCase();
	const maxBytes = format.maxBytes ?? MAX_BYTES;
	const readText = async () => {
		const bytes = await readBytes(response.body, header("content-encoding"), maxBytes);
		return bytes && decodeBody(bytes, type);
	};
	if (status === 200) {
		const text = format.skips?.(type) ? "" : await readText();
		if (text === void 0) return {
			status,
			answer: unavailable(`the answer is over ${maxBytes / MEGABYTE} MB`)
		};
		try {
			return {
				status,
				answer: found(format.parse(text, type))
			};
		} catch {
			return {
				status,
				answer: unavailable(`${url.host} sent an answer that could not be read`),
				outage: true
			};
		}
	}
	const answer = unavailable(`${url.host} answered ${status}`);
	if (REDIRECTS.includes(status)) return {
		status,
		answer,
		location: header("location") || void 0
	};
	const retryAfterMs = parseRetryAfter(header("retry-after"));
	if (status === 429 || status === 408 || status >= 500 || status === 403 && retryAfterMs > 0) return {
		status,
		answer,
		outage: true,
		retryAfterMs
	};
	return {
		status,
		answer: format.isAbsent?.(status, await readText() ?? "") ?? (status === 404 || status === 410) ? absent : answer
	};
}
function parseRetryAfter(value) {
	const wait = /^\d+$/.test(value.trim()) ? Number(value) * 1e3 : Date.parse(value) - Date.now();
	return Math.max(wait || 0, 0);
}
function failure({ host }, error) {
	if (error.code === "ERR_PRIVATE_ADDRESS") return { answer: unavailable(`${host} is a private address (the operator can allow it with allow-hosts or PLAN_CRITIC_ALLOW_HOSTS)`) };
	return {
		answer: unavailable(`the request to ${host} failed (${error.code ?? describeError(error)})`),
		outage: true,
		retryAfterMs: error.code === "ECONNRESET" || error.code === "UND_ERR_SOCKET" ? 0 : void 0
	};
}
// src/outside/http/transport.ts
var import_undici = require_undici();
var Transport = class {
	open;
	guarded;
	proxied;
	lookup;
	constructor(env, resolve) {
		const httpProxy = proxyFrom(env, "HTTP_PROXY");
		const httpsProxy = proxyFrom(env, "HTTPS_PROXY");
		const proxies = {
			httpProxy,
			httpsProxy,
			noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
			proxyTunnel: false
		};
		this.proxied = Boolean(httpProxy || httpsProxy);
		this.lookup = publicOnly(resolve);
		const agent = (lookup) => this.proxied ? new import_undici.EnvHttpProxyAgent({
			...proxies,
			connect: { lookup }
		}) : new import_undici.Agent({ connect: { lookup } });
		this.open = agent(resolve);
		this.guarded = agent(this.lookup);
	}
	async send(url, { headers, signal, trusted }) {
		if (!trusted && isPrivateHost(url.hostname)) throw refusal();
		if (!trusted && this.proxied) await this.refuseIfPrivate(url.hostname);
		return (0, import_undici.request)(url, {
			headers,
			signal,
			dispatcher: trusted ? this.open : this.guarded
		});
	}
	async close() {
		await Promise.all([this.open.destroy(), this.guarded.destroy()]);
	}
	refuseIfPrivate(hostname) {
		return new Promise((resolve, reject) => this.lookup(hostname, { all: true }, (error) => error?.code === "ERR_PRIVATE_ADDRESS" ? reject(error) : resolve()));
	}
};
function proxyFrom(env, name) {
	const value = (env[name.toLowerCase()] || env[name])?.trim();
	if (!value) return "";
	const address = value.includes("://") ? value : `http://${value}`;
	if (URL.canParse(address)) return address;
	throw new CouldNotRun(`${name} is not an address. Set it to http://HOST:PORT, or unset it.`);
}
// src/outside/http/client.ts
const TIMEOUT_MS = 1e4;
const MAX_REDIRECTS = 5;
var Http = class {
	options;
	transport;
	queueOf = memoize((host) => new HostQueue(host));
	repliesOf = memoize((_) => new Map());
	constructor(options) {
		this.options = options;
		this.transport = new Transport(options.env, options.resolve);
	}
	get(address, format) {
		return this.follow(new URL(address), format);
	}
	async ask(service, path, format) {
		const lookup = await this.follow(new URL(`${service.base}/${path}`), format, service);
		const { href, origin } = new URL(`${service.shown}/${path}`);
		const url = service.shown === service.base ? href : origin;
		return {
			...lookup,
			receipt: {
				...lookup.receipt,
				locator: href,
				url
			}
		};
	}
	close() {
		return this.transport.close();
	}
	async follow(first, format, service) {
		let url = bareAddress(first);
		let budgetMs = this.options.timeoutMs ?? TIMEOUT_MS;
		for (let redirects = 0;; redirects++) {
			const own = service !== void 0 && url.origin === first.origin;
			const trusted = own || isAllowedHost(url, this.options.allowHosts);
			const authorization = own ? service.authorization : void 0;
			const reply = await this.fetchOnce({
				url,
				format,
				trusted,
				authorization
			}, budgetMs);
			if (reply.location === void 0) return toLookup(url, reply);
			const stop = (reason) => toLookup(url, {
				...reply,
				answer: unavailable(reason)
			});
			const next = URL.canParse(reply.location, url.href) ? new URL(reply.location, url) : void 0;
			budgetMs -= reply.spentMs;
			if (!next || !/^https?:$/.test(next.protocol)) return stop("it redirects to something that is not a web address");
			if (redirects === MAX_REDIRECTS) return stop(`it redirects more than ${MAX_REDIRECTS} times`);
			if (budgetMs <= 0) return stop("its redirects took too long");
			url = bareAddress(next);
		}
	}
	fetchOnce(request, budgetMs) {
		const { url, format, trusted } = request;
		const replies = this.repliesOf(format);
		const key = `${trusted} ${url.href}`;
		const reply = replies.get(key) ?? this.queueOf(url.host).run((timeoutMs) => exchange(this.transport, request, timeoutMs), budgetMs);
		replies.set(key, reply);
		return reply;
	}
};
const bareAddress = ({ origin, pathname, search }) => new URL(`${origin}${pathname}${search}`);
function toLookup({ href }, { answer, status, fetchedAt, outage }) {
	const excerpt = answer.outcome === "unavailable" ? answer.reason : `${status} ${STATUS_CODES[status ?? 0]}`;
	return {
		...answer,
		outage,
		receipt: {
			locator: href,
			url: href,
			status,
			fetchedAt,
			excerpt
		}
	};
}
// src/outside/pages.ts
const MAX_DEPTH = 1e3;
const UNSEEN = new Set([
	"script",
	"style",
	"template",
	"title"
]);
const EMBEDDING = new Set([
	"iframe",
	"frame",
	"object",
	"embed"
]);
const INLINE = new Set("a abbr b cite code del em i ins kbd mark q s samp small span strong sub sup tt u var".split(" "));
const SIGN_IN = /(?:^|[/._-])(?:log-?in|sign[-_]?in|sso|oauth2?|authorize|captcha|consent)(?:$|[/._-])/i;
const isText = (type) => type === "" || /^text\/|^application\/(?:[\w.-]+\+)?(?:json|xml|yaml|toml)\b/.test(type);
const collapse = (text) => text.replace(/\s+/g, " ").trim();
const PAGE = {
	accept: "text/html, text/plain;q=0.9, */*;q=0.8",
	skips: (type) => !isText(type),
	parse(text, type) {
		if (type.includes("html") || type === "" && /^\s*</.test(text)) return readHtml(text);
		const readable = isText(type) && !text.includes("\0");
		const incomplete = readable ? void 0 : "it is not text";
		return {
			title: "",
			text: readable ? collapse(text) : "",
			anchors: new Set(),
			html: false,
			incomplete
		};
	}
};
async function fetchPage(http, address) {
	const lookup = await http.get(address, PAGE);
	if (lookup.outcome === "unavailable") return lookup;
	if (isSignIn(lookup.receipt.locator) && !isSignIn(address)) return inconclusive(lookup, "it redirects to a sign-in page");
	if (lookup.outcome === "absent") return lookup;
	const { title, text } = lookup.value;
	return title || text ? foundIn(lookup, lookup.value, title || text.slice(0, 1e3)) : lookup;
}
function isSignIn(address) {
	const { hostname, pathname } = new URL(address);
	return SIGN_IN.test(`${hostname}${pathname}`);
}
function readHtml(html) {
	const anchors = new Set();
	const open = [];
	const parts = [];
	let title = "";
	let unseen = 0;
	let incomplete;
	const parser = new Parser({
		onopentag(tag, attributes) {
			if (open.push(tag) > MAX_DEPTH) {
				incomplete = "it is nested too deeply to read";
				parser.pause();
			}
			if (attributes.id) anchors.add(attributes.id);
			if (tag === "a" && attributes.name) anchors.add(attributes.name);
			if (tag === "script" && attributes.type !== "application/ld+json") incomplete ??= "it may be built by script";
			if (EMBEDDING.has(tag)) incomplete ??= "it embeds another page";
			if (attributes["http-equiv"]?.toLowerCase() === "refresh") incomplete ??= "it forwards to another page";
			if (UNSEEN.has(tag)) unseen++;
			if (!INLINE.has(tag)) parts.push(" ");
		},
		ontext(text) {
			if (unseen === 0) parts.push(text);
			else if (open.at(-1) === "title" && !open.includes("svg")) title += text;
		},
		onclosetag(tag) {
			open.pop();
			if (UNSEEN.has(tag)) unseen--;
			if (!INLINE.has(tag)) parts.push(" ");
		}
	});
	parser.end(html);
	const text = collapse(parts.join(""));
	if (text === "") incomplete ??= "it has no text";
	return {
		title: collapse(title),
		text,
		anchors,
		html: true,
		incomplete
	};
}
// src/outside/live-sources.ts
var live_sources_exports = __exportAll({ openSources: () => openSources });
function openSources(options) {
	const http = new Http(options);
	const registry = memoize((name) => REGISTRIES[name].connect(http, options.env));
	const catalogue = memoize((name) => CATALOGUES[name].connect(http, options.env));
	return {
		page: (url) => fetchPage(http, url),
		package: async (from, ...request) => (await registry(from))(...request),
		paper: async (from, id) => (await catalogue(from))(id),
		github: (target) => readGitHub(http, options.github, target),
		close: () => http.close()
	};
}
// src/outside/papers/arxiv.ts
var arxiv_exports = __exportAll({ connect: () => connect$1 });
const INTERVAL_MS = 3e3;
const BATCH_SIZE = 100;
const ID = /^(?:\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]+\/\d\d(?:0[1-9]|1[0-2])\d{3})$/;
const FEED = {
	accept: "application/atom+xml",
	isAbsent: () => false,
	parse(text) {
		if (!/<\/feed>\s*$/.test(text)) throw new Error("not a whole feed");
		const titles = new Map();
		for (const entry of getElementsByTagName("entry", parseDocument(text, { xmlMode: true }))) {
			const field = (name) => textContent(getElementsByTagName(name, entry, true, 1));
			if (field("id").includes("/api/errors")) throw new Error("the feed reports an error");
			const id = /\/abs\/(.+?)(?:v\d+)?$/.exec(field("id").trim())?.[1];
			const title = field("title").replace(/\s+/g, " ").trim();
			if (id && title) titles.set(id, title);
		}
		return titles;
	}
};
const connect$1 = (http, env) => {
	const api = serviceFrom(env, "PLAN_CRITIC_ARXIV_URL", "https://export.arxiv.org");
	const oneAtATime = pLimit(1);
	let notBefore = 0;
	let gathering;
	async function send(ids) {
		await setImmediate();
		if (notBefore > Date.now()) await setTimeout$1(notBefore - Date.now());
		if (gathering?.ids === ids) gathering = void 0;
		const feed = await http.ask(api, `api/query?id_list=${ids.join(",")}&max_results=${ids.length}`, FEED);
		notBefore = Date.now() + INTERVAL_MS;
		return feed;
	}
	const feedWith = memoize((id) => {
		if (!gathering || gathering.ids.length === BATCH_SIZE) {
			const ids = [];
			gathering = {
				ids,
				feed: oneAtATime(send, ids)
			};
		}
		gathering.ids.push(id);
		return gathering.feed;
	});
	return async (written) => {
		const id = written.replace(/v\d+$/, "").replace(/\.[A-Z]{2}\//, "/");
		if (!ID.test(id)) return notAsked(`arXiv:${written}`, "it does not have the form of an arXiv id");
		const feed = await feedWith(id);
		if (feed.outcome !== "found") return feed;
		const title = feed.value.get(id);
		if (title) return foundIn(feed, { title }, title);
		return {
			...absent,
			receipt: {
				...feed.receipt,
				excerpt: `The feed has no entry for ${id}.`
			}
		};
	};
};
// src/outside/registries/simple-index.ts
var import_pep440 = require_pep440();
const ARCHIVE = /\.(?:whl|egg|zip|tar\.\w+|tgz|exe|msi|rpm)$/i;
const projectSchema = object({
	files: array(object({
		filename: string(),
		yanked: union([boolean(), string()]).nullish()
	})),
	"project-status": object({ status: string().optional() }).optional()
});
const PROJECT = {
	accept: "application/vnd.pypi.simple.v1+json, text/html;q=0.1",
	maxBytes: MAX_LISTING_BYTES,
	parse: (text, type) => type.includes("json") ? projectSchema.parse(JSON.parse(text)) : readLinks(text)
};
function readLinks(html) {
	const project = { files: [] };
	new Parser({ onopentag(tag, { href = "", name, content, "data-yanked": yanked }) {
		if (tag === "meta" && name === "pypi:project-status") project["project-status"] = { status: content };
		const filename = unescape(href.split(/[#?]/)[0]?.split("/").at(-1) ?? "");
		if (tag === "a" && ARCHIVE.test(filename)) project.files.push({
			filename,
			yanked: yanked === "" || yanked
		});
	} }).end(html);
	if (project.files.length === 0) throw new Error("the page lists no files");
	return project;
}
function releasesOf(name, project) {
	const prefix = new RegExp(`^${name.split("-").map(escapeRegExp).join("[-_.]+")}-([^-]+)`, "i");
	const versionOf = (filename) => (0, import_pep440.clean)(prefix.exec(filename.replace(ARCHIVE, ""))?.[1] ?? "");
	const status = project["project-status"]?.status;
	const retired = status === "active" ? void 0 : status;
	return [...groupBy(project.files, ({ filename }) => versionOf(filename))].flatMap(([version, files]) => {
		const yanked = files.every((file) => file.yanked) ? withdrawal("yanked", files[0].yanked) : void 0;
		return version ? {
			version,
			withdrawn: yanked ?? retired
		} : [];
	});
}
// src/outside/registries/pypi.ts
var pypi_exports = __exportAll({ connect: () => connect });
const connect = (http, env) => {
	const indexes = once(() => pipIndexes(env));
	return async (written, wanted, isPrivate) => {
		if (isPrivate) return keptPrivate(written);
		if (!/^[a-z\d][\w.-]*$/i.test(written)) return notAsked(written, "a Python index allows no such name");
		const name = written.toLowerCase().replace(/[-_.]+/g, "-");
		const answers = [];
		for (const index of await indexes()) {
			const answer = toPackage(await fetchProject(http, index, name), name, wanted);
			if (answer.outcome === "found" && answer.value.release.outcome !== "absent") return answer;
			answers.push(answer);
		}
		return answers.find(({ outcome }) => outcome === "unavailable") ?? answers.find(({ outcome }) => outcome === "found") ?? answers[0] ?? notAsked(written, "pip did not say which index it uses; install pip or set PIP_INDEX_URL");
	};
};
async function fetchProject(http, index, name) {
	const folder = isAbsolute(index) ? pathToFileURL(index).href : index;
	if (!folder.startsWith("file:")) return http.ask(serviceAt(index, "pip's index"), `${name}/`, PROJECT);
	const page = `${folder.replace(/\/+$/, "")}/${name}/index.html`;
	const locator = `${name} in pip's local index`;
	const receipt = {
		locator,
		fetchedAt: new Date().toISOString()
	};
	try {
		return {
			...found(PROJECT.parse(await readFile(new URL(page), "utf8"), "text/html")),
			receipt
		};
	} catch (error) {
		return error.code === "ENOENT" ? {
			...absent,
			receipt
		} : notAsked(locator, "pip's local index could not be read");
	}
}
function toPackage(lookup, name, wanted) {
	if (lookup.outcome !== "found") return lookup;
	const releases = releasesOf(name, lookup.value);
	if (releases.length === 0) return inconclusive(lookup, "the index knows the name, but lists no release of it");
	const latest = foundValue(resolve(releases))?.version;
	return foundPackage(lookup, {
		name,
		latest,
		release: resolve(releases, wanted)
	});
}
function resolve(releases, wanted = ">=0.dev0") {
	const specifier = /^\d/.test(wanted) ? `==${wanted}` : wanted;
	if (!(0, import_pep440.validRange)(specifier)) return unreadableVersion(wanted);
	const fitting = releases.filter(({ version }) => (0, import_pep440.satisfies)(version, specifier, { prereleases: true }));
	const stable = fitting.filter(({ version }) => !/(?:a|b|rc|dev)\d/.test(version.split("+")[0] ?? ""));
	return bestRelease(stable.length > 0 ? stable : fitting, import_pep440.compare);
}
export { arxiv_exports, live_sources_exports, pypi_exports };
