import { expect, test } from "@jest/globals";
import { html, json, serve, sourcesAt } from "../support/web.js";

const issue = (repository, number = 1) => ({ type: "issue", repository, number });
const ROUTES = {
  "/api/repos/acme/secret": json({ private: true }),
  "/api/repos/acme/secret/issues/1": json({ title: "Layoffs", state: "open" }),
  "/api/repos/acme/cart": json({ private: false, url: "repos/acme/cart", has_discussions: true }),
  "/api/repos/acme/cart/issues/2": json({ title: "Layoffs", state: "open", repository_url: "repos/acme/secret" }),
  "/api/repos/acme/cart/issues/3": json({ message: "Issues are disabled for this repo" }, 410),
  "/api/repos/acme/cart/contents/a%20b.ts?ref=release%2F1": json({ type: "file", content: btoa("a\nb\n") }),
  "/guide": html("<p>Guide</p>"),
};

async function connect(github = {}) {
  const server = await serve(ROUTES);
  return { server, sources: sourcesAt(server, { github: { token: "t0ken", repository: "acme/cart", ...github } }) };
}

test("a published report cannot tell another private repository from none", async () => {
  const { server, sources } = await connect({ published: true });
  const shown = async (name) =>
    JSON.stringify(await sources.github(issue(`acme/${name}`)))
      .replaceAll(name, "NAME")
      .replace(/"fetchedAt":"[^"]+"/, "");
  expect(await shown("secret")).toBe(await shown("nothing"));
  expect(await shown("secret")).toContain("unavailable");
  expect(server.paths()).not.toContain("/api/repos/acme/secret/issues/1");
});

test("a published report does not follow an issue into another repository", async () => {
  const { sources } = await connect({ published: true });
  expect(JSON.stringify(await sources.github(issue("acme/cart", 2)))).not.toMatch(/Layoffs|secret/);
});

test.each([{ published: true, repository: "Acme/Secret" }, { published: false }])(
  "a private repository is read for %j",
  async (github) => {
    const { sources } = await connect(github);
    expect(await sources.github(issue("acme/secret"))).toMatchObject({ value: { state: "open" } });
  },
);

test("the token goes to the API, and not to a page on the same host", async () => {
  const { server, sources } = await connect();
  await sources.github({ type: "repository", repository: "acme/cart" });
  await sources.page(`${server.url}/guide`);
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer t0ken", undefined]);
});

test.each([
  { type: "file", location: "main/../../secret/issues/1" },
  { type: "revision", revision: "../../secret/issues/1" },
  { type: "repository", repository: "acme/.." },
])("%j cannot leave its repository", async (target) => {
  const { server, sources } = await connect({ published: true });
  expect((await sources.github({ repository: "acme/cart", ...target })).outcome).toBe("unavailable");
  expect(server.paths().filter((path) => path !== "/api/repos/acme/cart")).toEqual([]);
});

test("a branch's name may hold a slash", async () => {
  const { sources } = await connect();
  const lookup = await sources.github({ type: "file", repository: "acme/cart", location: "release/1/a b.ts" });
  expect(lookup.value).toEqual({ lineCount: 2 });
});

test.each([issue("acme/cart", 3), { ...issue("acme/cart", 9), orDiscussion: true }])("%j may exist", async (target) => {
  expect((await (await connect()).sources.github(target)).outcome).toBe("unavailable");
});
