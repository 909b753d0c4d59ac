import { createServer } from "node:http";
import { afterEach } from "@jest/globals";
import { createOutside } from "../../src/outside/outside.js";

const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

/** Closes something when the test ends. */
export function closeLater(thing) {
  cleanups.push(() => thing.close());
  return thing;
}

export const reply =
  (status, body: string | Buffer = "", headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);
export const json = (value, status = 200) =>
  reply(status, JSON.stringify(value), { "content-type": "application/json" });
export const html = (body) => reply(200, body, { "content-type": "text/html; charset=utf-8" });
export const redirect = (location) => reply(302, "", { location });
export const hang = () => {};

/** Answers with each handler in turn, and then keeps to the last. */
export const inTurn =
  (...handlers) =>
  (request, response) =>
    (handlers.length > 1 ? handlers.shift() : handlers[0])(request, response);

/** A loopback server for one test. A route is a path, with or without its query; "*" takes the rest, else 404. */
export async function serve(routes = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    (routes[request.url] ?? routes[request.url.split("?")[0]] ?? routes["*"] ?? reply(404))(request, response);
  });
  // As a proxy, it notes a tunnel and refuses it.
  server.on("connect", ({ url, headers }, socket) => {
    requests.push({ url, headers });
    socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  cleanups.push(() => server.close().closeAllConnections());
  const { port } = server.address();
  return {
    port,
    host: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    requests,
    paths: () => requests.map(({ url }) => url),
  };
}

/** The live sources with every service pointed at one stand-in, so that no test can reach a real one. */
export function outsideAt(server, { env = {}, github = {}, ...options } = {}) {
  const { url, host } = server;
  return closeLater(
    createOutside({
      offline: false,
      allowHosts: [host],
      progress: () => {},
      env: {
        npm_config_registry: `${url}/npm/`,
        PIP_INDEX_URL: `${url}/simple/`,
        GOPROXY: `${url}/go,direct`,
        PLAN_CRITIC_CRATES_URL: `${url}/crates`,
        PLAN_CRITIC_ARXIV_URL: `${url}/arxiv`,
        PLAN_CRITIC_DOI_URL: `${url}/doi`,
        PLAN_CRITIC_CROSSREF_URL: `${url}/crossref`,
        ...env,
      },
      github: { apiUrl: `${url}/api`, serverUrl: "https://github.com", ...github },
      ...options,
    }),
  );
}

export const sourcesAt = (server, options?) => outsideAt(server, options).forPlan({});

/** An npm package's document. The last version is the latest; `deprecated` maps a version to its message. */
export const packument = (versions, deprecated = {}) =>
  json({
    "dist-tags": { latest: versions.at(-1) },
    versions: Object.fromEntries(versions.map((version) => [version, { deprecated: deprecated[version] }])),
  });

export const pythonProject = (...filenames) => json({ files: filenames.map((filename) => ({ filename })) });

export const crateIndex = (...entries) => reply(200, `${entries.map((entry) => JSON.stringify(entry)).join("\n")}\n`);

export function arxivFeed(titles = {}) {
  const entries = Object.entries(titles).map(
    ([id, title]) => `<entry><id>http://arxiv.org/abs/${id}v2</id><title>${title}</title></entry>`,
  );
  return reply(200, `<feed xmlns="http://www.w3.org/2005/Atom"><title>Query</title>${entries.join("")}</feed>`);
}
