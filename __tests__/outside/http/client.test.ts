import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "@jest/globals";
import { Http } from "../../../src/outside/http/client.js";
import { serviceAt } from "../../../src/outside/http/service.js";
import { closeLater, hang, inTurn, redirect, reply, serve } from "../../support/web.js";

const TEXT = { accept: "text/plain", parse: (text) => text };
const ok = reply(200, "ok");
const toLoopback = (_name, _options, callback) => callback(null, [{ address: "127.0.0.1", family: 4 }]);
const noSuchName = (_name, _options, callback) => callback(Object.assign(new Error("no name"), { code: "ENOTFOUND" }));
const client = (options = {}) => closeLater(new Http({ allowHosts: [], env: {}, resolve: toLoopback, ...options }));
const refused = { outcome: "unavailable", reason: expect.stringContaining("private address") };

async function open(routes, options = {}) {
  const server = await serve(routes);
  const http = client({ allowHosts: [server.host], ...options });
  return { server, get: (path) => http.get(`${server.url}${path}`, TEXT) };
}

describe("private addresses", () => {
  test.each(["127.0.0.1", "2130706433", "localhost", "docs.example.com"])("%s is never connected to", async (host) => {
    const server = await serve({ "*": ok });
    expect(await client().get(`http://${host}:${server.port}/`, TEXT)).toMatchObject(refused);
    expect(server.requests).toEqual([]);
  });

  test("an allowed name may be private", async () => {
    const { port } = await serve({ "*": ok });
    const http = client({ allowHosts: ["docs.example.com"] });
    expect(await http.get(`http://docs.example.com:${port}/`, TEXT)).toMatchObject({ value: "ok" });
  });

  test.each(["127.0.0.1", "docs.example.com"])("a redirect to %s is refused", async (host) => {
    const inner = await serve({ "*": ok });
    const { get } = await open({ "/": redirect(`http://${host}:${inner.port}/`) });
    expect(await get("/")).toMatchObject(refused);
    expect(inner.requests).toEqual([]);
  });

  test("the operator's registry is not open to a plan's links", async () => {
    const { url } = await serve({ "*": ok });
    const http = client();
    expect(await http.ask(serviceAt(url, "REGISTRY"), "cart", TEXT)).toMatchObject({ value: "ok" });
    expect(await http.get(`${url}/cart`, TEXT)).toMatchObject(refused);
  });
});

describe("credentials", () => {
  test("go to their own origin only, and into no receipt", async () => {
    const other = await serve({ "*": ok });
    const own = await serve({ "/a": redirect("/b"), "/b": redirect(`${other.url}/c?signature=secret`) });
    const service = serviceAt(`http://me:secret%21@${own.host}/`, "REGISTRY");
    const lookup = await client({ allowHosts: [other.host] }).ask(service, "a", TEXT);
    const basic = `Basic ${btoa("me:secret!")}`;
    expect([...own.requests, ...other.requests].map(({ headers }) => headers.authorization)).toEqual([
      basic,
      basic,
      undefined,
    ]);
    expect(JSON.stringify(lookup)).not.toContain("secret");
  });

  test("a setting that is no address is named, and not repeated", () => {
    expect(() => serviceAt("me:secret@host", "GOPROXY")).toThrow(/^GOPROXY is not an http or https address\. [^@]*$/);
  });
});

describe("limits", () => {
  test("five redirects are followed, and a sixth is not", async () => {
    const countDown = (request, response) => {
      const left = Number(request.url.slice(1));
      (left === 0 ? ok : redirect(`/${left - 1}`))(request, response);
    };
    const { get } = await open({ "*": countDown });
    expect(await get("/5")).toMatchObject({ value: "ok", receipt: { url: expect.stringMatching(/\/0$/) } });
    expect(await get("/6")).toMatchObject({ reason: "it redirects more than 5 times" });
  });

  test("a redirect loop ends, and so does a redirect to a file", async () => {
    const { get } = await open({ "/loop": redirect("/loop"), "/file": redirect("file:///notes.txt") });
    expect(await get("/loop")).toMatchObject({ outcome: "unavailable" });
    expect(await get("/file")).toMatchObject({ reason: expect.stringContaining("not a web address") });
  });

  test.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
    ["identity", Buffer.from],
  ])("the size of a %s body is its decompressed size", async (encoding, compress) => {
    const ofSize = (size) => reply(200, compress("a".repeat(size)), { "content-encoding": encoding });
    const { get } = await open({ "/fits": ofSize(2 ** 21), "/over": ofSize(2 ** 21 + 1) });
    expect((await get("/fits")).outcome).toBe("found");
    expect(await get("/over")).toMatchObject({ reason: "the answer is over 2 MB" });
  });

  test("a body that never ends runs out of time", async () => {
    const { get } = await open({ "/": (_request, response) => response.write("a") }, { timeoutMs: 100 });
    expect(await get("/")).toMatchObject({ reason: expect.stringContaining("in time") });
  });

  test("a name that does not resolve is unavailable", async () => {
    const lookup = await client({ resolve: noSuchName }).get("http://docs.example.com/", TEXT);
    expect(lookup).toMatchObject({ outcome: "unavailable", reason: expect.stringContaining("ENOTFOUND") });
  });
});

