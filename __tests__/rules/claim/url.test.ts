import { expect, test } from "@jest/globals";
import { html, outsideAt, reply, serve } from "../../support/web.js";
import { outsideClaims } from "../../support/web-claims.js";

const BODY =
  '<h2 id="café">Expiry</h2><a name="user-content-limits"></a><p>Carts don’t last: they <b>expire</b> after\none hour, or at midnight.</p>';
const ROUTES = {
  "/guide": html(BODY),
  "/app": html(`${BODY}<script src="app.js"></script>`),
  "/paper": reply(200, "%PDF", { "content-type": "application/pdf" }),
  "/gone": reply(410),
  "/members": reply(403),
};

async function check(text) {
  const server = await serve(ROUTES);
  return outsideClaims(text.replaceAll("SITE", server.url), outsideAt(server));
}

test.each([
  ["See SITE/guide#Caf%C3%A9", "CONFIRMED"],
  ["See SITE/guide#limits", "CONFIRMED"],
  ["See SITE/guide#/routes/cart", "CONFIRMED"],
  ["See SITE/paper#page=3", "CONFIRMED"],
  ["See SITE/guide#pricing", "REFUTED"],
  ["See SITE/app#pricing", "UNVERIFIED"],
  ["See SITE/gone", "REFUTED"],
  ["See SITE/members", "UNVERIFIED"],
  ['[It](SITE/guide) says "carts don\'t last ... after one hour".', "CONFIRMED"],
  ['[It](SITE/guide) says "after one hour ... carts don\'t last".', "REFUTED"],
  ['[It](SITE/guide) says "they expire after one day".', "REFUTED"],
  ['[It](SITE/app) says "they expire after one hour".', "CONFIRMED"],
  ['[It](SITE/app) says "they expire after one day".', "UNVERIFIED"],
  ['[It](SITE/paper) says "they expire after one day".', "UNVERIFIED"],
])("%s is %s", async (text, status) => expect(await check(text)).toMatchObject([{ kind: "url", status }]));

test("a dead page is one claim, whatever its fragments", async () => {
  expect(await check("See SITE/old#a\n\nSee SITE/old#b")).toMatchObject([
    { status: "REFUTED", lines: [1, 3], receipts: [{ status: 404, fetchedAt: expect.any(String) }] },
  ]);
});

test("a missing anchor is offered its nearest", async () => {
  expect((await check("See SITE/guide#cafe"))[0].message).toContain("The nearest is #café.");
});

test("a quotation's receipt has the page's own words", async () => {
  const [claim] = await check('[It](SITE/guide) says "They expire after one hour".');
  expect(claim.receipts[0].excerpt).toBe("they expire after one hour, or at midnight.");
});

test("a loopback address is a claim only where the operator allows it", async () => {
  const [allowed, other] = [await serve(ROUTES), await serve(ROUTES)];
  const claims = await outsideClaims(`See ${allowed.url}/guide and ${other.url}/guide`, outsideAt(allowed));
  expect(claims.map(({ subject }) => subject)).toEqual([`${allowed.url}/guide`]);
});

test("a forge's 404 may hide a private page", async () => {
  const server = await serve();
  const outside = outsideAt(server, { github: { serverUrl: server.url } });
  expect(await outsideClaims(`See ${server.url}/acme/cart/wiki`, outside)).toMatchObject([{ status: "UNVERIFIED" }]);
});
