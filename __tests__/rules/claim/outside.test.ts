import { expect, test } from "@jest/globals";
import { html, outsideAt, serve } from "../../support/web.js";
import { outsideClaims } from "../../support/web-claims.js";

test("offline, every kind is UNVERIFIED for that one reason", async () => {
  const server = await serve();
  const text = `Run \`npm i cart\`. See arXiv:2101.00001, acme/cart#12, issue #13 and ${server.url}/guide`;
  const claims = await outsideClaims(text, outsideAt(server, { offline: true }));
  expect(claims.map(({ kind }) => kind)).toEqual(["package", "citation", "reference", "reference", "url"]);
  expect(claims).toMatchObject(Array(5).fill({ status: "UNVERIFIED", unsettled: "offline" }));
  expect(server.requests).toEqual([]);
});

test("links cannot use up the look-ups and hide an invented package", async () => {
  const server = await serve({ "/guide": html("<p>Guide</p>") });
  const links = Array.from({ length: 200 }, (_, page) => `- ${server.url}/guide?page=${page}`);
  const claims = await outsideClaims(`${links.join("\n")}\n\nRun \`npm i kart\`.`, outsideAt(server));
  expect(claims.filter(({ status }) => status !== "CONFIRMED")).toMatchObject([
    { kind: "url", line: 200, status: "UNVERIFIED", message: expect.stringContaining("more than 200 look-ups") },
    { kind: "package", status: "REFUTED" },
  ]);
});
