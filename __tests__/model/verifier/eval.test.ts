import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";
import { serveModel } from "../../support/model.js";
import { answering, finding, HONEST } from "../../support/model-review.js";

// Right and wrong rulings of each status.
const RULINGS = {
  "A loan runs for 14 days": ["REFUTED", "const LOAN_DAYS = 21;"],
  "A session lasts 30 minutes": ["REFUTED", "const SESSION_MINUTES = 30;"],
  "The log level is warn": ["CONFIRMED", '"logLevel": "warn"'],
  "The database is SQLite": ["CONFIRMED", '"database": "sqlite"'],
  "Sessions are stored in Redis": ["CONFIRMED", "const sessions = new Map();"],
};

test("the evaluation counts right and wrong rulings, beside those of code alone", async () => {
  const server = await serveModel({
    ...HONEST,
    statements: answering(() => "fact"),
    check: answering((text, { cite }) => {
      const [status = "UNVERIFIED", ...quotes] = RULINGS[text] ?? [];
      return finding(status, ...quotes.map(cite));
    }),
  });
  const env = { ...process.env, ...server.env };
  const { stdout } = await promisify(execFile)(process.execPath, ["scripts/eval.js"], { env });
  const counts = (row) =>
    new RegExp(`${row}.*`)
      .exec(stdout)[0]
      .match(/\d+(?= of 10)/g)
      .map(Number);
  expect([counts("code alone"), counts("code and scripted")]).toEqual([
    [2, 0, 0, 0],
    [3, 1, 2, 1],
  ]);
});
