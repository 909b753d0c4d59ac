import { posix } from "node:path";
import type { ChecklistSection } from "../../config/checklist.js";
import type { Policy } from "../../config/policy.js";
import type { FindingDraft } from "../../core/finding.js";
import type { ChecklistResult } from "../../core/schema.js";
import { familyOf } from "../../plan/family.js";
import { isEnglish } from "../../plan/language.js";
import type { Plan } from "../../plan/types.js";
import type { Domain } from "../../plan/wording/domains.js";
import { findTopics, type Topic } from "../../plan/wording/topics.js";
import { type Evidence, PlanEvidence } from "./evidence.js";

const REQUIRED: Topic[] = ["goal", "steps", "verification"];

/** Sections that apply only to a plan that touches their domain. */
const CONDITIONS: Partial<Record<Topic, { domain: Domain; otherwise: string }>> = {
  dependencies: { domain: "dependency", otherwise: "The plan adds no package." },
  security: { domain: "security", otherwise: "The plan touches no authentication, secret or untrusted input." },
  performance: { domain: "performance", otherwise: "The plan touches no query, rendering or bulk data." },
  compatibility: { domain: "compatibility", otherwise: "The plan changes no public interface or shared component." },
  rollback: { domain: "rollback", otherwise: "The plan deploys, migrates and destroys nothing." },
};

/** The topic that a section's title starts with, if the rest of the title adds nothing that code does not know. */
function topicOf({ title }: ChecklistSection): Topic | undefined {
  const matches = findTopics(title);
  const rest = matches.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), title);
  return /\p{L}/u.test(rest.replace(/\b(and|or|the|plan|state|open|criteria|strategy)\b/gi, ""))
    ? undefined
    : matches[0]?.role;
}

/** Reports each section of the checklist, and a finding for each that is missed. */
export function evaluateChecklist(
  plan: Plan,
  siblings: Plan[],
  { checklist, settings }: Policy,
): { results: ChecklistResult[]; findings: FindingDraft[] } {
  const own = new PlanEvidence(plan);
  const others = siblings.map((sibling) => new PlanEvidence(sibling));
  const unwritten = familyOf(plan.path).expected.find((path) => !siblings.some((sibling) => sibling.path === path));
  const results = checklist.map((section) => judge(section, own, others));

  const findings = results.flatMap((result, index): FindingDraft[] => {
    const section = checklist[index];
    // A missed section is reported once, not again for each sub-section.
    const parentMissed = results.some(
      (parent) => parent.status === "MISSED" && result.section.startsWith(`${parent.section}.`),
    );
    if (result.status !== "MISSED" || parentMissed || !section) return [];
    const topic = topicOf(section);
    const required = settings.profile === "strict" || (topic !== undefined && REQUIRED.includes(topic));
    const excuse = !required
      ? undefined
      : unwritten
        ? `It may belong in ${posix.basename(unwritten)}, which is not written yet.`
        : languageDoubt(own, topic);
    const asked = section.guidance.split(/\n\s*\n|\s(?=Applies when)/)[0]?.replace(/\s+/g, " ") ?? "";
    return [
      {
        rule: `checklist/${section.number}`,
        subject: section.title,
        line: result.line ?? plan.blocks.find(({ kind }) => kind === "heading")?.line ?? 1,
        severity: required && !excuse ? "major" : "minor",
        class: "other",
        status: "MISSED",
        message: [
          `Section ${section.number} of the checklist, ${section.title}, is missed.`,
          result.note,
          excuse,
          /^(?!Applies)./.test(asked) && `It asks: ${asked}`,
        ]
          .filter(Boolean)
          .join(" "),
        receipts: [
          {
            locator: `searched the headings, labels and text of ${[plan, ...siblings].map(({ path }) => path).join(", ")}`,
            excerpt: result.line === undefined ? "no match" : result.note,
          },
        ],
      },
    ];
  });
  return { results, findings };
}

function judge(section: ChecklistSection, own: PlanEvidence, others: PlanEvidence[]): ChecklistResult {
  const topic = topicOf(section);
  const head = { section: section.number, title: section.title };
  const seek = (source: PlanEvidence): Evidence | undefined =>
    topic ? source.forTopic(topic) : source.forTitle(section.title);
  const evidence = seek(own);
  if (evidence?.state === "present") return { ...head, status: "SATISFIED", note: evidence.note, line: evidence.line };
  for (const other of others) {
    const found = seek(other);
    if (found?.state === "present")
      return { ...head, status: "SATISFIED", note: `In ${other.plan.path}, line ${found.line}.` };
  }
  if (evidence) return { ...head, status: "MISSED", note: evidence.note, line: evidence.line };

  const condition = topic && CONDITIONS[topic];
  const trigger = condition && own.domains().get(condition.domain);
  if (condition && !trigger) return { ...head, status: "N-A", note: condition.otherwise };
  const open = own.plan.blocks.find(
    ({ kind, text }) => kind !== "code" && /\bTBD\b|NEEDS CLARIFICATION|\?\?\?/.test(text),
  );
  if (topic === "questions" && !open)
    return { ...head, status: "N-A", note: "The plan leaves nothing marked as open." };
  return {
    ...head,
    status: "MISSED",
    note: trigger
      ? `It applies because line ${trigger.line} says "${trigger.word}".`
      : "Nothing in the plan covers it.",
  };
}

/** Code can be sure in English, and in a language in which it has recognised the other required titles. */
function languageDoubt(own: PlanEvidence, topic: Topic | undefined): string | undefined {
  const recognised =
    topic !== undefined &&
    REQUIRED.includes(topic) &&
    REQUIRED.every((other) => other === topic || own.forTopic(other)?.titled);
  return isEnglish(own.plan) || recognised
    ? undefined
    : "Code cannot read the plan's language well enough to be sure, so this does not block.";
}
