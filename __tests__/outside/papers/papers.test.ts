import { expect, test } from "@jest/globals";
import { arxivFeed, json, reply, serve, sourcesAt } from "../../support/web.js";

test("arXiv ids go in one request, without the one that would fail it", async () => {
  const server = await serve({ "*": arxivFeed({ "2101.00001": "Carts\n  &amp; Tills", "math/0101001": "Sums" }) });
  const sources = sourcesAt(server);
  const ids = ["2101.00001v1", "math.GT/0101001", "2101.00002", "2113.00001"];
  expect(await Promise.all(ids.map((id) => sources.paper("arxiv", id)))).toMatchObject([
    { value: { title: "Carts & Tills" } },
    { value: { title: "Sums" } },
    { outcome: "absent" },
    { outcome: "unavailable" },
  ]);
  expect(server.paths()).toEqual(["/arxiv/api/query?id_list=2101.00001,math/0101001,2101.00002&max_results=3"]);
});

test.each([
  reply(404),
  reply(200, "<feed><entry><id>http://arxiv.org/api/errors#bad</id><title>Error</title></entry></feed>"),
  reply(200, "<feed><entry><id>http://arxiv.org/abs/21"),
])("arXiv's fault %# refutes nothing", async (handler) => {
  const lookup = await sourcesAt(await serve({ "*": handler })).paper("arxiv", "2101.00001");
  expect(lookup.outcome).toBe("unavailable");
});

test("a DOI's title comes from Crossref, whose 404 refutes nothing", async () => {
  const sources = sourcesAt(
    await serve({
      "/doi/api/handles/10.1234/a": json({ responseCode: 1 }),
      "/doi/api/handles/10.1234/b": json({ responseCode: 200 }),
      "/crossref/works/10.1234/a": json({ message: { title: ["<i>Carts</i>"], subtitle: ["A Survey"] } }),
    }),
  );
  expect((await sources.paper("doi", "10.1234/a")).value).toEqual({ title: "Carts: A Survey" });
  expect((await sources.paper("doi", "10.1234/b")).value).toEqual({});
});

test("a 404 without the handle system's own code refutes nothing", async () => {
  expect((await sourcesAt(await serve()).paper("doi", "10.1234/a")).outcome).toBe("unavailable");
});
