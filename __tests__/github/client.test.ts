import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { Octokit } from "@octokit/rest";
import nock from "nock";
import { withRetries } from "../../src/github/client.js";
import { explain, isDenied, rateLimitPause } from "../../src/github/failures.js";

const API = "https://github.example";
const repo = { owner: "acme", repo: "shop" };
const quiet = { debug() {}, info() {}, warn() {}, error() {} };
const { rest } = withRetries(new Octokit({ baseUrl: API, log: quiet }));
const comment = () => rest.issues.createComment({ ...repo, issue_number: 1, body: "text" });

beforeAll(() => nock.disableNetConnect());
afterEach(() => expect(nock.pendingMocks()).toEqual([]));
afterAll(() => nock.restore());

test("a read is tried three times, and then the failure names the call", async () => {
  nock(API).get("/repos/acme/shop").times(3).reply(502, { message: "Bad Gateway" });
  expect(await rest.repos.get(repo).catch(explain)).toBe("GitHub answered 502 to GET /repos/acme/shop (Bad Gateway).");
});

test("a comment is sent again after a rate limit, but never after a 500, which may have posted it", async () => {
  const path = "/repos/acme/shop/issues/1/comments";
  nock(API).post(path).reply(429, {}, { "retry-after": "0" }).post(path).reply(500, { message: "Server Error" });
  expect(await comment().catch(explain)).toContain("(Server Error)");
});

test("a rate limit that lasts is handed to the caller with its length, and is not taken for a refusal", async () => {
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + 3600) };
  nock(API).get("/repos/acme/shop").reply(403, { message: "API rate limit exceeded" }, headers);
  const error = await rest.repos.get(repo).catch((thrown) => thrown);
  expect(rateLimitPause(error)).toBeGreaterThan(3_000_000);
  expect([isDenied(error), explain(error)]).toEqual([false, expect.stringContaining("GitHub's rate limit")]);
});
