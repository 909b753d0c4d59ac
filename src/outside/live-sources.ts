import { memoize } from "../core/collections.js";
import { readGitHub } from "./github-reads.js";
import { Http } from "./http/client.js";
import type { OutsideOptions, Sources } from "./outside.js";
import { fetchPage } from "./pages.js";
import { CATALOGUES, type CatalogueName } from "./papers/index.js";
import { REGISTRIES, type RegistryName } from "./registries/index.js";
import type { FindPackage } from "./registries/registry.js";

export interface LiveSources extends Omit<Sources, "package"> {
  package(registry: RegistryName, ...request: Parameters<FindPackage>): ReturnType<FindPackage>;
  close(): Promise<void>;
}

/** Every source, over one HTTP client. Import this lazily: it brings the HTTP and HTML libraries with it. */
export function openSources(options: OutsideOptions): LiveSources {
  const http = new Http(options);
  const registry = memoize((name: RegistryName) => REGISTRIES[name].connect(http, options.env));
  const catalogue = memoize((name: CatalogueName) => CATALOGUES[name].connect(http, options.env));
  return {
    page: (url) => fetchPage(http, url),
    package: async (from, ...request) => (await registry(from))(...request),
    paper: async (from, id) => (await catalogue(from))(id),
    github: (target) => readGitHub(http, options.github, target),
    close: () => http.close(),
  };
}
