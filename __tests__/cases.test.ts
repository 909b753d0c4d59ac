import { expect, test } from "@jest/globals";
import { openChange } from "../src/commands/workspace.js";
import { readOperator } from "../src/config/operator.js";
import { reviewChange } from "../src/gate/review.js";
import { withServices } from "../src/gate/services.js";
import { sweepRepository } from "../src/gate/sweep.js";
import { runCli } from "./support/bundle.js";
import { readCases, summarise } from "./support/cases.js";
import { createRepo } from "./support/repo.js";

test.each(readCases())("$name", async ({ base, head, command, flags, expected }) => {
  const repo = createRepo();
  repo.write(base);
  repo.git("add", "--all", "--force");
  const first = repo.commit();
  const options = { repo: repo.dir, ref: repo.commit(head), ...(command === "review" && { base: first }) };
  if (flags.includes("strict")) options.profile = "strict";

  const change = await openChange([], options);
  const critic = command === "review" ? reviewChange : sweepRepository;
  const { report } = await withServices(readOperator({}, true), {}, (services) => critic(change, services));
  expect(summarise(report, expected)).toEqual(expected.toSorted());

  if (process.env.CASES === "source") return;
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const { stdout, stderr } = await runCli([command, ...args, "--offline", "--format", "json"]);
  expect(stdout ? summarise(JSON.parse(stdout), expected) : stderr).toEqual(expected.toSorted());
});
