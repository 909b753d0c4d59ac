import { CouldNotRun, describeError } from "../core/errors.js";

interface RequestFailure {
  status?: number;
  /** Stands for the rate limit of an error that was raised on another thread. */
  retryAfterMs?: number;
  request?: { method: string; url: string };
  response?: { headers: Record<string, string | number | undefined> };
}

/** GitHub asks for a minute's pause when a rate limit names no time. */
const DEFAULT_RATE_PAUSE_MS = 60_000;

const ROUTE = /^\w+:\/\/[^/]*(.*?)(\/(?:repos|app|installation|graphql)\b[^?]*)/;

const asFailure = (error: unknown): RequestFailure => (typeof error === "object" && error ? error : {});

export const statusOf = (error: unknown): number | undefined => asFailure(error).status;

/** For a deletion, which another run may have made first. */
export function unlessGone(error: unknown): void {
  if (statusOf(error) !== 404) throw error;
}

/** How long GitHub asks us to wait, if the error is a rate limit. */
export function rateLimitPause(error: unknown): number | undefined {
  const { status, response, retryAfterMs } = asFailure(error);
  if (status !== 403 && status !== 429) return retryAfterMs;
  const headers = response?.headers ?? {};
  if (headers["retry-after"] !== undefined) return Number(headers["retry-after"]) * 1000 || 0;
  if (String(headers["x-ratelimit-remaining"]) === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - Date.now()) || 0;
  }
  return status === 429 || /rate limit/i.test(describeError(error)) ? DEFAULT_RATE_PAUSE_MS : undefined;
}

/** The token may not do this, so asking again is pointless. */
export const isDenied = (error: unknown): boolean =>
  statusOf(error) === 401 || (statusOf(error) === 403 && rateLimitPause(error) === undefined);

/** GitHub is down or busy, so asking again later will help. */
export const isOutage = (error: unknown): boolean =>
  (statusOf(error) ?? 0) >= 500 || rateLimitPause(error) !== undefined;

/** Cuts each address in a tool's message down to its origin: the login, the path or the query may hold a token. */
export const originsOnly = (text: string): string =>
  text.replace(/(\w+:\/\/)(?:[^\s/]*@)?([^\s/?'"]*)[^\s'"]*/g, "$1$2");

/** Any failure as a sentence. A failed request is named, so that GitHub's trouble does not read as the author's. */
export function explain(error: unknown): string {
  if (error instanceof CouldNotRun) return error.message;
  const { status, request, response } = asFailure(error);
  const message = describeError(error)
    .replace(/ - https?:\/\/\S+$/, "")
    .replace(/\.$/, "");
  if (!request) return `${message}.`;
  // The operator's part of the path may hold a token, and a gateway's error may repeat it.
  const [, prefix = "", route = ""] = ROUTE.exec(request.url) ?? [];
  const cause = originsOnly(message).replaceAll(prefix, "");
  const call = `${request.method} ${route}`;
  if (!response) return `GitHub could not be reached for ${call} (${cause}).`;
  if (rateLimitPause(error) !== undefined) return `GitHub's rate limit stopped ${call}. Wait for it to reset.`;
  const remedy = isDenied(error) ? " Check the token and its permissions." : "";
  return `GitHub answered ${status} to ${call} (${cause}).${remedy}`;
}
