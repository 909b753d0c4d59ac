import { setTimeout as sleep } from "node:timers/promises";
import type { Octokit } from "@octokit/rest";
import { isDenied, rateLimitPause, statusOf } from "./failures.js";

/** What the clients of the Action, the App and the command line have in common. */
export type Client = Pick<Octokit, "rest" | "paginate" | "graphql" | "hook" | "request">;

type Answer = Awaited<ReturnType<Client["request"]>>;

export const PAGE_SIZE = 100;

const ATTEMPTS = 3;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
const REQUEST_TIMEOUT_MS = 30_000;

/** POSTs that do no harm twice. Any other may have been carried out although its answer was lost. */
const REPEATABLE_POST = /\/(graphql|reactions|statuses\/[^/]+)$/;

export const pauseBefore = (attempt: number): Promise<void> => sleep(FIRST_PAUSE_MS * attempt ** 2);

/** For a step that is safe to repeat and too important to lose to any one failure, whatever GitHub calls it. */
export async function tryTwice<T>(step: () => Promise<T>, isFinal = isDenied): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (isFinal(error)) throw error;
    await pauseBefore(1);
    return step();
  }
}

/**
 * Adds conditional reads, a timeout and bounded retries.
 * Octokit's retry plugin is not used: it repeats POSTs, and so comments.
 */
export function withRetries<T extends Client>(client: T): T {
  readConditionally(client);
  client.hook.wrap("request", async (request, options) => {
    const repeatable = options.method !== "POST" || REPEATABLE_POST.test(options.url);
    for (let attempt = 1; ; attempt++) {
      try {
        // Inner hooks are bound to this object, so it is changed in place.
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
        return await request(options);
      } catch (error) {
        if (attempt === ATTEMPTS) throw error;
        const pause = rateLimitPause(error);
        if (pause !== undefined && pause <= LONGEST_PAUSE_MS) await sleep(pause);
        else if (repeatable && (statusOf(error) ?? 500) >= 500) await pauseBefore(attempt);
        else throw error;
      }
    }
  });
  return client;
}

/** A review reads its inputs several times, and GitHub's rate limit does not count an answer of "not modified". */
function readConditionally(client: Client): void {
  const answers = new Map<string, Answer>();
  client.hook.wrap("request", async (request, options) => {
    if (options.method !== "GET") return request(options);
    const { url } = client.request.endpoint(options);
    const earlier = answers.get(url);
    if (earlier) options.headers = { ...options.headers, "if-none-match": earlier.headers.etag };
    try {
      const answer = await request(options);
      // A last page that is full stays the same when another appears behind it.
      const mayGrow = answer.data?.length === PAGE_SIZE && !answer.headers.link?.includes('rel="next"');
      if (answer.headers.etag && !mayGrow) answers.set(url, structuredClone(answer));
      return answer;
    } catch (error) {
      if (earlier && statusOf(error) === 304) return structuredClone(earlier);
      throw error;
    }
  });
}

/** The account that a token writes as. Unlike `GET /user`, this answers for a workflow's token too. */
export function viewerLogin(client: Client): () => Promise<string> {
  let login: string | undefined;
  return async () => {
    login ??= (await client.graphql<{ viewer: { login: string } }>("{ viewer { login } }")).viewer.login;
    return login;
  };
}
