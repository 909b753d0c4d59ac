import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";

// src/github/failures.ts
var DEFAULT_RATE_PAUSE_MS = 6e4;
var asFailure = (error) => typeof error === "object" && error ? error : {};
var statusOf = (error) => asFailure(error).status;
function rateLimitPause(error) {
  const { status, response } = asFailure(error);
  if (status !== 403 && status !== 429) return void 0;
  const headers = response?.headers ?? {};
  if (headers["retry-after"] !== void 0) return Number(headers["retry-after"]) * 1e3 || 0;
  if (String(headers["x-ratelimit-remaining"]) === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1e3 - Date.now()) || 0;
  }
  return status === 429 || /rate limit/i.test(describeError(error)) ? DEFAULT_RATE_PAUSE_MS : void 0;
}
var isDenied = (error) => statusOf(error) === 401 || statusOf(error) === 403 && rateLimitPause(error) === void 0;
function explain(error) {
  if (error instanceof CouldNotRun) return error.message;
  const { status, request, response } = asFailure(error);
  const message = describeError(error).replace(/ - https?:\/\/\S+$/, "").replace(/\.$/, "");
  if (!request) return `${message}.`;
  const call = `${request.method} ${request.url.replace(/^https?:\/\/[^/]+|\?.*$/g, "")}`;
  if (!response) return `GitHub could not be reached for ${call} (${message}).`;
  if (rateLimitPause(error) !== void 0) return `GitHub's rate limit stopped ${call}. Wait for it to reset.`;
  const remedy = isDenied(error) ? " Check the token and its permissions." : "";
  return `GitHub answered ${status} to ${call} (${message}).${remedy}`;
}

export {
  statusOf,
  rateLimitPause,
  isDenied,
  explain
};
