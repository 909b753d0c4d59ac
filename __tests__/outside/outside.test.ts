import { expect, test } from "@jest/globals";
import { html, json, outsideAt, serve } from "../support/web.js";

test("an offline run asks nobody", async () => {
  const server = await serve();
  const sources = outsideAt(server, { offline: true }).forPlan({});
  const lookups = await Promise.all([
    sources.page(server.url),
    sources.package("npm", "cart"),
    sources.paper("doi", "10.1234/cart"),
    sources.github({ type: "repository", repository: "acme/cart" }),
  ]);
  expect(lookups).toMatchObject(Array(4).fill({ outcome: "unavailable", offline: true }));
  expect(server.requests).toEqual([]);
});

test("each plan has 200 look-ups of its own, and a repeated one is free", async () => {
  const server = await serve({ "*": html("<p>Guide</p>") });
  const outside = outsideAt(server);
  const plan = {};
  const page = (asker, number) => outside.forPlan(asker).page(`${server.url}/${number}`);
  const lookups = await Promise.all(Array.from({ length: 201 }, (_, number) => page(plan, number)));
  expect(lookups.filter(({ outcome }) => outcome === "found")).toHaveLength(200);
  expect(lookups.at(-1)).toMatchObject({ reason: "the plan needs more than 200 look-ups" });
  expect([await page(plan, 7), await page({}, 200)]).toMatchObject([{ outcome: "found" }, { outcome: "found" }]);
  expect(server.requests).toHaveLength(201);
});

test("progress counts the look-ups", async () => {
  const server = await serve();
  const messages = [];
  const sources = outsideAt(server, { progress: (message) => messages.push(message) }).forPlan({});
  await Promise.all([sources.page(`${server.url}/a`), sources.page(`${server.url}/b`)]);
  expect(messages).toEqual(["Fetching receipts: 1 of 2", "Fetching receipts: 2 of 2"]);
});

test.each(["file:///notes.txt", "http://", "guide"])("%s is not fetched", async (url) => {
  const lookup = await outsideAt(await serve())
    .forPlan({})
    .page(url);
  expect(lookup).toMatchObject({ reason: "it is not an http or https address" });
});

test("Crossref is asked one question at a time", async () => {
  const load = { now: 0, most: 0 };
  const crossref = await serve({
    "*": (request, response) => {
      load.most = Math.max(load.most, ++load.now);
      setTimeout(() => {
        load.now--;
        json({ message: { title: ["Carts"] } })(request, response);
      }, 30);
    },
  });
  const server = await serve({ "*": json({ responseCode: 1 }) });
  const sources = outsideAt(server, { env: { PLAN_CRITIC_CROSSREF_URL: crossref.url } }).forPlan({});
  await Promise.all(["a", "b", "c"].map((id) => sources.paper("doi", `10.1234/${id}`)));
  expect([crossref.requests.length, load.most]).toEqual([3, 1]);
});
