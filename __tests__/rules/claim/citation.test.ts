import { expect, test } from "@jest/globals";
import { arxivFeed, json, outsideAt, serve } from "../../support/web.js";
import { outsideClaims } from "../../support/web-claims.js";

const ROUTES = {
  "/arxiv/api/query": arxivFeed({ "2101.00001": "Naïve Carts: Faster Check-out for Everyone" }),
  "/doi/api/handles/10.1234/cart": json({ responseCode: 1 }),
  "/doi/api/handles/10.1234/kart": json({ responseCode: 100 }, 404),
};

test.each([
  ["See https://arxiv.org/abs/2101.00001", "CONFIRMED"],
  ["See arXiv:2101.00002", "REFUTED"],
  ['"Naive carts" (arXiv:2101.00001)', "CONFIRMED"],
  ['"Faster Checkout for Everyone" (arXiv:2101.00001)', "CONFIRMED"],
  ['"Naive Carts for Nobody" (arXiv:2101.00001)', "UNVERIFIED"],
  ['"A Theory of Shelf Space for Everyone" (arXiv:2101.00001)', "REFUTED"],
  ["See https://doi.org/10.1234/cart", "CONFIRMED"],
  ['"Naive Carts" (doi:10.1234/cart)', "UNVERIFIED"],
  ["See doi:10.1234/kart", "REFUTED"],
])("%s is %s", async (text, status) => {
  expect(await outsideClaims(text, outsideAt(await serve(ROUTES)))).toMatchObject([{ kind: "citation", status }]);
});
