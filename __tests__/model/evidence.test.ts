import { expect, test } from "@jest/globals";
import { findQuote } from "../../src/core/ledger.js";
import { textOf } from "../../src/model/evidence/request.js";
import { runnerAt, serveModel } from "../support/model.js";
import { html, packument, reply } from "../support/web.js";

const open = async (files, options?) => (await runnerAt(await serveModel(), files, options)).evidence;
const textsOf = async (evidence, kind, target) => (await evidence.fetch({ kind, target })).excerpts.map(textOf);
const fileQuote = (target, quote, line = 1) => ({ source: { kind: "read", target }, quote, line });

test.each([
  ["if (a)\n    clear();", "if (a) clear();", 1],
  ["const TTL = 600;", "const TTL = 60", 0],
  ["isInvalid(token)", "valid(token)", 0],
  ["return true;", "return false;", 0],
  ["a = 1; }); });", "}); });", 0],
  ["let a = 1", "a", 0],
])("%j holds the quote %j %i times", (text, quote, times) => expect(findQuote(text, quote)).toHaveLength(times));

test("files that hold secrets are not read, searched or listed, and lesser secrets are masked", async () => {
  const secret = {
    ".env": "NEEDLE=1",
    "deploy/prod.tfvars": "NEEDLE=1",
    "config/app-secrets.yml": "NEEDLE: 1",
    "src/keys.js": `NEEDLE = "${"ghp_"}${"a1".repeat(18)}"`,
  };
  const evidence = await open({
    ...secret,
    ".env.example": "NEEDLE=",
    "src/secrets.js": 'NEEDLE({ password: "correct-horse", url: "pg://me:battery@db", token: readToken() })',
  });
  for (const path of Object.keys(secret)) expect(await textsOf(evidence, "read", `./src/../${path}`)).toEqual([]);
  for (const kind of ["search", "users", "definition", "members"]) {
    const shown = [
      ...(await textsOf(evidence, kind, "NEEDLE")),
      (await evidence.fetch({ kind, target: "NEEDLE" })).remark,
    ];
    expect(shown.join("\n")).toContain("token: readToken()");
    expect(shown.join("\n")).not.toMatch(/correct-horse|battery|a1a1|tfvars|app-secrets/);
  }
  expect(await textsOf(evidence, "search", "correct-h")).toEqual([]);
  expect(await evidence.files.list("")).not.toMatch(/tfvars|app-secrets|\.env$/m);
});

test("the plan, a copy of it and other plans are not evidence", async () => {
  const plan = "# Plan\n\nLogout clears the cache.\n";
  const evidence = await open({ "notes.txt": plan, "docs/plans/old.md": "Logout clears the cache" }, { plan });
  expect(await textsOf(evidence, "search", "Logout clears")).toEqual([]);
  expect((await evidence.fetch({ kind: "read", target: "docs/plans/plan.md" })).remark).toMatch(/withheld/);
});

test("reads from a line, lists a folder, and finds words in another spelling", async () => {
  const long = Array.from({ length: 900 }, (_, index) => `line number ${index + 1}`).join("\n");
  const evidence = await open({ "src/long.txt": long, "src/a.js": "const MAX_RETRIES = 3;" });
  expect(await textsOf(evidence, "read", "src/long.txt:899")).toEqual(["line number 899\nline number 900"]);
  expect((await evidence.fetch({ kind: "read", target: "src/long.txt" })).remark).toBe("The file has 900 lines.");
  expect((await evidence.fetch({ kind: "read", target: "src" })).remark).toBe("src/a.js\nsrc/long.txt");
  expect(await textsOf(evidence, "read", "src/a.js:1-8 at c4af294")).toEqual(["const MAX_RETRIES = 3;"]);
  expect(await textsOf(evidence, "search", "how many retries")).toEqual(["const MAX_RETRIES = 3;"]);
});

test("a missing file gets an answer, with its namesake", async () => {
  const { remark } = await (await open({ "lib/a.js": "a();" })).fetch({ kind: "read", target: "src/a.js" });
  expect(remark).toBe("There is no such file or folder. There is lib/a.js.");
});

test("names are looked up in the World, code comes first, and no file is hidden by a cut", async () => {
  const evidence = await open({
    "A.md": "Call total.\n",
    "src/cart.ts": "export class Cart {\n  items = [];\n  total() {\n    return 0;\n  }\n}\n",
    "src/many.ts": "cart.total();\n".repeat(90),
    "src/sum.ts": "export function total() {}\n",
    "test/z.ts": "expect(cart.total());\n",
  });
  expect(await textsOf(evidence, "definition", "Cart.total()")).toEqual(["  total() {\n    return 0;\n  }"]);
  expect(await textsOf(evidence, "members", "Cart")).toEqual(["export class Cart {", "  items = [];", "  total() {"]);
  const users = await evidence.fetch({ kind: "users", target: "total" });
  expect(users.remark).toMatch(/90 in src\/many.ts.*1 in test\/z.ts\. Only 10 lines of each/);
  expect(users.excerpts.map(textOf)).toContain("expect(cart.total());");
  expect(users.remark).not.toContain("A.md");
  expect((await textsOf(evidence, "search", "total")).at(-1)).toBe("Call total.");
});

test("a changed file is shown in both versions, and only a quote in both is steady", async () => {
  const evidence = await open({ "a.js": "start();\nttl = 120;" }, { base: { "a.js": "start();\nttl = 60;" } });
  expect(await textsOf(evidence, "read", "a.js")).toHaveLength(2);
  expect((await evidence.reopen(fileQuote("a.js", "ttl = 120;"))).value.steady).toBe(false);
  expect((await evidence.reopen(fileQuote("a.js", "start();"))).value).toMatchObject({
    steady: true,
    places: [{}, {}],
  });
  expect(await evidence.reopen(fileQuote("a.js", "ttl = 30;"))).toEqual({ outcome: "absent" });
});

test("only addresses and packages that the plan or the task names are fetched", async () => {
  const page = html(`<p>${"Filler. ".repeat(2000)}The limit is 5 a second.</p>`);
  const server = await serveModel(
    {},
    { "/doc": page, "/task": page, "/down": reply(503), "/npm/left-pad": packument(["1.3.0"]) },
  );
  const { url } = server;
  const plan = `# Plan\n\nSee [this](${url}/doc#top), ${url}/down, ${url}/x/docs/plans/plan.md. Add left-pad and @acme/ui.\n`;
  const { evidence } = await runnerAt(server, {}, { plan, task: `As in ${url}/task.` });
  for (const path of ["/doc?code=secret", "/doc/secret", "/do", "/", "/x/docs/plans/plan.md"]) {
    expect((await evidence.fetch({ kind: "page", target: url + path })).remark).toMatch(/^Refused/);
  }
  for (const target of ["npm:secret", "npm:left", "npm:left-pad@secret", "npm:@acme/ui"]) {
    expect((await evidence.fetch({ kind: "package", target })).remark).toMatch(/^Refused/);
  }
  expect(server.requests).toEqual([]);

  expect((await textsOf(evidence, "page", `${url}/doc limit`))[0]).toContain("The limit is 5");
  expect(await textsOf(evidence, "page", `${url}/task`)).toHaveLength(1);
  expect(await textsOf(evidence, "package", "npm:left-pad")).toEqual(["left-pad 1.3.0; latest is 1.3.0"]);
  expect((await evidence.fetch({ kind: "page", target: `${url}/down` })).postponed).toBe(true);
});
