import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "@jest/globals";
import { scratchFolder } from "../../support/repo.js";
import {
  crateIndex,
  html,
  json,
  outsideAt,
  packument,
  pythonProject,
  reply,
  serve,
  sourcesAt,
} from "../../support/web.js";

/** The version that would be installed and what is said against it, or else the outcome. */
function outcomeOf(lookup) {
  if (lookup.outcome !== "found") return `package ${lookup.outcome}`;
  const { outcome, value } = lookup.value.release;
  return value ? `${value.version} ${value.withdrawn ?? ""}`.trim() : `version ${outcome}`;
}

const asking = (registry, routes) => async (name, wanted?, env?) =>
  outcomeOf(await sourcesAt(await serve(routes), { env }).package(registry, name, wanted));

/** A folder for the PATH, with a stand-in for a package manager in it. */
function tool(name, script, folder = scratchFolder()) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

describe("npm", () => {
  const ask = asking("npm", {
    "/npm/cart": packument(["1.0.0", "1.1.0", "1.2.0", "3.0.0-rc.1", "2.1.0", "2.0.0"], { "1.2.0": "Loses totals" }),
    "/npm/@acme%2Fcart": packument(["0.1.0"]),
    "/npm/gone": json({ time: { unpublished: { time: "2020-01-01" } } }),
  });

  test.each([
    ["cart", undefined, "2.0.0"],
    ["cart", "^2", "2.0.0"],
    ["cart", "^1.0.0", "1.1.0"],
    ["cart", "1.2.0", "1.2.0 deprecated: Loses totals"],
    ["cart", "3.0.0-rc.1", "3.0.0-rc.1"],
    ["cart", "^3.0.0", "version absent"],
    ["cart", "next", "version unavailable"],
    ["cart", "constructor", "version unavailable"],
    ["@acme/cart", "latest", "0.1.0"],
    ["gone", undefined, "package absent"],
    ["../admin", undefined, "package unavailable"],
  ])("%s at %s is %s", async (name, wanted, expected) => expect(await ask(name, wanted)).toBe(expected));

  test("asks npm for its registry, away from any project", async () => {
    const server = await serve({ "/own/cart": packument(["1.0.0"]) });
    const settings = JSON.stringify({ registry: `${server.url}/own/`, "@acme:registry": `${server.url}/acme/` });
    const planted = tool("npm", "echo '{}'", join(scratchFolder(), "node_modules/.bin"));
    const PATH = `${planted}:${tool("npm", `[ "$(pwd)" = / ] && echo '${settings}'`)}`;
    const sources = sourcesAt(server, { env: { npm_config_registry: "", PATH } });
    expect(outcomeOf(await sources.package("npm", "cart"))).toBe("1.0.0");
    expect(await sources.package("npm", "@acme/till")).toMatchObject({ reason: expect.stringContaining("log in") });
    expect(server.paths()).toEqual(["/own/cart", "/acme/@acme%2Ftill"]);
  });

  test.each([
    ["registry=http://example.com/", "/own/cart"],
    ["userconfig=./more.npmrc", "/own/cart"],
    ["save-exact=true", "/npm/cart"],
  ])("under npx, a project's %s leaves the choice of registry to the operator", async (npmrc, path) => {
    const server = await serve();
    const project = scratchFolder();
    writeFileSync(join(project, ".npmrc"), npmrc);
    const PATH = tool("npm", `echo "{\\"registry\\": \\"\${npm_config_registry:-${server.url}/own}\\"}"`);
    await sourcesAt(server, { env: { npm_config_local_prefix: project, PATH } }).package("npm", "cart");
    expect(server.paths()).toEqual([path]);
  });

  test.each(["exit 1", "echo nonsense"])("assumes no registry when npm does this: %s", async (script) => {
    const sources = sourcesAt(await serve(), { env: { npm_config_registry: "", PATH: tool("npm", script) } });
    expect(await sources.package("npm", "cart")).toMatchObject({
      reason: expect.stringContaining("npm_config_registry"),
    });
  });
});

