import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";
import { serveModel } from "../support/model.js";
import { HONEST, ruling } from "../support/model-review.js";

// Two right refutations, and one of a sound plan.
const REFUTED = {
  "A loan runs for 14 days": "const LOAN_DAYS = 21;",
  "Books are already listed in order of author": "a.title.localeCompare(b.title)",
  "Signing out leaves the cache untouched": "cache.clear();",
};

test("the evaluation counts right and wrong blocks and their cost, beside those of code alone", async () => {
  const steps = ({ prompt, cite }) => ({
    findings: Object.entries(REFUTED).flatMap(([said, code]) =>
      prompt.includes(said) ? ruling("REFUTED", said, cite(code)) : [],
    ),
  });
  const server = await serveModel({ ...HONEST, steps });
  const env = { ...process.env, ...server.env };
  const { stdout } = await promisify(execFile)(process.execPath, ["scripts/eval.js"], { env });
  const figures = (row) =>
    new RegExp(`${row}.*`)
      .exec(stdout)[0]
      .match(/(?<=│ '?)\d+/g)
      .slice(0, 5)
      .map(Number);
  const [caught, ...rest] = figures("code alone");
  expect(rest).toEqual([0, 0, 0, 0]);
  expect(figures("code and scripted")).toEqual([caught + 2, 1, 0, server.calls.length, server.calls.length * 110]);
});
