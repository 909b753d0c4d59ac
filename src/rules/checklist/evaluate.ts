import { posix } from "node:path";
import type { ChecklistSection } from "../../config/checklist.js";
import { memoizeWeakly } from "../../core/collections.js";
import type { ChecklistResult } from "../../core/schema.js";
import { familyOf } from "../../plan/family.js";
import { isEnglish } from "../../plan/language.js";
import { CONDITION, TITLE_FILLER } from "../../plan/wording/checklist.js";
import { UNDECIDED } from "../../plan/wording/dimensions.js";
import type { Domain } from "../../plan/wording/domains.js";
import { findTopics, type Topic } from "../../plan/wording/topics.js";
import type { Diagnostic, TextContext, TextRule } from "../rule.js";
import { type Coverage, coverageOf } from "./coverage.js";
import { hintOf } from "./hints.js";

const REQUIRED: Topic[] = ["goal", "steps", "verification"];
const NOT_COVERED = "Nothing in the plan covers it.";

/** Sections that apply only to a plan that touches their domain. */
const CONDITIONS: Partial<Record<Topic, { domain: Domain; otherwise: string }>> = {
  dependencies: { domain: "dependency", otherwise: "The plan adds no package." },
  security: { domain: "security", otherwise: "The plan touches no authentication, secret or untrusted input." },
  performance: { domain: "performance", otherwise: "The plan touches no query, rendering or bulk data." },
  compatibility: { domain: "compatibility", otherwise: "The plan changes no public interface or shared component." },
  rollback: { domain: "rollback", otherwise: "The plan deploys, migrates and destroys nothing." },
};

export const checklist: TextRule = {
  id: "checklist/*",
  manual: {
    checks:
      "The plan or one of its siblings covers each section of the checklist. Under `standard` only a goal, steps or verification that is plainly absent blocks, and never in a record.",
    wrong: "Verification: TBD",
    sound: "Verification: `npm test` passes.",
  },
  check(context) {
    const missed = evaluateChecklist(context).filter(({ status }) => status === "MISSED");
    return context.policy.checklist.flatMap((section) => {
      const result = missed.find((each) => each.section === section.number);
      // A missed section is reported once, not again for each sub-section.
      const parent = missed.find((each) => section.number.startsWith(`${each.section}.`));
      return result && !parent ? [diagnose(context, section, result)] : [];
    });
  },
};

/** Each section of the checklist, as the plan and its siblings cover it. */
export const evaluateChecklist = memoizeWeakly(({ plan, siblings, policy }: TextContext): ChecklistResult[] =>
  policy.checklist.map((section) => ({
    section: section.number,
    title: section.title,
    ...evaluate(section, coverageOf(plan), siblings.map(coverageOf)),
  })),
);

/** The topic that a section's title starts with, if the rest of the title adds nothing that code does not know. */
function topicOf({ title }: ChecklistSection): Topic | undefined {
  const matches = findTopics(title);
  const rest = matches.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), title);
  return /\p{L}/u.test(rest.replace(TITLE_FILLER, "")) ? undefined : matches[0]?.role;
}

function evaluate(
  section: ChecklistSection,
  own: Coverage,
  others: Coverage[],
): Pick<ChecklistResult, "status" | "note" | "line"> {
  const topic = topicOf(section);
  const seek = (source: Coverage) => (topic ? source.forTopic(topic) : source.forTitle(section.title));
  const found = seek(own);
  if (found?.filled) return { status: "SATISFIED", note: found.note, line: found.line };
  for (const other of others) {
    const there = seek(other);
    if (there?.filled) return { status: "SATISFIED", note: `In ${other.plan.path}, line ${there.line}.` };
  }
  if (found) return { status: "MISSED", note: found.note, line: found.line };

  const condition = topic && CONDITIONS[topic];
  const trigger = condition && own.domains().get(condition.domain);
  if (condition && !trigger) return { status: "N-A", note: condition.otherwise };
  if (topic === "questions" && !own.plan.blocks.some(({ kind, text }) => kind !== "code" && UNDECIDED.test(text)))
    return { status: "N-A", note: "The plan leaves nothing marked as open." };
  const note = trigger ? `It applies because line ${trigger.line} says "${trigger.word}".` : NOT_COVERED;
  return { status: "MISSED", note };
}

function diagnose(context: TextContext, section: ChecklistSection, result: ChecklistResult): Diagnostic {
  const { plan, siblings, policy } = context;
  const topic = topicOf(section);
  const required = topic !== undefined && REQUIRED.includes(topic);
  const strict = policy.settings.profile === "strict";
  // A section that the plan itself left empty is surely missing, whatever else it says.
  const hint = required && !strict && result.line === undefined ? hintOf([plan, ...siblings], topic) : undefined;
  const doubt = required || strict ? (unwrittenSibling(context) ?? languageDoubt(context, topic) ?? hint) : undefined;
  const asked = section.guidance.replace(CONDITION, "").split(/\n\s*\n/)[0];
  const message = [
    `The section "${section.title}" is missing.`,
    result.note !== NOT_COVERED && result.note,
    asked && `The checklist asks: ${asked.replace(/\s+/g, " ")}`,
    doubt,
  ];
  return {
    rule: `checklist/${section.number}`,
    subject: section.title,
    line: result.line ?? plan.blocks.find(({ kind }) => kind === "heading")?.line ?? 1,
    status: "MISSED",
    requiredBy: doubt ? undefined : required ? "standard" : "strict",
    message: message.filter(Boolean).join(" "),
    receipts: [
      {
        locator: `searched the headings, labels and text of ${[plan, ...siblings].map(({ path }) => path).join(", ")}`,
        excerpt: result.line === undefined ? "no match" : result.note,
      },
    ],
  };
}

function unwrittenSibling({ plan, siblings }: TextContext): string | undefined {
  const written = siblings.map(({ path }) => path.toLowerCase());
  const unwritten = familyOf(plan.path).expected.find((path) => !written.includes(path.toLowerCase()));
  return unwritten && `It may belong in ${posix.basename(unwritten)}, which is not written yet.`;
}

/** Code can be sure in English, and in a language in which it has recognised the other required titles. */
function languageDoubt({ plan }: TextContext, topic: Topic | undefined): string | undefined {
  const recognised =
    topic !== undefined &&
    REQUIRED.includes(topic) &&
    REQUIRED.every((other) => other === topic || coverageOf(plan).forTopic(other)?.titled);
  return isEnglish(plan) || recognised
    ? undefined
    : "Code cannot read the plan's language well enough to be sure, so this does not block.";
}
