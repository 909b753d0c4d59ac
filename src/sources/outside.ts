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
}

/** The live sources of one run. */
export interface Outside {
  readonly offline: boolean;
  /** Releases open connections. */
  close(): Promise<void>;
}

export function createOutside({ offline }: OutsideOptions): Outside {
  return { offline, close: async () => {} };
}
