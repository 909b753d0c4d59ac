import type { LookupFunction } from "node:net";
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import { CouldNotRun } from "../../core/errors.js";
import { isPrivateHost, PRIVATE_ADDRESS, publicOnly, refusal } from "./guard.js";

export interface Send {
  headers: Record<string, string>;
  signal: AbortSignal;
  /** The operator named this host, so it may be a private one. */
  trusted: boolean;
}

/** Sends one GET, directly or through the operator's proxy, and keeps untrusted ones out of private networks. */
export class Transport {
  private readonly open: Dispatcher;
  private readonly guarded: Dispatcher;
  private readonly proxied: boolean;
  private readonly lookup: LookupFunction;

  constructor(env: NodeJS.ProcessEnv, resolve?: LookupFunction) {
    const httpProxy = proxyFrom(env, "HTTP_PROXY");
    const httpsProxy = proxyFrom(env, "HTTPS_PROXY");
    const proxies = { httpProxy, httpsProxy, noProxy: env.no_proxy ?? env.NO_PROXY ?? "", proxyTunnel: false };
    this.proxied = Boolean(httpProxy || httpsProxy);
    this.lookup = publicOnly(resolve);
    const agent = (lookup?: LookupFunction) =>
      this.proxied ? new EnvHttpProxyAgent({ ...proxies, connect: { lookup } }) : new Agent({ connect: { lookup } });
    this.open = agent(resolve);
    this.guarded = agent(this.lookup);
  }

  async send(url: URL, { headers, signal, trusted }: Send): Promise<Dispatcher.ResponseData> {
    if (!trusted && isPrivateHost(url.hostname)) throw refusal();
    if (!trusted && this.proxied) await this.refuseIfPrivate(url.hostname);
    return request(url, { headers, signal, dispatcher: trusted ? this.open : this.guarded });
  }

  async close(): Promise<void> {
    await Promise.all([this.open.destroy(), this.guarded.destroy()]);
  }

  /** A proxy resolves the name itself. One that does not resolve here is let through: many such networks have no DNS. */
  private refuseIfPrivate(hostname: string): Promise<void> {
    return new Promise((resolve, reject) =>
      this.lookup(hostname, { all: true }, (error) => (error?.code === PRIVATE_ADDRESS ? reject(error) : resolve())),
    );
  }
}

function proxyFrom(env: NodeJS.ProcessEnv, name: string): string {
  const value = (env[name.toLowerCase()] || env[name])?.trim();
  if (!value) return "";
  const address = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(address)) return address;
  throw new CouldNotRun(`${name} is not an address. Set it to http://HOST:PORT, or unset it.`);
}
