import { wordCount } from "../../plan/reading/sentence.js";
import type { Block, Plan } from "../../plan/types.js";
import { OUTCOME, POINTER } from "../../plan/wording/checklist.js";
import { findKeywords } from "../../plan/wording/keywords.js";
import { PLAN_PART } from "../../plan/wording/kinds.js";
import { findTopics, type Topic } from "../../plan/wording/topics.js";
import { isTestPath } from "../../repo/file-kinds.js";
import { coverageOf } from "./coverage.js";

/** The topics of the headings above a block, the plan's title aside. */
const topicsOver = ({ headings }: Block): Topic[] =>
  headings.slice(1).flatMap((title) => findTopics(title).map(({ role }) => role));

const isUnder = (block: Block, topics: Topic[]) => topicsOver(block).some((topic) => topics.includes(topic));

const opensWithOrder = ({ text }: Block) => {
  const [first] = findKeywords(text);
  return first?.start === 0 && ["create", "add", "modify", "delete", "move"].includes(first.role);
};

/** Finds the line that may cover a required section in words that code does not know. */
const HINTS: Partial<Record<Topic, (plan: Plan) => { line: number } | undefined>> = {
  goal: ({ blocks }) =>
    blocks.find(
      (block) =>
        (POINTER.test(block.text) && (block.links.length > 0 || /\.md\b|#\d/.test(block.text))) ||
        (block.kind !== "heading" && wordCount(block.text) >= 4 && isUnder(block, ["scope", "current", "approach"])),
    ),
  steps: ({ blocks }) =>
    blocks.find(
      (block) =>
        block.kind !== "heading" &&
        !isUnder(block, ["goal", "verification", "current", "risks", "rollback", "alternatives", "questions"]) &&
        (block.listed || block.kind !== "prose" || opensWithOrder(block)) &&
        block.headings.length > 1,
    ),
  verification: ({ blocks, references }) =>
    references.find((named) => named.kind === "path" && isTestPath(named.path)) ??
    blocks.find(
      (block) =>
        (OUTCOME.test(block.text) &&
          (block.kind !== "heading" || block.headings.length > 0) &&
          !isUnder(block, ["goal", "current"])) ||
        (block.kind === "code" && findTopics(block.text).some(({ role }) => role === "verification")),
    ),
};

/** Why code cannot be sure that a required section is absent, if it cannot. */
export function hintOf(plans: Plan[], topic: Topic): string | undefined {
  // "Pricing plans" has lists and tables, and nothing that code knows for work.
  const isWork = plans.some(
    (plan) => coverageOf(plan).forTopic("steps") || plan.sections.some(({ title }) => PLAN_PART.test(title)),
  );
  if (!isWork && plans.some((plan) => HINTS.steps?.(plan)))
    return "The file may lay out no work, so this does not block.";
  for (const plan of plans) {
    const line = HINTS[topic]?.(plan)?.line;
    const place = plan === plans[0] ? `Line ${line}` : `Line ${line} of ${plan.path}`;
    if (line !== undefined) return `${place} may cover it in other words, so this does not block.`;
  }
  return undefined;
}
