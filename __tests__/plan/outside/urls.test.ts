import { expect, test } from "@jest/globals";
import { findUrls } from "../../../src/plan/outside/urls.js";
import { readPlan } from "../../../src/plan/read.js";

const PAGE = "https://docs.acme.dev/guide";
const urlsIn = (text) => findUrls(readPlan("plan.md", text), () => false);

test.each([
  `See ${PAGE}.`,
  `The [guide](${PAGE}) covers it (twice).`,
  `The [guide][1] covers it.\n\n[1]: ${PAGE}`,
  `Background (<${PAGE}>)`,
  `## References\n\n- \`${PAGE}\``,
  `| Topic | Where |\n|-|-|\n| Carts | ${PAGE} |`,
  `参考 ${PAGE}。然后继续`,
  `The endpoint is described in the [guide](${PAGE}).`,
  `We will retry as the [guide](${PAGE}) says.`,
  `Create the client according to ${PAGE}`,
])("cites the page: %s", (text) => expect(urlsIn(text).map(({ url }) => url)).toEqual([PAGE]));

test.each([
  "See https://example.com/guide and https://shop.example.org/ and https://cart.test/.",
  "Open http://localhost:3000/cart, http://127.0.0.1:8080/ or http://db:5432/.",
  "See https://docs.acme.dev/{version}/guide or https://docs.acme.dev/users/:id.",
  "POST https://shop.acme.dev/carts",
  "The client talks to https://api.acme.dev/v1.",
  "The page will be served at https://shop.acme.dev/cart.",
  "Deploy the [new page](https://shop.acme.dev/cart), which will list the items.",
  "Publish the docs to https://docs.acme.dev/cart",
  "https://shop.acme.dev/cart should return the cart.",
  `Run \`curl ${PAGE}\`.`,
  `Set it to \`${PAGE}\`.`,
  `Replace the dead link ${PAGE}.`,
  "See https://me:secret@docs.acme.dev/guide",
  `\`\`\`ts\nfetch("${PAGE}");\n\`\`\``,
])("claims nothing: %s", (text) => expect(urlsIn(text)).toEqual([]));

test("an address keeps its own brackets, and its line", () => {
  expect(urlsIn("Intro\nsee [a](https://acme.dev/a) and\n(https://acme.dev/Cart_(shop)).")).toMatchObject([
    { subject: "https://acme.dev/a", line: 2 },
    { subject: "https://acme.dev/Cart_(shop)", line: 3 },
  ]);
});

const WORDS = "carts expire after one hour";

test.each([
  [`The [guide](${PAGE}) says "${WORDS}".`, WORDS],
  [`According to ${PAGE}, “${WORDS}”.`, WORDS],
  [`"${WORDS}" ([guide](${PAGE}))`, WORDS],
  [`The [guide](${PAGE}) states:\n\n> ${WORDS}`, WORDS],
  [`> ${WORDS}\n> — [guide](${PAGE})`, WORDS],
  [`> ${WORDS}\n\nSource: ${PAGE}`, WORDS],
  [`See the [guide](${PAGE}). The banner says "${WORDS}".`, undefined],
  [`The [guide](${PAGE}) never says "${WORDS}".`, undefined],
  [`Show "${WORDS}" and link the [guide](${PAGE}).`, undefined],
  [`The [guide](${PAGE}) says "soon".`, undefined],
])("the quotation in %s", (text, quotation) => expect(urlsIn(text).map((url) => url.quotation)).toEqual([quotation]));
