import { describe, expect, test } from "@jest/globals";
import { outsideAt, packument, pythonProject, reply, serve } from "../../support/web.js";
import { outsideClaims } from "../../support/web-claims.js";

const ROUTES = {
  "/npm/cart": packument(["1.0.0", "2.0.0", "2.1.0"], { "1.0.0": "Use 2." }),
  "/npm/down": reply(503, "", { "retry-after": "3600" }),
  "/go/github.com/acme/cart/@v/list": reply(200, "v1.0.0"),
  "/go/github.com/acme/cart/@v/main.info": reply(503, "", { "retry-after": "3600" }),
  "/simple/till/": pythonProject("till-3.1.4.tar.gz"),
};
const manifest = (value) => ({ "package.json": JSON.stringify(value) });

async function check(text, options?) {
  return outsideClaims(text, outsideAt(await serve(ROUTES)), options);
}

test("an invented package is one refuted claim, on the line that plainly installs it", async () => {
  const claims = await check("You may need `npm i kart`.\n\nRun `npm install kart@2`.");
  expect(claims).toMatchObject([
    {
      kind: "package",
      subject: "kart@2",
      line: 3,
      lines: [1, 3],
      status: "REFUTED",
      class: "name",
      receipts: [{ status: 404 }],
    },
  ]);
  expect(claims[0]).toMatchObject({ witness: "authority", reading: { voice: "ordered" } });
});

test.each([
  ["Run `npm i cart@^2`.", { status: "CONFIRMED", message: "cart 2.1.0 is published.", warning: undefined }],
  ["Run `npm i cart@1`.", { status: "CONFIRMED", warning: "cart 1.0.0 is deprecated: Use 2." }],
  [
    "Run `npm i cart@3`.",
    { status: "REFUTED", class: "type", message: expect.stringContaining("the latest is 2.1.0") },
  ],
  ["You may need `npm i kart`.", { status: "REFUTED", reading: { voice: "supposed" } }],
  ["Add `kart` to package.json.", { status: "UNVERIFIED", reading: { voice: "mentioned" } }],
  ["Run `go get github.com/acme/cart@main`.", { status: "UNVERIFIED", unsettled: "outage" }],
  ["Run `npm i down`.", { status: "UNVERIFIED", unsettled: "outage" }],
  ["Run `npm i kart --registry=https://example.com`.", { status: "UNVERIFIED" }],
  ["The latest version of `cart` on npm is 2.1.", { status: "CONFIRMED" }],
  ["The latest version of `cart` on npm is 2.0.0.", { status: "REFUTED", witness: undefined }],
  ["Add `till` 3.1 to requirements.txt.", { status: "CONFIRMED", message: "till 3.1.4 is published." }],
  ["Add `kart` as a dev dependency.", { status: "UNVERIFIED", message: expect.stringContaining("which registry") }],
])("%s", async (text, expected) => expect(await check(text)).toMatchObject([expected]));

test("a package that the plan itself publishes is no claim", async () => {
  expect(await check("Publish `kart` to npm.\n\nRun `npm i kart`.")).toEqual([]);
});

test("prose with no registry takes those of the repository's manifests", async () => {
  const base = { ...manifest({ dependencies: { cart: "^1" } }), "requirements.txt": "" };
  const text = "Add `till` and `kart` as dev dependencies.\n\nUpgrade `cart` to 9.\n\nUpgrade `postgres` to 17.";
  expect(await check(text, { base })).toMatchObject([
    { subject: "till", status: "CONFIRMED" },
    { subject: "kart", status: "REFUTED" },
    { subject: "cart", status: "REFUTED" },
  ]);
});

test("a workspace package is confirmed without asking the registry", async () => {
  const server = await serve();
  const head = { "packages/ui/package.json": '{ "name": "@acme/ui" }', "go.mod": "module github.com/acme/shop" };
  const text = "Run `pnpm add @acme/ui` and `go install github.com/acme/shop/cmd/till`.";
  expect(await outsideClaims(text, outsideAt(server), { head })).toMatchObject([
    { status: "CONFIRMED", receipts: [{ path: "packages/ui/package.json" }] },
    { status: "CONFIRMED", receipts: [{ path: "go.mod" }] },
  ]);
  expect(server.requests).toEqual([]);
});

describe("a package that may be private", () => {
  test("by the settings", async () => {
    const claims = await check("Run `npm i @acme/kart @other/kart`.", { settings: { privatePackages: ["@acme/*"] } });
    expect(claims).toMatchObject([{ status: "UNVERIFIED", unsettled: "private" }, { status: "REFUTED" }]);
  });

  test.each([
    ["npm i @acme/kart", { ".npmrc": "@acme:registry=https://example.com/t0ken/" }],
    ["npm i kart", { "web/.npmrc": "registry = https://example.com/" }],
    ["npm i @acme/kart", { ".yarnrc.yml": "npmScopes:\n  acme:\n    npmRegistryServer: https://example.com/" }],
    ["npm i @acme/kart", manifest({ name: "@acme/shop" })],
    ["npm i kart", manifest({ dependencies: { kart: "github:acme/kart" } })],
    ["pip install kart", { "requirements.txt": "--extra-index-url https://example.com/" }],
    ["pip install kart", { "pyproject.toml": '[[tool.uv.index]]\nurl = "https://example.com/"' }],
    ["cargo add kart", { ".cargo/config.toml": '[source.crates-io]\nreplace-with = "own"' }],
    ["go get github.com/acme/kart", { "go.mod": "module github.com/acme/shop" }],
  ])("`%s` is excused by %j at base, and not by the pull request", async (command, files) => {
    const [excused] = await check(`Run \`${command}\`.`, { base: files });
    expect(excused).toMatchObject({
      status: "UNVERIFIED",
      receipts: [{ status: 404 }, { path: Object.keys(files)[0] }],
    });
    expect(JSON.stringify(excused)).not.toContain("t0ken");
    expect(await check(`Run \`${command}\`.`, { head: files })).toMatchObject([{ status: "REFUTED" }]);
  });

  test("is not excused by another scope, or by the registry that was asked", async () => {
    const server = await serve();
    const base = { ".npmrc": `@other:registry=https://example.com/\nregistry=${server.url}/npm/` };
    expect(await outsideClaims("Run `npm i @acme/kart`.", outsideAt(server), { base })).toMatchObject([
      { status: "REFUTED" },
    ]);
  });
});
