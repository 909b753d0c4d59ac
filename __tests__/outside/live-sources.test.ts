import { describe, expect, test } from "@jest/globals";
import { CATALOGUES } from "../../src/outside/papers/index.js";
import { REGISTRIES } from "../../src/outside/registries/index.js";
import {
  arxivFeed,
  crateIndex,
  hang,
  html,
  json,
  packument,
  pythonProject,
  reply,
  serve,
  sourcesAt,
} from "../support/web.js";

const repository = { "/api/repos/acme/cart": json({ private: false }) };
const github = (target) => (sources) => sources.github({ repository: "acme/cart", ...target });

const SOURCES = {
  page: {
    ask: (sources, url) => sources.page(`${url}/guide`),
    found: html("<p>Guide</p>"),
    malformed: reply(200, "not gzip", { "content-encoding": "gzip" }),
  },
  npm: { ask: (sources) => sources.package("npm", "cart"), found: packument(["1.0.0"]) },
  pypi: { ask: (sources) => sources.package("pypi", "cart"), found: pythonProject("cart-1.0.tar.gz") },
  crates: { ask: (sources) => sources.package("crates", "cart"), found: crateIndex({ vers: "1.0.0" }) },
  go: { ask: (sources) => sources.package("go", "github.com/acme/cart"), found: reply(200, "v1.0.0\n") },
  arxiv: {
    ask: (sources) => sources.paper("arxiv", "2101.00001"),
    found: arxivFeed({ "2101.00001": "Carts" }),
    absent: arxivFeed(),
  },
  doi: {
    ask: (sources) => sources.paper("doi", "10.1234/cart"),
    found: json({ responseCode: 1 }),
    absent: json({ responseCode: 100 }, 404),
  },
  issue: { ask: github({ type: "issue", number: 1 }), found: json({ title: "Carts", state: "open" }) },
  revision: {
    ask: github({ type: "revision", revision: "v1" }),
    found: json({ sha: "abc1234" }),
    absent: json({ message: "No commit found for SHA: v1" }, 422),
  },
  file: { ask: github({ type: "file", location: "main/cart.ts" }), found: json({ type: "file" }) },
};

test("every registry and catalogue is put through these answers", () => {
  expect(Object.keys(SOURCES)).toEqual(expect.arrayContaining(Object.keys({ ...REGISTRIES, ...CATALOGUES })));
});

describe.each(Object.entries(SOURCES))("%s", (_name, source) => {
  async function lookUp(handler, options?) {
    const server = await serve({ ...repository, "*": handler });
    return source.ask(sourcesAt(server, options), server.url);
  }

  test("is found, with a whole receipt", async () => {
    expect(await lookUp(source.found)).toMatchObject({
      outcome: "found",
      receipt: {
        url: expect.stringMatching(/^http:\/\/127\.0\.0\.1/),
        status: 200,
        fetchedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
        excerpt: expect.stringMatching(/\w/),
      },
    });
  });

  test("is absent on the source's own word", async () => {
    expect(await lookUp(source.absent ?? reply(404))).toMatchObject({ outcome: "absent" });
  });

  test.each([401, 403, 429, 500, 503])("is unavailable on %i", async (status) => {
    const lookup = await lookUp(reply(status, "", { "retry-after": status > 403 ? "3600" : "" }));
    expect(lookup).toMatchObject({ outcome: "unavailable", receipt: { status } });
    expect(Boolean(lookup.outage)).toBe(status > 403);
  });

  test("is unavailable on a hang", async () => {
    const lookup = await lookUp(hang, { timeoutMs: 100 });
    expect(lookup).toMatchObject({ outcome: "unavailable", reason: expect.stringContaining("in time"), outage: true });
  });

  test.each([html("<h1>Welcome to the guest network</h1>"), json({ error: "none" }), reply(200, '{"versions": {')])(
    "is unavailable on malformed body %#",
    async (handler) => {
      expect(await lookUp(source.malformed ?? handler)).toMatchObject({ outcome: "unavailable" });
    },
  );
});
