import assert from "node:assert/strict";
import { test } from "node:test";
import { cartTotal } from "../src/cart.js";

test("the total counts each item's quantity", () => {
  assert.equal(cartTotal([{ cents: 250, quantity: 2 }]), 500);
});
