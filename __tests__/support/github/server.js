// A stateful stand-in for GitHub on loopback, laid out like GitHub Enterprise. Plain JavaScript, for benchmarks too.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { matchRequest } from "./contract.js";
import { APP_TOKEN, operations, Refusal } from "./operations.js";
import { createRepository } from "./repository.js";
import { OWNER, REPO, World } from "./world.js";

const TOKENS = {
  "write-token": { login: "github-actions[bot]", writes: true },
  "read-token": { login: "github-actions[bot]", writes: false },
  "personal-token": { login: "maintainer", writes: true },
  [APP_TOKEN]: { login: "plan-critic[bot]", writes: true },
};

/** The ways in which a call can fail. `lost` carries the call out, and then drops the connection. */
export const FAULTS = ["500", "rate", "422", "dropped", "lost"];

const FAILURES = {
  500: [500, { message: "Server Error" }],
  422: [422, { message: "Validation Failed" }],
  403: [403, { message: "Resource not accessible by integration" }],
  rate: [403, { message: "You have exceeded a secondary rate limit" }, { "retry-after": "0" }],
};

/**
 * `calls` lists the API's operations as they were asked for, and `billed` those that cost some of the rate limit.
 * `violations` are the requests that broke its contract.
 * `intercept(id)` runs before each call, git's included. It may wait, change the world, or give a fault.
 */
export const createGitHub = (git, files) =>
  Object.assign(new World(git, files), { calls: [], billed: [], violations: [], intercept: (_id) => undefined });

export async function startGitHub(dir, files, { hash = "sha1" } = {}) {
  const github = createGitHub(createRepository(dir, hash), files);
  const server = createServer((request, response) =>
    respond(github, request, response).catch((error) => {
      if (error.code !== "ECONNRESET") github.violations.push(error.stack);
      response.destroy();
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  github.url = `http://127.0.0.1:${server.address().port}`;
  github.env = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: `${github.url}/api/v3` };
  github.close = () => {
    server.closeAllConnections();
    return once(server.close(), "close");
  };
  return github;
}

function callerOf({ authorization = "" }) {
  const [scheme, secret = ""] = authorization.split(" ");
  if (secret.split(".").length === 3) return { isApp: true, writes: true };
  return TOKENS[scheme === "basic" ? Buffer.from(secret, "base64").toString().replace("x-access-token:", "") : secret];
}

async function respond(github, request, response) {
  const raw = await buffer(request);
  const reply = await answer(github, request, raw);
  if (reply === "dropped") return void response.destroy();
  if (reply === "git") return github.git.serve(request, raw, response);
  const [status, data, headers] = reply;
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(data));
}

/** The status, data and headers for a request, whatever carried it. */
export async function answer(github, { method, url: address, headers }, raw, intercept = github.intercept) {
  const url = new URL(address, github.url);
  const caller = callerOf(headers);
  if (!caller) return [401, { message: "Bad credentials" }];

  const isGit = url.pathname.startsWith(`/${OWNER}/${REPO}.git/`);
  const query = Object.fromEntries(url.searchParams);
  const body = isGit || !raw?.length ? undefined : JSON.parse(raw);
  const { id, params, violation } =
    (isGit && { id: "git" }) ||
    (url.pathname === "/api/graphql" && { id: "graphql" }) ||
    matchRequest(method, url.pathname.replace(/^\/api\/v3/, ""), query, body);
  if (violation) {
    github.violations.push(violation);
    return [422, { message: violation }];
  }
  if (!isGit) github.calls.push(id);

  const fault = await intercept(id);
  if (FAILURES[fault]) return FAILURES[fault];
  if (fault === "dropped" || (fault === "lost" && !operations[id])) return "dropped";
  if (isGit) return "git";
  if (id === "graphql") return [200, { data: graphql(github, body, caller.login) }];
  if (Boolean(caller.isApp) !== url.pathname.startsWith("/api/v3/app")) return [401, { message: "Bad credentials" }];
  if (method !== "GET" && !caller.writes) return FAILURES[403];
  if (params.repo && `${params.owner}/${params.repo}` !== `${OWNER}/${REPO}` && id !== "repos/get-content")
    return [404, { message: "Not Found" }];

  github.billed.push(id);
  try {
    const whole = await operations[id](github, { params, query, body, login: caller.login });
    if (fault === "lost") return "dropped";
    if (method !== "GET") return [whole === undefined ? 204 : method === "POST" ? 201 : 200, whole];
    const [data, links] = Array.isArray(whole) ? pageOf(whole, url) : [whole, {}];
    const etag = `"${createHash("sha1").update(JSON.stringify(data)).digest("hex")}"`;
    if (headers["if-none-match"] !== etag) return [200, data, { ...links, etag }];
    github.billed.splice(github.billed.lastIndexOf(id), 1);
    return [304];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error.status, { message: error.message }];
  }
}

function graphql({ comments }, { variables }, login) {
  if (!variables?.ids) return { viewer: { login } };
  const found = variables.ids.map((id) => comments.find(({ node_id }) => node_id === id));
  return {
    nodes: found.map((comment) => (comment ? { id: comment.node_id, lastEditedAt: comment.edited ?? null } : null)),
  };
}

function pageOf(items, url) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const page = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", page + 1);
  return [
    items.slice((page - 1) * size, page * size),
    page * size < items.length ? { link: `<${url}>; rel="next"` } : {},
  ];
}
