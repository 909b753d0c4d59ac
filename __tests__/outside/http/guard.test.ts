import { expect, test } from "@jest/globals";
import { isAllowedHost } from "../../../src/outside/http/allowed-hosts.js";
import { isPrivateHost, isPublicAddress, publicOnly } from "../../../src/outside/http/guard.js";

test.each([
  "127.0.0.1",
  "0.0.0.0",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.1.1",
  "169.254.1.1",
  "100.64.0.1",
  "224.0.0.1",
  "::",
  "::1",
  "::7f00:1",
  "::ffff:10.0.0.1",
  "64:ff9b::a00:1",
  "2002:a00:1::",
  "fe80::1",
  "fc00::1",
  "fec0::1",
  "nonsense",
])("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

test.each(["93.184.215.14", "::ffff:93.184.215.14", "2606:2800:21f::1"])("%s is public", (address) =>
  expect(isPublicAddress(address)).toBe(true),
);

test.each(["2130706433", "0x7f.1", "0177.0.0.1", "[::1]", "localhost.", "wiki", "wiki.internal", "a.localhost"])(
  "the host %s is private however it is spelt",
  (host) => expect(isPrivateHost(new URL(`http://${host}/`).hostname)).toBe(true),
);

test("a name is refused when any of its addresses is private", async () => {
  const resolve = (...addresses) =>
    new Promise((done) => {
      const resolver = (_name, _options, callback) =>
        callback(
          null,
          addresses.map((address) => ({ address, family: 4 })),
        );
      publicOnly(resolver)("docs.example.com", { all: true }, (error) => done(error?.code));
    });
  expect(await resolve("93.184.215.14")).toBeUndefined();
  expect(await resolve("93.184.215.14", "10.0.0.1")).toBe("ERR_PRIVATE_ADDRESS");
});

test.each([
  ["http://wiki.corp:8080/", "wiki.corp", true],
  ["https://wiki.corp/", "Wiki.corp:443", true],
  ["http://wiki.corp:8080/", "wiki.corp:80", false],
  ["http://a.wiki.corp/", "wiki.corp", false],
  ["http://wiki.corp@other.corp/", "wiki.corp", false],
])("%s under %s is allowed: %s", (url, host, allowed) => expect(isAllowedHost(new URL(url), [host])).toBe(allowed));