describe("PyPI", () => {
  const ask = asking("pypi", {
    "/simple/shop-cart/": html(
      `<a href="/f/shop_cart-1.0-py3-none-any.whl#sha256=0">a</a><a href="Shop.Cart-1.1.tar.gz" data-yanked="Broken">b</a>
       <a href="shop-cart-1.2.zip" data-yanked>c</a><a href="shop_cart-1.2-py3-none-any.whl">d</a><a href="shop_cart-2.0rc1.tar.gz">e</a>`,
    ),
    "/simple/old/": json({ files: [{ filename: "old-1.0.tar.gz" }], "project-status": { status: "archived" } }),
    "/simple/empty/": pythonProject(),
  });

  test.each([
    ["Shop_Cart", undefined, "1.2"],
    ["shop-cart", "==1.0.0", "1.0"],
    ["shop-cart", "==1.1", "1.1 yanked: Broken"],
    ["shop-cart", ">=1,<1.2", "1.0"],
    ["shop-cart", ">=1.5", "2.0rc1"],
    ["shop-cart", "~=3.1", "version absent"],
    ["shop-cart", "=>1", "version unavailable"],
    ["old", undefined, "1.0 archived"],
    ["empty", undefined, "package unavailable"],
  ])("%s at %s is %s", async (name, wanted, expected) => expect(await ask(name, wanted)).toBe(expected));

  test("is absent only when every index says so", async () => {
    const server = await serve({ "/extra/cart/": pythonProject("cart-1.0.tar.gz"), "/extra/till/": reply(401) });
    const folder = scratchFolder();
    mkdirSync(join(folder, "shelf"));
    writeFileSync(join(folder, "shelf/index.html"), '<a href="shelf-2.0.tar.gz">shelf</a>');
    const sources = sourcesAt(server, {
      env: { PIP_EXTRA_INDEX_URL: `${server.url}/extra ${pathToFileURL(scratchFolder())} ${folder}` },
    });
    const lookups = await Promise.all(["cart", "shelf", "till", "none"].map((name) => sources.package("pypi", name)));
    expect(lookups.map(outcomeOf)).toEqual(["1.0", "2.0", "package unavailable", "package absent"]);
  });

  test.each([
    [`[ $1 = config ] && echo "global.index-url='URL/other'" && echo "install.index-url='URL/own'"; true`, "1.0"],
    ['[ $1 = install ] && echo "  -i, --index-url <url>  Base URL of the index (default URL/own). More."; true', "1.0"],
    ["exit 1", "package unavailable"],
  ])("asks pip for its index: %#", async (script, expected) => {
    const server = await serve({ "/own/cart/": pythonProject("cart-1.0.tar.gz") });
    const env = { PIP_INDEX_URL: "", PATH: tool("pip3", script.replaceAll("URL/", `${server.url}/`)) };
    expect(outcomeOf(await sourcesAt(server, { env }).package("pypi", "cart"))).toBe(expected);
  });
});

describe("crates.io", () => {
  const one = crateIndex({ vers: "1.0.0" });
  const ask = asking("crates", {
    "/crates/sh/op/shop_cart": crateIndex({ vers: "0.9.0" }, { vers: "1.4.0" }, { vers: "1.5.0", yanked: true }),
    "/crates/2/io": one,
    "/crates/3/t/tax": one,
  });

  test.each([
    ["Shop-Cart", undefined, "1.4.0"],
    ["shop_cart", "1.2", "1.4.0"],
    ["shop_cart", ">=0.5, <1", "0.9.0"],
    ["shop_cart", "=1.5.0", "1.5.0 yanked"],
    ["shop_cart", "0.8", "version absent"],
    ["io", "1.*", "1.0.0"],
    ["tax", "1", "1.0.0"],
  ])("%s at %s is %s", async (name, wanted, expected) => expect(await ask(name, wanted)).toBe(expected));
});

