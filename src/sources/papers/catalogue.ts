import type { Http } from "../http/client.js";
import type { Lookup } from "../lookup.js";

export interface Paper {
  /** Absent when the catalogue knows the identifier but gives no title. */
  title?: string;
}

/** Called once a run, when its first paper is looked up. */
export type Catalogue = (http: Http, env: NodeJS.ProcessEnv) => (id: string) => Promise<Lookup<Paper>>;
