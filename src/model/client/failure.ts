import { APIConnectionError, APIError } from "openai";
import { describeError } from "../../core/errors.js";
import { shorten } from "../../core/text.js";

const NO_QUOTA = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_exceeded/;
const TOO_LONG = /context.{0,12}(?:length|size|window)|too many tokens/i;
const LONGEST_WAIT_MS = 60_000;
const FIRST_WAIT_MS = 500;

const lacksQuota = ({ status, type, code }: APIError) => status === 402 || NO_QUOTA.test(`${type} ${code}`);

/** Gemini answers a bad key with 400. */
const refusesKey = ({ status, message }: APIError) =>
  status === 401 || status === 403 || (status === 400 && /\bAPI[ _]key\b/i.test(message));

export const isBadRequest = (error: unknown): boolean =>
  error instanceof APIError && (error.status === 400 || error.status === 422) && !refusesKey(error);

/** How long to wait before another attempt, or nothing when another would end the same way. */
export function retryDelay(error: unknown, attempt: number): number | undefined {
  if (!(error instanceof APIError) || lacksQuota(error)) return undefined;
  const { status = 0, headers } = error;
  if (!(error instanceof APIConnectionError) && status < 500 && ![408, 409, 429].includes(status)) return undefined;
  const asked = Number(headers?.get("retry-after") ?? Number.NaN) * 1000;
  if (asked > LONGEST_WAIT_MS) return undefined;
  return asked >= 0 ? asked : FIRST_WAIT_MS * 2 ** attempt;
}

/** A failed request as its cause and remedy. `scrub` takes the key out of what the server said, before it is cut. */
export function explainFailure(error: unknown, model: string, host: string, scrub: (text: string) => string): string {
  const said = shorten(scrub(describeError(rootCause(error))), 200);
  const server = `The model's server at ${host}`;
  if (error instanceof APIConnectionError) {
    return `${server} could not be reached (${said}). Check OPENAI_BASE_URL, and that the server is running.`;
  }
  if (!(error instanceof APIError)) {
    return `${server} did not answer as a Chat Completions server does (${said}). Check OPENAI_BASE_URL.`;
  }
  if (lacksQuota(error)) return `${server} says that the account has no quota left. Add credit, or use another key.`;
  // Servers echo parts of a key that they refuse, so their words are left out.
  if (refusesKey(error)) {
    return `${server} refused the key (${error.status}). Set OPENAI_API_KEY to a key that may use ${model}.`;
  }
  if (error.status === 404) return `${server} does not know ${model} (${said}). Check the name and OPENAI_BASE_URL.`;
  if (TOO_LONG.test(said)) {
    return `The request did not fit the context of ${model} (${said}). Lower model.contextTokens in the settings.`;
  }
  if (isBadRequest(error)) {
    return `${server} refused the request (${said}). Use a model that supports JSON Schema answers.`;
  }
  return `${server} is busy or failing (${said}). Run the review again later.`;
}

function rootCause(error: unknown): unknown {
  const cause = (error as { cause?: unknown } | undefined)?.cause;
  return cause && describeError(cause) !== "" ? rootCause(cause) : error;
}