describe("manners", () => {
  test("an address is fetched once, through fragments and redirects too", async () => {
    const { server, get } = await open({ "/old": redirect("/new"), "/new": ok });
    await Promise.all([get("/new#a"), get("/new#b"), get("/old")]);
    expect(server.paths().sort()).toEqual(["/new", "/old"]);
    expect(server.requests[0].headers["user-agent"]).toMatch(/^plan-critic\/\d/);
  });

  test("a host gets four requests at a time", async () => {
    const waiting = [];
    let most = 0;
    const hold = (_request, response) => {
      most = Math.max(most, waiting.push(response));
      if (waiting.length === 4) setTimeout(() => waiting.splice(0).map((held) => held.end()), 20);
    };
    const { get } = await open({ "*": hold });
    await Promise.all(Array.from({ length: 12 }, (_, index) => get(`/${index}`)));
    expect(most).toBe(4);
  });

  test("a retry waits as long as Retry-After says", async () => {
    let readyAt: number;
    const limited = (request, response) => {
      readyAt ??= Date.now() + 1000;
      (Date.now() < readyAt ? reply(429, "", { "retry-after": "1" }) : ok)(request, response);
    };
    const { server, get } = await open({ "/": limited });
    expect(await get("/")).toMatchObject({ value: "ok" });
    expect(server.requests).toHaveLength(2);
  });

  test.each(["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])("Retry-After: %s leaves the host alone", async (wait) => {
    const { server, get } = await open({ "*": reply(429, "", { "retry-after": wait }) });
    expect(await get("/a")).toMatchObject({ outage: true, receipt: { status: 429 } });
    expect(await get("/b")).toMatchObject({ outage: true, reason: expect.stringContaining("asked us to wait") });
    expect(server.paths()).toEqual(["/a"]);
  });

  test.each([reply(502), (request) => request.socket.destroy()])("passing fault %# is retried", async (fault) => {
    const { get } = await open({ "/": inTurn(fault, ok) });
    expect(await get("/")).toMatchObject({ value: "ok" });
  });

  test("a host that keeps hanging is given up", async () => {
    const { server, get } = await open({ "*": hang }, { timeoutMs: 50 });
    const lookups = await Promise.all(Array.from({ length: 40 }, (_, index) => get(`/${index}`)));
    expect(lookups.at(-1)).toMatchObject({ reason: expect.stringContaining("stopped answering") });
    expect(server.requests.length).toBeLessThan(13);
  });
});

describe("proxies", () => {
  test("HTTP_PROXY carries a request for a name that only the proxy can resolve", async () => {
    const proxy = await serve({ "*": ok });
    const http = client({ env: { HTTP_PROXY: proxy.host }, resolve: noSuchName });
    expect(await http.get("http://docs.example.com/guide", TEXT)).toMatchObject({ value: "ok" });
    expect(proxy.paths()).toEqual(["http://docs.example.com/guide"]);
  });

  test("HTTPS_PROXY is asked for a tunnel, and its refusal refutes nothing", async () => {
    const proxy = await serve();
    const http = client({ env: { HTTPS_PROXY: proxy.url }, resolve: noSuchName });
    expect(await http.get("https://docs.example.com/guide", TEXT)).toMatchObject({ outcome: "unavailable" });
    expect(proxy.paths()).toEqual(["docs.example.com:443"]);
  });

  test("NO_PROXY goes direct", async () => {
    const proxy = await serve();
    const { get } = await open({ "/": ok }, { env: { http_proxy: proxy.url, no_proxy: "127.0.0.1" } });
    expect(await get("/")).toMatchObject({ value: "ok" });
  });

  test("a proxy is no way into a private network", async () => {
    const proxy = await serve({ "*": ok });
    const http = client({ env: { HTTP_PROXY: proxy.url } });
    expect(await http.get(proxy.url, TEXT)).toMatchObject(refused);
    expect(await http.get("http://docs.example.com/", TEXT)).toMatchObject(refused);
    expect(proxy.requests).toEqual([]);
  });

  test("a malformed proxy is an error that names the variable", () => {
    expect(() => client({ env: { HTTPS_PROXY: "http://" } })).toThrow(/HTTPS_PROXY is not an address/);
  });
});
