import { expect, test } from "@jest/globals";
import { memoizeRecent } from "../../src/core/collections.js";

test("recent answers are remembered, and only up to the limit", () => {
  const computed = [];
  const upper = memoizeRecent((key) => {
    computed.push(key);
    return key.toUpperCase();
  }, 2);
  expect([..."abacca"].map(upper).join("")).toBe("ABACCA");
  expect(computed.join("")).toBe("abca");
});
