import type { FindingDraft } from "../../core/finding.js";
import { planReceipt, searchReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import type { Plan } from "../../plan/types.js";
import { FinishedWork } from "../finished.js";
import type { Ground } from "../ground.js";

const TESTS_PASS = /\btests? (?:are |now |all |still )*(?:pass(?:es|ed|ing)?|green)\b/i;
const CITES_WORK = /#\d+|\/pull\/\d+|\b(?=[a-f]*\d)[\da-f]{7,40}\b/;
const UNSHOWN = { rule: "delivery/ungrounded", severity: "minor", class: "assertion", status: "UNVERIFIED" } as const;

/** "Done" and "tests pass" with nothing to show for them. */
export async function checkGrounds(ground: Ground, plan: Plan): Promise<FindingDraft[]> {
  const finished = new FinishedWork(plan);
  const findings = await checkTestsExist(ground, plan, (line) => finished.at(line) !== undefined);
  const namesWork = plan.mentions.some(
    (mention) => mention.kind === "path" || (mention.kind === "symbol" && !mention.wordlike),
  );
  if (!finished.whole || namesWork || CITES_WORK.test(plan.lines.join("\n"))) return findings;
  const { line, why } = finished.whole;
  const message = `The work counts as done (${why}), and names nothing that shows it. Name a file, a commit or a pull request.`;
  return [...findings, { ...UNSHOWN, subject: "done", line, message, receipts: [planReceipt(plan, line)] }];
}

/** `asserted` tells the lines that report a result from those that only set a goal. */
export async function checkTestsExist(
  ground: Ground,
  plan: Plan,
  asserted: (line: number) => boolean,
): Promise<FindingDraft[]> {
  const boast = plan.blocks.find(({ kind, text, line }) => kind !== "code" && TESTS_PASS.test(text) && asserted(line));
  if (!boast || (await ground.hasTests())) return [];
  return [
    {
      ...UNSHOWN,
      subject: "tests pass",
      line: boast.line,
      message: "The work says that tests pass, and the repository has no tests. Commit them, or say what was run.",
      receipts: [searchReceipt(`${count(ground.files.size, "path")} for a test`, [ground.head], "no match")],
    },
  ];
}
