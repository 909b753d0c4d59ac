import { memoizeWeakly } from "../../core/collections.js";
import { planReceipt, searchReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { doneMarks } from "../../plan/finished.js";
import type { Plan } from "../../plan/types.js";
import { TESTS_PASS } from "../../plan/wording/promises.js";
import { isCode, isTestPath } from "../../repo/file-kinds.js";
import type { Snapshot } from "../../repo/snapshot.js";
import type { Diagnostic, Rule } from "../rule.js";
import type { SweepContext } from "../sweep.js";

const CITES_WORK = /#\d+|\/pull\/\d+|\b(?=[a-f]*\d)[\da-f]{7,40}\b/;
/** Some languages keep their tests in the source files. */
const INLINE_TESTS = ["#[test]", "#[cfg(test)]", "import.meta.vitest", "doctest"];
const UNSHOWN = { class: "assertion", status: "UNVERIFIED" } as const;

const hasTests = memoizeWeakly(async (head: Snapshot) => {
  const paths = [...(await head.entries()).keys()];
  if (paths.some(isTestPath)) return true;
  return (await head.search({ terms: INLINE_TESTS, mode: "substring", within: paths.filter(isCode) })).hits.length > 0;
});

const boastsIn = ({ blocks }: Plan) => blocks.filter(({ kind, text }) => kind !== "code" && TESTS_PASS.test(text));
const showsWork = ({ references, lines }: Plan) =>
  references.some((each) => each.kind === "path" || (each.kind === "symbol" && !each.wordlike)) ||
  lines.some((text) => CITES_WORK.test(text));

export const ungroundedRule: Rule<SweepContext> = {
  id: "delivery/ungrounded",
  manual: {
    checks:
      "Work that says that tests pass is in a repository with tests, and a finished plan names a file, a name, a commit or a pull request that shows it.",
    wrong: "- [x] Make the cart better.",
    sound: "- [x] Make `src/cart.ts` round its total.",
  },
  async check({ plan, siblings, summary, world }) {
    const { head } = world.repository;
    const found: Diagnostic[] = [];
    const marks = doneMarks(plan);
    const inSummary = summary && boastsIn(summary).length > 0 ? (plan.done?.line ?? 1) : undefined;
    const line = boastsIn(plan).find((block) => marks[block.line])?.line ?? inSummary;
    if (line !== undefined && !(await hasTests(head))) {
      const message =
        "The work says that tests pass, and the repository has no tests. Commit them, or say what was run.";
      const receipts = [searchReceipt(`${count(world.files.size, "path")} for a test`, [head], "no match")];
      found.push({ ...UNSHOWN, subject: "tests pass", line, message, receipts });
    }
    if (plan.done && ![plan, ...siblings].some(showsWork)) {
      const message = "The plan is finished, and names nothing that shows it. Name a file, a commit or a pull request.";
      found.push({
        ...UNSHOWN,
        subject: "done",
        line: plan.done.line,
        message,
        receipts: [planReceipt(plan, plan.done.line)],
      });
    }
    return found;
  },
};
