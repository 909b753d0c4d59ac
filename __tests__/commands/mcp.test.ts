import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { dist } from "../support/bundle.js";
import { createRepo } from "../support/repo.js";
import { PLAN, planWith, SHOP } from "../support/review.js";

const FALSE_PLAN = planWith("Modify `src/basket.ts`.");
const outside = join(createRepo({ "private.md": FALSE_PLAN }).dir, "private.md");
const repo = createRepo({
  ...SHOP,
  ".gitignore": ".env\n",
  ".env": "KEY=1",
  "src/till.ts": "export class Till {\n  open(float: number) {\n    return float;\n  }\n}\n",
  "src/shop.ts": 'import { Till } from "./till";\n\nexport const till = new Till();\n',
});
symlinkSync(outside, join(repo.dir, "link.md"));

const client = new Client({ name: "test", version: "1" });
const args = [join(dist, "cli.js"), "mcp", "--offline"];
beforeAll(() => client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: repo.dir })));
afterAll(() => client.close());

async function call(name, input) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  return `${isError ? "ERROR " : ""}${content[0].text}`;
}

test("it offers three read-only tools", async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["review_plan", "check_delivery", "look_up"]);
  expect(tools.map(({ annotations }) => annotations.readOnlyHint)).toEqual([true, true, true]);
});

test("review_plan takes a path or a text, and changes nothing", async () => {
  repo.write({ [PLAN]: FALSE_PLAN });
  const before = repo.git("status", "--porcelain");
  const refuted = /^VERDICT: REQUEST-REVISION.*claim: src\/basket.ts\nstatus: REFUTED\nreceipt: /s;
  expect(await call("review_plan", { path: PLAN })).toMatch(refuted);
  expect(await call("review_plan", { text: FALSE_PLAN })).toMatch(refuted);
  expect(await call("review_plan", { text: planWith("Modify `src/cart.ts`.") })).toMatch(/^VERDICT: APPROVE/);
  expect(repo.git("status", "--porcelain")).toBe(before);
});

test("check_delivery follows the work tree", async () => {
  repo.write({ [PLAN]: planWith("- [x] Create `src/codes.ts`") });
  expect(await call("check_delivery", { path: PLAN })).toMatch(/^VERDICT: REQUEST-REVISION.*delivery\/missing/s);
  repo.write({ "src/codes.ts": "export function parseCode(text) {\n  return text.trim();\n}\n" });
  expect(await call("check_delivery", { path: PLAN })).toMatch(/^VERDICT: APPROVE/);
});

test("look_up gives a definition, members and users, and follows the work tree", async () => {
  expect(await call("look_up", { name: "Till" })).toMatch(
    /type at src\/till.ts:1: .*\nmembers:\n {2}src\/till.ts:2: open\(float.*\nusers.*\n {2}src\/shop.ts:/,
  );
  expect(await call("look_up", { name: "Till.close" })).toMatch(/no definition was found.*open\(float/s);
  expect(await call("look_up", { name: "Drawer.open" })).toMatch(/^No type named Drawer.*\nopen: 1 definition/);
  repo.write({ "src/till.ts": "export class Till {\n  close() {}\n}\n" });
  expect(await call("look_up", { name: "Till.close()" })).toContain("function of Till at src/till.ts:2");
  repo.write({ "src/till.ts": null });
  expect(await call("look_up", { name: "Till" })).toMatch(/no definition was found.*word stands at src\/shop.ts/s);
});

test.each([
  ["review_plan", {}, "either a path or a text"],
  ["review_plan", { path: PLAN, text: "# Plan" }, "not both"],
  ["review_plan", { path: 7 }, "path"],
  ["review_plan", { file: PLAN }, "file"],
  ["review_plan", { path: "docs/plans/nothing.md" }, "is not a file"],
  ["review_plan", { path: "../private.md" }, "outside the repository"],
  ["review_plan", { path: "link.md" }, "outside the repository"],
  ["review_plan", { path: ".env" }, "not a Markdown file"],
  ["check_delivery", { path: outside }, "outside the repository"],
  ["look_up", { name: " " }, "name"],
])("bad arguments get a clear error, and the server lives on (%#)", async (tool, input, cause) => {
  expect(await call(tool, input)).toMatch(new RegExp(`^ERROR .*${cause}`, "s"));
  expect((await client.listTools()).tools).toHaveLength(3);
});
