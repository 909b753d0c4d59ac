import type { GitHubTarget } from "../plan/outside/types.js";
import type { GitHubItem } from "./github-reads.js";
import { isAllowedHost } from "./http/allowed-hosts.js";
import type { LiveSources } from "./live-sources.js";
import { type Lookup, notAsked } from "./lookup.js";
import type { Page } from "./pages.js";
import type { Paper } from "./papers/catalogue.js";
import type { CatalogueName } from "./papers/index.js";
import type { RegistryName } from "./registries/index.js";
import type { Package } from "./registries/registry.js";

const MAX_LOOKUPS = 200;

/** How the operator lets a run reach the world outside the repository. */
export interface OutsideOptions {
  offline: boolean;
  /** Private hosts that receipts may come from, as `host` or `host:port`. */
  allowHosts: string[];
  /** For proxies and for the operator's package registries. */
  env: NodeJS.ProcessEnv;
  github: {
    token?: string;
    apiUrl: string;
    serverUrl: string;
    /** `owner/name` of the repository under review, where known. */
    repository?: string;
    /** The report will be published, so nothing private from another repository may enter it. */
    published?: boolean;
  };
  progress: (message: string) => void;
  /** For one request, with its redirects and retries. Ten seconds unless given. */
  timeoutMs?: number;
}

/** What can be asked about the world. Whatever a plan or a server says, the answer is a look-up with its receipt. */
export interface Sources {
  page(url: string): Promise<Lookup<Page>>;
  /** `wanted` is a version, range or tag in the registry's own notation. */
  package(registry: RegistryName, name: string, wanted?: string): Promise<Lookup<Package>>;
  paper(catalogue: CatalogueName, id: string): Promise<Lookup<Paper>>;
  github(target: GitHubTarget): Promise<Lookup<GitHubItem>>;
}

/** The live sources of one run. Each address is fetched once, however many plans ask for it. */
export interface Outside {
  readonly offline: boolean;
  readonly github: Pick<OutsideOptions["github"], "serverUrl" | "repository">;
  /** Whether the operator lets receipts come from this address although it may be private. */
  allows(url: URL): boolean;
  /**
   * The sources, under one plan's limit on look-ups. Callers that pass the same object share the limit. Whoever asks
   * about packages must pass `isPrivate`, the test of the settings' `privatePackages`.
   */
  forPlan(plan: object, isPrivate?: (name: string) => boolean): Sources;
  /** Releases open connections. */
  close(): Promise<void>;
}

export function createOutside(options: OutsideOptions): Outside {
  const { offline, allowHosts, github, progress } = options;
  const askedBy = new WeakMap<object, Set<string>>();
  const tally = { started: 0, finished: 0 };
  let live: Promise<LiveSources> | undefined;

  async function lookUp<T>(plan: object, what: string, ask: (sources: LiveSources) => Promise<Lookup<T>>) {
    if (offline) return { ...notAsked(what, "the run is offline"), offline };
    const asked = askedBy.get(plan) ?? new Set();
    if (asked.size === MAX_LOOKUPS && !asked.has(what)) {
      return { ...notAsked(what, `the plan needs more than ${MAX_LOOKUPS} look-ups`), leftOver: true };
    }
    askedBy.set(plan, asked.add(what));
    live ??= import("./live-sources.js").then((module) => module.openSources(options));
    tally.started++;
    const lookup = await ask(await live);
    progress(`Fetching receipts: ${++tally.finished} of ${tally.started}`);
    return lookup;
  }

  return {
    offline,
    github: { serverUrl: github.serverUrl, repository: github.repository },
    allows: (url) => isAllowedHost(url, allowHosts),
    forPlan: (plan, isPrivate = () => false) => ({
      page: async (url) =>
        /^https?:/i.test(url) && URL.canParse(url)
          ? lookUp(plan, url.replace(/#.*/s, ""), (sources) => sources.page(url))
          : notAsked(url, "it is not an http or https address"),
      async package(registry, name, wanted) {
        const secret = spellingsOf(name).some((spelling) => isPrivate(spelling));
        const what = `${name} on ${registry}`;
        const lookup = await lookUp(plan, what, (sources) => sources.package(registry, name, wanted, secret));
        return secret ? { ...lookup, private: true } : lookup;
      },
      paper: (catalogue, id) => lookUp(plan, `${catalogue}:${id}`, (sources) => sources.paper(catalogue, id)),
      github: (target) => lookUp(plan, nameOf(target), (sources) => sources.github(target)),
    }),
    // A connection that could not be made has been reported to whoever asked for it.
    close: async () => (await live?.catch(() => undefined))?.close(),
  };
}

/** Python and Cargo take `Acme_Cart` for `acme-cart`, and a Go package is as private as the module that holds it. */
function spellingsOf(name: string): string[] {
  const parents = name.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
  return [...parents, ...["-", "_"].map((separator) => name.toLowerCase().replace(/[-_.]+/g, separator))];
}

function nameOf(target: GitHubTarget): string {
  if (target.type === "issue") return `${target.repository}#${target.number}`;
  if (target.type === "revision") return `${target.repository}@${target.revision}`;
  return target.type === "file" ? `${target.repository}/blob/${target.location}` : target.repository;
}
