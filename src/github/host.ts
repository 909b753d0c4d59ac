import type { Operator } from "../config/operator.js";
import type { Progress } from "../core/time-limit.js";
import type { Site } from "../report/markdown-finding.js";
import type { Client } from "./client.js";

/** One repository, as the Action, the App or the command line reaches it. */
export interface Host {
  api: Client;
  repo: { owner: string; repo: string };
  operator: Operator;
  /** For git and for receipts. Asked for at each use, since an App's token expires. */
  token(): Promise<string | undefined>;
  /** The account that our comments appear under. */
  login(): Promise<string>;
  /** Whether the caller will run the work again after this error. If so it is thrown, not reported. */
  willRetry?(error: unknown): boolean;
  /** A mistake in the operator's inputs. Each review fails with it, so that the check gives the cause. */
  inputError?: Error;
  /** The folder for temporary clones, if not the system's. */
  scratch?: string;
  /** Signs the stored memory, where there is a secret that the repository's writers do not have. */
  memoryKey?: string;
  progress: Progress;
  warn(message: string): void;
}

export const fullName = ({ repo }: Host): string => `${repo.owner}/${repo.repo}`;

export const repositoryUrl = (host: Host): string =>
  `${host.operator.github.serverUrl.replace(/\/$/, "")}/${fullName(host)}`;

export const siteAt = (host: Host, commit: string): Site => ({ url: repositoryUrl(host), commit });
