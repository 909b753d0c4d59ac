import { expect, test } from "@jest/globals";
import { html, redirect, reply, serve, sourcesAt } from "../support/web.js";

async function read(handler, routes = {}) {
  const server = await serve({ "/": handler, ...routes });
  return sourcesAt(server).page(server.url);
}

test("a page is what its reader sees", async () => {
  const { value, receipt } = await read(
    html(
      '<title>Carts &amp; tills</title><style>p{}</style><h1 id="top-up">To<b>p</b></h1><p>One<p>Two <a name="old"></a>',
    ),
  );
  expect(value).toMatchObject({ title: "Carts & tills", text: "Top One Two", incomplete: undefined });
  expect([...value.anchors]).toEqual(["top-up", "old"]);
  expect(receipt.excerpt).toBe("Carts & tills");
});

test.each([
  ['<div id="root"></div><script src="app.js"></script>', "it may be built by script"],
  ['<p>Docs</p><iframe src="/docs"></iframe>', "it embeds another page"],
  ['<meta http-equiv="Refresh" content="0; url=/new"><p>Moved</p>', "it forwards to another page"],
  ["<html></html>", "it has no text"],
  [`<p>Deep</p>${"<div>".repeat(100_000)}`, "it is nested too deeply to read"],
])("page %# may show more than it sends", async (body, incomplete) => {
  expect((await read(html(body))).value.incomplete).toBe(incomplete);
});

test("the page's own charset is used", async () => {
  const body = Buffer.from('<meta charset="iso-8859-1"><p>café</p>', "latin1");
  expect((await read(reply(200, body, { "content-type": "text/html" }))).value.text).toBe("café");
});

test("a download is found without being read", async () => {
  const endless = (_request, response) => response.writeHead(200, { "content-type": "application/pdf" }).write("%PDF");
  expect((await read(endless)).value).toMatchObject({ text: "", incomplete: "it is not text" });
});

test("a sign-in page is not the page that was asked for", async () => {
  const lookup = await read(redirect("/users/sign_in"), { "/users/sign_in": html("<p>Password</p>") });
  expect(lookup).toMatchObject({ outcome: "unavailable", reason: "it redirects to a sign-in page" });
});
