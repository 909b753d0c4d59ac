import assert from "node:assert/strict";
import { test } from "node:test";
import { borrow, fine } from "../src/loans.js";

test("a fine stops at ten dollars", () => assert.equal(fine(100), 1000));

test("a sixth loan is refused", () => {
  assert.throws(() => borrow({ loans: [1, 2, 3, 4, 5] }, {}), /Too many loans/);
});
