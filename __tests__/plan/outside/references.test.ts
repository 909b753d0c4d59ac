import { expect, test } from "@jest/globals";
import { findReferences } from "../../../src/plan/outside/references.js";
import { readPlan } from "../../../src/plan/read.js";

const CART = "https://github.com/acme/cart";
const referencesIn = (text) => findReferences(readPlan("plan.md", text), "https://github.com");
const read = (text) =>
  referencesIn(text)
    .map(({ target: { repository, number, revision, location }, lastLine }) =>
      [repository || "own", number ?? revision ?? location, lastLine].filter(Boolean).join(" "),
    )
    .join("; ");

test.each([
  [`See ${CART}.git`, "acme/cart"],
  [`[#12](${CART}/pull/12/files)`, "acme/cart 12"],
  [`${CART}/commit/abc1234 and ${CART}/releases/tag/v1.0`, "acme/cart abc1234; acme/cart v1.0"],
  [`[here](${CART}/blob/main/src/a%20b.ts#L3-L9)`, "acme/cart main/src/a b.ts 9"],
  ["Tracked in acme/cart#12, and so PR #12 matters.", "acme/cart 12; acme/cart 12"],
  ["Fixes #12.", "own 12"],
  ["Use `acme/setup/node@v4`.", "acme/setup v4"],
  [
    "```yaml\nsteps:\n  - uses: acme/setup@v4.1 # pinned\n  - uses: ./local\n  - uses: your-org/action@v1\n```",
    "acme/setup v4.1",
  ],
  [`${CART}/wiki/Home https://github.com/features/actions https://github.com/owner/repo/issues/1`, ""],
  ["Install `@acme/cart@v2` or `github.com/acme/cart@v1.2.0`.", ""],
  ["Decision #3 and the colour #123456, in docs/cart.md#2.", ""],
  ["### PR #1: the schema\n\n- Issue #2: totals are wrong", ""],
  ['Commit as "Add carts, fixes #12", e.g. issue #13.', ""],
  ["The upstream issue #12 is the cause.", ""],
])("%s", (text, expected) => expect(read(text)).toBe(expected));

test.each([
  ["PR #12 (merged) added it.", "merged"],
  ["acme/cart#12 is still open.", "open"],
  [`[#12](${CART}/issues/12), which was closed last week`, "closed"],
  ["It was merged in #12.", "merged"],
  ["The open issue #12 asks for it.", "open"],
  ["| What | State |\n|-|-|\n| PR #12 | Merged |", "merged"],
  ["Start once PR #12 is merged.", undefined],
  ["PR #12 is not merged.", undefined],
  ["Open PR #12 and read it.", undefined],
  ["PR #12: open the drawer on click", undefined],
  ["- [ ] Issue #12 is closed", undefined],
  ["## Success criteria\n\n- Issue #12 is closed", undefined],
])("the state in %s", (text, state) => expect(referencesIn(text).map((mention) => mention.state)).toEqual([state]));
