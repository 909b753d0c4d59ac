// Asks the registries that this machine's npm and pip are set to use. Run it with `npm run test:live`.
import { expect, test } from "@jest/globals";
import { readOperator } from "../../src/config/operator.js";
import { createOutside } from "../../src/outside/outside.js";
import { closeLater } from "../support/web.js";
import { outsideClaims } from "../support/web-claims.js";

// TypeScript's list of versions is many times the size limit for a page. pip is the tool that names the index.
test.each([
  ["npm install semver@7.6.0", "npm install semver@7.6.999"],
  ["npm install typescript@^5.4", "npm install typescript@^999"],
  ["pip install pip==23.2.1", "pip install pip==23.2.999"],
])("`%s` is confirmed and `%s` is refuted", async (real, invented) => {
  const outside = closeLater(createOutside({ ...readOperator(process.env), progress: () => {} }));
  const claims = await outsideClaims(`Run \`${real}\`.\n\nRun \`${invented}\`.`, outside);
  expect(claims).toMatchObject([
    { status: "CONFIRMED", receipts: [{ status: 200 }] },
    { status: "REFUTED", class: "type", receipts: [{ status: 200 }] },
  ]);
});
