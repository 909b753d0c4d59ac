import { pathMentions } from "../../claims/paths/planned.js";
import { isCode } from "../../claims/symbols/lookup.js";
import { memoize } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { searchReceipt } from "../../core/receipt.js";
import type { Claim } from "../../core/schema.js";
import { count } from "../../core/text.js";
import { planReceipt } from "../../dimensions/plan-receipt.js";
import type { Plan } from "../../plan/types.js";
import { FinishedWork } from "../finished.js";
import type { Ground } from "../ground.js";
import { isTestPath } from "./substitute.js";

const TESTS_PASS = /\btests? (?:are |now |all |still )*(?:pass(?:es|ed|ing)?|green)\b/i;
/** Some languages keep their tests in the source files. */
const INLINE_TESTS = ["#[test]", "#[cfg(test)]", "import.meta.vitest", "doctest"];
const UNSHOWN = { rule: "delivery/ungrounded", severity: "minor", class: "assertion", status: "UNVERIFIED" } as const;

/** Checks "done" and "tests pass" for something to show. `claims` are the plan's promises, as they were read back. */
export function groundednessChecker(ground: Ground): (plan: Plan, claims: Claim[]) => Promise<FindingDraft[]> {
  const hasTests = memoize(async ({ head }: Ground) => {
    const paths = [...(await head.entries()).keys()];
    if (paths.some(isTestPath)) return true;
    return (await head.search({ terms: INLINE_TESTS, mode: "substring", within: paths.filter(isCode) })).hits.length > 0;
  });

  return async (plan, claims) => {
    const finished = new FinishedWork(plan);
    const findings: FindingDraft[] = [];
    const boast = plan.blocks.find(
      ({ kind, text, line }) => kind !== "code" && TESTS_PASS.test(text) && finished.at(line) !== undefined,
    );
    if (boast && !(await hasTests(ground))) {
      findings.push({
        ...UNSHOWN,
        subject: "tests pass",
        line: boast.line,
        message: "The work says that tests pass, and the repository has no tests. Commit them, or say what was run.",
        receipts: [searchReceipt(`${count(ground.files.size, "path")} for a test`, [ground.head], "no match")],
      });
    }

    const others = ground.filesNamedBy(plan).filter((path) => path !== plan.path);
    const shown = claims.length > 0 || others.length > 0 || pathMentions(plan).length > 0;
    const cites = /#\d+|\/pull\/\d+|\b(?=[a-f]*\d)[\da-f]{7,40}\b/.test(plan.lines.join("\n"));
    if (finished.whole && !shown && !cites && !plan.mentions.some(({ kind }) => kind === "symbol")) {
      const { line, why } = finished.whole;
      findings.push({
        ...UNSHOWN,
        subject: "done",
        line,
        message: `The work counts as done (${why}), and names nothing that shows it. Name a file, a commit or a pull request.`,
        receipts: [planReceipt(plan, line)],
      });
    }
    return findings;
  };
}
