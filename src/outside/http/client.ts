import { STATUS_CODES } from "node:http";
import type { LookupFunction } from "node:net";
import { unavailable } from "../../core/answer.js";
import { memoize } from "../../core/collections.js";
import type { Lookup } from "../lookup.js";
import { isAllowedHost } from "./allowed-hosts.js";
import { exchange, type Reply, type Request } from "./exchange.js";
import type { Format } from "./format.js";
import { HostQueue, type TimedReply } from "./host-queue.js";
import type { Service } from "./service.js";
import { Transport } from "./transport.js";

const TIMEOUT_MS = 10_000;
const MAX_REDIRECTS = 5;

export interface HttpOptions {
  allowHosts: readonly string[];
  env: NodeJS.ProcessEnv;
  /** For one request, with its redirects and retries. */
  timeoutMs?: number;
  /** In place of the system's name resolver. */
  resolve?: LookupFunction;
}

/** Every receipt from outside the repository is fetched here. */
export class Http {
  private readonly transport: Transport;
  private readonly queueOf = memoize((host: string) => new HostQueue(host));
  /** Parsed answers are kept, not bodies: a registry's list of versions can run to megabytes. */
  private readonly repliesOf = memoize((_: Format<unknown>) => new Map<string, Promise<TimedReply<unknown>>>());

  constructor(private readonly options: HttpOptions) {
    this.transport = new Transport(options.env, options.resolve);
  }

  /** Fetches an address that a plan gave. It gets no credential, and no private host unless the operator allows it. */
  get<T>(address: string, format: Format<T>): Promise<Lookup<T>> {
    return this.follow(new URL(address), format);
  }

  /** Fetches from a server that the operator chose. Escape whatever a plan contributes to `path`. */
  async ask<T>(service: Service, path: string, format: Format<T>): Promise<Lookup<T>> {
    const lookup = await this.follow(new URL(`${service.base}/${path}`), format, service);
    // Neither the service's own path nor a signed address that it redirects to may be published.
    const { href, origin } = new URL(`${service.shown}/${path}`);
    const url = service.shown === service.base ? href : origin;
    return { ...lookup, receipt: { ...lookup.receipt, locator: href, url } };
  }

  close(): Promise<void> {
    return this.transport.close();
  }

  private async follow<T>(first: URL, format: Format<T>, service?: Service): Promise<Lookup<T>> {
    let url = bareAddress(first);
    let budgetMs = this.options.timeoutMs ?? TIMEOUT_MS;
    for (let redirects = 0; ; redirects++) {
      const own = service !== undefined && url.origin === first.origin;
      const trusted = own || isAllowedHost(url, this.options.allowHosts);
      const authorization = own ? service.authorization : undefined;
      const reply = await this.fetchOnce({ url, format, trusted, authorization }, budgetMs);
      if (reply.location === undefined) return toLookup(url, reply);

      const stop = (reason: string) => toLookup<T>(url, { ...reply, answer: unavailable(reason) });
      const next = URL.canParse(reply.location, url.href) ? new URL(reply.location, url) : undefined;
      budgetMs -= reply.spentMs;
      if (!next || !/^https?:$/.test(next.protocol)) return stop("it redirects to something that is not a web address");
      if (redirects === MAX_REDIRECTS) return stop(`it redirects more than ${MAX_REDIRECTS} times`);
      if (budgetMs <= 0) return stop("its redirects took too long");
      url = bareAddress(next);
    }
  }

  private fetchOnce<T>(request: Request<T>, budgetMs: number): Promise<TimedReply<T>> {
    const { url, format, trusted } = request;
    const replies = this.repliesOf(format) as Map<string, Promise<TimedReply<T>>>;
    const key = `${trusted} ${url.href}`;
    const reply =
      replies.get(key) ??
      this.queueOf(url.host).run((timeoutMs) => exchange(this.transport, request, timeoutMs), budgetMs);
    replies.set(key, reply);
    return reply;
  }
}

/** Drops the login, and the fragment, which no server sees. */
const bareAddress = ({ origin, pathname, search }: URL): URL => new URL(`${origin}${pathname}${search}`);

function toLookup<T>({ href }: URL, { answer, status, fetchedAt, outage }: Reply<T>): Lookup<T> {
  const excerpt = answer.outcome === "unavailable" ? answer.reason : `${status} ${STATUS_CODES[status ?? 0]}`;
  return { ...answer, outage, receipt: { locator: href, url: href, status, fetchedAt, excerpt } };
}
