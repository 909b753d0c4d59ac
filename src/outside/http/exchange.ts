import { type Answer, absent, found, unavailable } from "../../core/answer.js";
import { describeError } from "../../core/errors.js";
import { VERSION } from "../../core/version.js";
import { ACCEPT_ENCODING, decodeBody, readBytes } from "./body.js";
import { type Format, MEGABYTE } from "./format.js";
import { PRIVATE_ADDRESS } from "./guard.js";
import type { Transport } from "./transport.js";

const MAX_BYTES = 2 * MEGABYTE;
const REDIRECTS = [301, 302, 303, 307, 308];
const USER_AGENT = `plan-critic/${VERSION} (fact-checks the links and packages in implementation plans)`;

export interface Request<T> {
  url: URL;
  format: Format<T>;
  trusted: boolean;
  authorization?: string;
}

/** What came of one request. */
export interface Reply<T> {
  answer: Answer<T>;
  fetchedAt: string;
  status?: number;
  location?: string;
  outage?: boolean;
  timedOut?: boolean;
  /** Set when asking again may help: how long the server wants us to wait, or 0 if it does not say. */
  retryAfterMs?: number;
}

type Outcome<T> = Omit<Reply<T>, "fetchedAt">;

/** Sends one request and reads its answer. It never throws, and never takes longer than it is given. */
export async function exchange<T>(transport: Transport, request: Request<T>, timeoutMs: number): Promise<Reply<T>> {
  const fetchedAt = new Date().toISOString();
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  // An abort does not interrupt a name look-up or a handshake, so the time limit is raced as well.
  const timeout = new Promise<Outcome<T>>((resolve) => {
    const answer = unavailable(`${request.url.host} did not answer in time`);
    timer = setTimeout(resolve, timeoutMs, { answer, outage: true, timedOut: true });
  });
  const sent = send(transport, request, controller.signal).catch((error) => failure(request.url, error));
  const outcome = await Promise.race([sent, timeout]);
  clearTimeout(timer);
  controller.abort();
  return { ...outcome, fetchedAt };
}

async function send<T>(transport: Transport, request: Request<T>, signal: AbortSignal): Promise<Outcome<T>> {
  const { url, format, trusted, authorization } = request;
  const headers = { accept: format.accept, "accept-encoding": ACCEPT_ENCODING, "user-agent": USER_AGENT };
  const response = await transport.send(url, {
    headers: authorization ? { ...headers, authorization } : headers,
    signal,
    trusted,
  });
  // A body that is left unread is aborted afterwards, which it reports as an error.
  response.body.on("error", () => {});
  const { statusCode: status } = response;
  const header = (name: string) => [response.headers[name]].flat()[0] ?? "";
  const type = header("content-type").toLowerCase();
  const maxBytes = format.maxBytes ?? MAX_BYTES;
  const readText = async () => {
    const bytes = await readBytes(response.body, header("content-encoding"), maxBytes);
    return bytes && decodeBody(bytes, type);
  };

  if (status === 200) {
    const text = format.skips?.(type) ? "" : await readText();
    if (text === undefined) return { status, answer: unavailable(`the answer is over ${maxBytes / MEGABYTE} MB`) };
    try {
      return { status, answer: found(format.parse(text, type)) };
    } catch {
      return { status, answer: unavailable(`${url.host} sent an answer that could not be read`), outage: true };
    }
  }

  const answer = unavailable(`${url.host} answered ${status}`);
  if (REDIRECTS.includes(status)) return { status, answer, location: header("location") || undefined };
  const retryAfterMs = parseRetryAfter(header("retry-after"));
  if (status === 429 || status === 408 || status >= 500 || (status === 403 && retryAfterMs > 0)) {
    return { status, answer, outage: true, retryAfterMs };
  }
  const isAbsent = format.isAbsent?.(status, (await readText()) ?? "") ?? (status === 404 || status === 410);
  return { status, answer: isAbsent ? absent : answer };
}

/** Seconds, or a date. */
function parseRetryAfter(value: string): number {
  const wait = /^\d+$/.test(value.trim()) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Math.max(wait || 0, 0);
}

function failure({ host }: URL, error: NodeJS.ErrnoException): Outcome<never> {
  if (error.code === PRIVATE_ADDRESS) {
    const remedy = "the operator can allow it with allow-hosts or PLAN_CRITIC_ALLOW_HOSTS";
    return { answer: unavailable(`${host} is a private address (${remedy})`) };
  }
  const answer = unavailable(`the request to ${host} failed (${error.code ?? describeError(error)})`);
  const dropped = error.code === "ECONNRESET" || error.code === "UND_ERR_SOCKET";
  return { answer, outage: true, retryAfterMs: dropped ? 0 : undefined };
}
