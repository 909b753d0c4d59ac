// A stateful stand-in for GitHub on loopback, laid out like GitHub Enterprise. Plain JavaScript, for benchmarks too.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { matchRequest } from "./contract.js";
import { APP_TOKEN, operations, Refusal } from "./operations.js";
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
 * `calls` lists the API's operations as they were asked for, and `violations` the requests that broke its contract.
 * `intercept(id)` runs before each call, git's included. It may wait, change the world, or give a fault.
 */
export async function startGitHub(dir, files) {
  const github = Object.assign(new World(dir, files), { calls: [], violations: [], intercept: (_id) => undefined });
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
  const url = new URL(request.url, github.url);
  const raw = await buffer(request);
  const send = (status, data, headers = {}) =>
    void response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(data));
  const caller = callerOf(request.headers);
  if (!caller) return send(401, { message: "Bad credentials" });

  const isGit = url.pathname.startsWith(`/${OWNER}/${REPO}.git/`);
  const query = Object.fromEntries(url.searchParams);
  const body = isGit || raw.length === 0 ? undefined : JSON.parse(raw);
  const { id, params, violation } =
    (isGit && { id: "git" }) ||
    (url.pathname === "/api/graphql" && { id: "graphql" }) ||
    matchRequest(request.method, url.pathname.replace(/^\/api\/v3/, ""), query, body);
  if (violation) {
    github.violations.push(violation);
    return send(422, { message: violation });
  }
  if (!isGit) github.calls.push(id);

  const fault = await github.intercept(id);
  if (FAILURES[fault]) return send(...FAILURES[fault]);
  if (fault === "dropped" || (fault === "lost" && !operations[id])) return void response.destroy();
  if (isGit) return github.git.serve(request, raw, response);
  if (id === "graphql") return send(200, { data: { viewer: { login: caller.login } } });
  if (Boolean(caller.isApp) !== url.pathname.startsWith("/api/v3/app"))
    return send(401, { message: "Bad credentials" });
  if (request.method !== "GET" && !caller.writes) return send(...FAILURES[403]);
  if (params.repo && `${params.owner}/${params.repo}` !== `${OWNER}/${REPO}`)
    return send(404, { message: "Not Found" });

  try {
    const data = await operations[id](github, { params, query, body, login: caller.login });
    if (fault === "lost") response.destroy();
    else if (Array.isArray(data)) send(200, ...pageOf(data, url));
    else send(data === undefined ? 204 : request.method === "POST" ? 201 : 200, data);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    send(error.status, { message: error.message });
  }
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
