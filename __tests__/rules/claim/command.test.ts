import { expect, test } from "@jest/globals";
import { createRepo } from "../../support/repo.js";
import { claimsOf, outcomes, SHOP } from "../../support/review.js";

const repo = createRepo({
  ...SHOP,
  "apps/web/package.json": JSON.stringify({ name: "@shop/web", scripts: { e2e: "playwright test" } }),
  Makefile: "VERSION := 1\nbuild check: deps\n\tgo build\nimage-%:\n\tdocker build\n",
  justfile: "set shell := ['bash']\nrelease version='1':\n  echo\nalias r := release\n",
  "Taskfile.yml": "version: '3'\nincludes:\n  docs: ./docs\ntasks:\n  seed: {cmds: [echo]}\n",
  "docs/Taskfile.yml": "version: '3'\ntasks:\n  serve: {cmds: [echo]}\n",
  "mise.toml": '[tasks."db:reset"]\nrun = "echo"\n',
});
const commands = (steps) => claimsOf(repo, "command", steps);

test.each([
  "npm test",
  "npm run lint:fix -- --all",
  "yarn lint:fix",
  "bun run e2e",
  "pnpm --filter @shop/web e2e",
  "npm run e2e -w apps/web",
  "cd apps/web && pnpm run e2e",
  "CI=1 make -j 4 check",
  "make image-api",
  "just r",
  "task seed",
  "task docs:serve",
  "mise run db:reset",
])("%s is CONFIRMED", async (command) =>
  expect(outcomes(await commands(`Run \`${command}\`.`))).toEqual(["CONFIRMED"]),
);

test.each([
  "npm run typecheck",
  "yarn test:unit",
  "npm run test -w apps/web",
  "make VERSION",
  "just shell",
  "task publish",
  "mise run db:seed",
])("%s blocks", async (command) =>
  expect(outcomes(await commands(`\`\`\`sh\n${command}\n\`\`\``))).toEqual(["REFUTED major"]),
);

test("a refutation offers the nearest script", async () => {
  expect(await commands("Run npm run lint to finish.")).toMatchObject([
    { subject: "npm run lint", note: expect.stringContaining("The nearest is lint:fix.") },
  ]);
});

test.each([
  ["English", "Then make sure that it works, and just check it."],
  ["English in untagged code", "```\nmake sure it works\n```"],
  ["a program", "Run `yarn tsc`, `bun test` and `pnpm install`."],
  ["added later", 'Run `npm run typecheck`.\n\n```json\n"typecheck": "tsc"\n```'],
  ["added in words", "Run `make audit`.\n\nAdd an `audit` target."],
  ["optional", "Run `npm run typecheck --if-present`, and `make audit` if it exists."],
  ["in a here-document", "```sh\ncat > notes.txt <<EOF\nnpm run other\nEOF\n```"],
])("%s is no claim", async (_, steps) => expect(await commands(steps)).toEqual([]));

test.each([
  ["has no manifest", { "a.go": "" }, "Run `npm run build`."],
  ["computes its targets", { Makefile: "$(TOOLS):\n\techo\n" }, "Run `make audit`."],
  ["has a broken manifest", { "package.json": "{" }, "Run `npm run build`."],
  ["is about to get a new package", SHOP, "Run `npm create vite`, then `npm run dev`."],
])("a script is UNVERIFIED where the repository %s", async (_, files, steps) => {
  expect(outcomes(await claimsOf(createRepo(files), "command", steps))).toEqual(["UNVERIFIED minor"]);
});

test("a script that is part of a real one's name is offered that one", async () => {
  const [{ note }] = await claimsOf(createRepo(SHOP), "command", "Run `npm run fix`.");
  expect(note).toMatch(/The nearest is lint:fix\.$/);
});