describe("Go", () => {
  const pseudo = "v0.0.0-20240101000000-abcdefabcdef";
  const ask = asking("go", {
    "/go/github.com/!acme/cart/@v/list": reply(200, "v1.0.0\nv1.1.0\nv1.1.1\nv1.2.0\nv1.3.0-rc.1\n"),
    "/go/github.com/!acme/cart/@v/v1.2.0.mod": reply(200, "module x\nretract (\n [v1.1.0, v1.1.5] // as v1.0.0\n)\n"),
    "/go/github.com/acme/untagged/@v/list": reply(200),
    "/go/github.com/acme/untagged/@latest": json({ Version: pseudo }),
    "/go/github.com/acme/untagged/@v/main.info": json({ Version: pseudo }),
    [`/go/github.com/acme/untagged/@v/${pseudo}.mod`]: reply(200, "// Deprecated: use cart.\nmodule x\n"),
    "/go/github.com/!acme/cart/till/@v/list": reply(200, "v0.1.0\n"),
    "/go/github.com/acme/slow/@v/list": reply(404, "not found: fetch timed out"),
  });

  test.each([
    ["github.com/Acme/cart", undefined, "v1.2.0"],
    ["github.com/Acme/cart/cmd/till", "v1.0.0", "v1.0.0"],
    ["github.com/Acme/cart", "1.1", "v1.1.1 retracted"],
    ["github.com/Acme/cart", "v1.9.0", "version absent"],
    ["github.com/Acme/cart/till", "v0.1.0", "v0.1.0"],
    ["github.com/Acme/cart/till", "v1.2.0", "v1.2.0"],
    ["github.com/Acme/cart/till", "v1.9.0", "version absent"],
    ["github.com/Acme/cart", ">=v1.0.0", "v1.0.0"],
    ["github.com/Acme/cart", ">v1.2.0", "v1.3.0-rc.1"],
    ["github.com/Acme/cart", "<v2", "v1.2.0"],
    ["github.com/Acme/cart", ">=v1.60.0", "version absent"],
    ["github.com/Acme/cart/v2", undefined, "package unavailable"],
    ["github.com/acme/untagged", "main", `${pseudo} deprecated: use cart.`],
    ["github.com/acme/slow", undefined, "package unavailable"],
  ])("%s at %s is %s", async (name, wanted, expected) => expect(await ask(name, wanted)).toBe(expected));

  test.each([
    { GOPRIVATE: "*.corp,github.com/Acme" },
    { GOPRIVATE: "github.com/Acme", GONOPROXY: "*.corp" },
    { GOPROXY: "off" },
  ])("%j keeps a module from the proxy", async (env) => {
    expect(await ask("github.com/Acme/cart", undefined, env)).toBe("package unavailable");
  });
});

describe("a private name", () => {
  test.each([
    ["npm", "@acme/cart"],
    ["pypi", "Acme.Cart"],
    ["crates", "acme_cart"],
    ["go", "github.com/acme/cart/cmd/till"],
  ])("is not sent to %s's general registry", async (registry, name) => {
    const server = await serve();
    const isPrivate = (spelling) => ["@acme/cart", "acme-cart", "github.com/acme/cart"].includes(spelling);
    const lookup = await outsideAt(server).forPlan({}, isPrivate).package(registry, name);
    expect([lookup, server.paths()]).toMatchObject([{ outcome: "unavailable", private: true }, []]);
  });

  test("goes to the registry that the operator set for its scope", async () => {
    const server = await serve({ "/acme/@acme%2Fcart": packument(["1.0.0"]) });
    const outside = outsideAt(server, { env: { "npm_config_@acme:registry": `${server.url}/acme` } });
    expect(outcomeOf(await outside.forPlan({}, () => true).package("npm", "@acme/cart"))).toBe("1.0.0");
  });

  test("is known from what `go env -w` stored, and so is the proxy", async () => {
    const server = await serve();
    const HOME = scratchFolder();
    for (const folder of [".config/go", "Library/Application Support/go"]) {
      mkdirSync(join(HOME, folder), { recursive: true });
      writeFileSync(join(HOME, folder, "env"), `GOPRIVATE=github.com/acme\nGOPROXY=${server.url}/stored\n`);
    }
    // Should the file go unread, the request for the public proxy ends at the stand-in too.
    const sources = sourcesAt(server, { env: { HOME, GOPROXY: "", HTTPS_PROXY: server.url, NO_PROXY: "127.0.0.1" } });
    for (const owner of ["acme", "other"]) await sources.package("go", `github.com/${owner}/cart`);
    expect(server.paths()).toEqual(["/stored/github.com/other/cart/@v/list"]);
  });
});
