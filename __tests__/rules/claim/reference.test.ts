import { expect, test } from "@jest/globals";
import { json, outsideAt, serve } from "../../support/web.js";
import { outsideClaims } from "../../support/web-claims.js";

const API = "/api/repos/acme/cart";
const CART = "https://github.com/acme/cart";
const ROUTES = {
  [API]: json({ private: false }),
  [`${API}/issues/11`]: json({ title: "Totals", state: "open" }),
  [`${API}/issues/12`]: json({ title: "Totals", state: "closed", pull_request: { merged_at: "2024-01-01" } }),
  [`${API}/issues/13`]: json({ title: "Totals", state: "closed", pull_request: { merged_at: null } }),
  [`${API}/commits/v4`]: json({ sha: "abc1234" }),
  [`${API}/contents/cart.ts?ref=main`]: json({ type: "file", content: btoa("a\nb\n") }),
};

async function check(text, github = { repository: "acme/cart" }, options?) {
  return outsideClaims(text, outsideAt(await serve(ROUTES), { github }), options);
}

test.each([
  ["Issue #11 is still open.", "CONFIRMED"],
  ["Issue #11 was closed.", "REFUTED"],
  ["PR #12 (merged)", "CONFIRMED"],
  ["PR #12 (closed)", "CONFIRMED"],
  ["PR #12 is still open.", "REFUTED"],
  ["PR #13 was merged.", "REFUTED"],
  [`See ${CART}/issues/99`, "REFUTED"],
  ["See https://github.com/acme/secret/issues/99", "UNVERIFIED"],
  ["Use `acme/cart@v4`.", "CONFIRMED"],
  ["Use `acme/cart@v9`.", "REFUTED"],
  [`See ${CART}/blob/main/cart.ts#L2`, "CONFIRMED"],
  [`See ${CART}/blob/main/cart.ts#L2-L3`, "REFUTED"],
  [`See ${CART}/blob/main/till.ts`, "REFUTED"],
])("%s is %s", async (text, status) => expect(await check(text)).toMatchObject([{ kind: "reference", status }]));

test("a link to a file that merges with the plan is not refuted", async () => {
  const claims = await check(`See ${CART}/blob/main/till.ts`, undefined, { head: { "till.ts": "" } });
  expect(claims).toMatchObject([{ status: "UNVERIFIED" }]);
});

test("a bare number cannot be checked when the repository is unknown", async () => {
  expect(await check("Fixes #11.", {})).toMatchObject([
    { status: "UNVERIFIED", message: expect.stringContaining("which GitHub repository") },
  ]);
});

test("a number and its link are one claim", async () => {
  expect(await check(`Fixes #11.\n\nSee ${CART}/issues/11`)).toMatchObject([{ status: "CONFIRMED", lines: [1, 3] }]);
});
