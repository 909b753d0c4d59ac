import { expect, test } from "@jest/globals";
import { readPlan } from "../../src/plan/read.js";

/** The reading of the first name in finished work. */
const read = (text) => readPlan("docs/plans/a.md", `# Plan\n\nStatus: done\n\n## Steps\n\n${text}\n`).references[0];
const binds = (text) => read(text)?.binding === true && read(text).voice === "ordered";

test.each([
  "- Create: `src/a.ts`",
  "- [x] T004 [P] Write the unit tests in src/a.test.ts",
  "- Test: `src/a.test.ts`",
  "- Add tests for the cart to `src/a.test.ts`",
  "- Create `src/a.ts`, where the codes are kept",
  "- Create `src/a.ts` to look codes up instead of listing them",
  "- `src/a.ts` (new)",
  "- Add the function `cartTotal()` to `src/a.ts`",
  "- Remove the method `cartTotal` from `src/a.ts`",
  "- Rename `src/a.ts` to `src/b.ts`",
  "Files to delete:\n\n- `src/a.ts`",
])("%j binds", (text) => expect(binds(text)).toBe(true));

test.each([
  "- The installer creates `src/a.ts` on first use",
  "- Update the installer to create `src/a.ts`",
  "- The command will write its log in `src/a.ts`",
  "- Generate `src/a.ts`",
  "- Create `src/a.ts` or extend the app",
  "- Create `src/a.ts` fixtures in the test",
  "- Add `acme/widgets.js` as a dependency",
  "- No `src/a.ts` file will be added",
  "- ~~Create `src/a.ts`~~",
  "- [x]* Create `src/a.ts`",
  "- Create `src/a.ts` (skipped)",
  "- Create `src/a.ts`. Not needed in the end.",
  "- Delete `src/a.ts` (kept for now)",
  "### Task 1: Codes (deferred)\n\n- Create `src/a.ts`",
  "1. Create `src/a.ts`\n\n## Notes\n\nStep 1 is optional.",
])("%j does not bind", (text) => expect(binds(text)).toBe(false));

test.each([
  "- Remove `src/a.ts` from the bundle",
  "- Remove the `src/a.ts` import",
  "- 删除与 `src/a.ts` 相同的代码",
  "### Remove dead routes\n\n- `src/a.ts`",
])("%j leaves the file in place", (text) => expect(read(text).action).not.toBe("delete"));
