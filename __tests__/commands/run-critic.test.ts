import { expect, test } from "@jest/globals";
import { homeRepository } from "../../src/commands/remote.js";
import { runCritic } from "../../src/commands/run-critic.js";
import { openChange } from "../../src/commands/workspace.js";
import { readOperator } from "../../src/config/operator.js";
import { createRepo } from "../support/repo.js";

test.each([
  ["https://github.com/acme/shop.git", "acme/shop"],
  ["https://user:token@github.com/acme/shop.js/", "acme/shop.js"],
  ["git@github.com:acme/shop.git", "acme/shop"],
  ["ssh://git@github.com:22/acme/shop", "acme/shop"],
  ["https://gitlab.example/acme/shop.git", undefined],
  ["../shop", undefined],
])("the remote %s is %s", (url, name) => {
  expect(homeRepository(`remote.origin.url ${url}`, "https://github.com")).toBe(name);
});

test("a critic is told a fork's upstream", async () => {
  const repo = createRepo({ "README.md": "A shop" });
  repo.git("remote", "add", "origin", "git@github.com:fork/shop.git");
  repo.git("remote", "add", "upstream", "git@github.com:acme/shop.git");
  const told = async (_, { outside }) => outside.github.repository;
  expect(await runCritic(told, await openChange([], { repo: repo.dir }), readOperator({}))).toBe("acme/shop");
});
