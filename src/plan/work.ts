import { posix } from "node:path";
import { familyOf } from "./family.js";
import { isOwnVoice } from "./reading/reading.js";
import { sectionText } from "./sections.js";
import type { Plan, Reference } from "./types.js";
import {
  AMONG_PROMPTS,
  CALLED_PLAN,
  LEFT_BLANK,
  OTHER_KIND,
  OTHER_KIND_TITLE,
  PLAN_PART,
  PLAN_TITLE,
  SLOT,
} from "./wording/kinds.js";
import { findTopics } from "./wording/topics.js";

export const isPlaceholder = (text: string): boolean => text.length < 200 && LEFT_BLANK.test(text);

export const isEmpty = ({ lines }: Plan): boolean => lines.every((line) => line.trim() === "");

/** The plan says that it creates, changes or deletes this. */
export const isWork = (named: Reference): boolean =>
  named.kind !== "dependency" && named.action !== "use" && isOwnVoice(named);

/**
 * Whether a file lays out work, as against a tracker, a prompt, an index, a review or notes. One that is `amongPlans`
 * needs less to show it: the headings of a plan are enough.
 */
export function laysOutWork(plan: Plan, amongPlans = true): boolean {
  const name = posix.parse(plan.path).name.replaceAll("_", " ");
  const title = plan.sections.find(({ kind, depth }) => kind === "heading" && depth === 1)?.title ?? "";
  const parts = plan.sections.filter((section) => section.kind !== "key" && PLAN_PART.test(section.title));
  const hasSteps = plan.steps.length > 0;
  if (familyOf(plan.path).expected.length > 0) return true;
  if (isFenced(plan) || AMONG_PROMPTS.test(plan.path)) return false;
  const soundsOther =
    OTHER_KIND_TITLE.test(title) ||
    (amongPlans && OTHER_KIND.test(name)) ||
    (OTHER_KIND.test(title) && !CALLED_PLAN.test(name));
  if (soundsOther) {
    // "email-template.md" or "Add an audit log" may be a plan about such a thing, and then it has a plan's parts.
    const aims = parts
      .filter((part) => findTopics(part.title)[0]?.role !== "steps")
      .map((part) => sectionText(plan, part));
    const isWritten =
      aims.length > 0 ? aims.some((text) => !isPlaceholder(text) && !SLOT.test(text)) : PLAN_TITLE.test(title);
    return hasSteps && isWritten && !OTHER_KIND_TITLE.test(title) && !/SUMMARY$/.test(name);
  }
  if (CALLED_PLAN.test(`${name} ${title}`)) return true;
  const changesFiles = plan.references.some((named) => named.kind === "path" && named.explicit && isWork(named));
  if (amongPlans) return hasSteps || changesFiles || parts.length > 0;
  return plan.tasks.length > 0 || (hasSteps && (changesFiles || parts.length > 0));
}

/** Nearly all of it is one code block, as a prompt to be pasted is. */
function isFenced({ blocks, lines, steps }: Plan): boolean {
  const isBody = ({ line, endLine }: Plan["blocks"][number]) => endLine - line > lines.length * 0.6;
  return steps.length === 0 && blocks.some((block) => block.kind === "code" && isBody(block));
}
