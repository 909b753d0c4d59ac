import type { Section } from "../../plan/types.js";

const numbered = (names: string) =>
  new RegExp(`^\\P{L}*(?:x\\]\\s*)?(?:${names})(?:\\s*\\d+[a-z]?|\\s+[A-Z])\\b`, "iu");

const MILESTONE = numbered("phase|milestone|stage|阶段|フェーズ");
const ALL_PARTS = /^\P{L}*(?:steps|tasks)\b/iu;
const PART = numbered("step|task|unit|part|wave");

/** A heading for a stretch of work that is large enough to need its own test. */
const isMilestone = ({ kind, title }: Section): boolean => kind === "heading" && MILESTONE.test(title);

/** A heading for any numbered part of the work, or for the list of them. */
export const isPhase = (section: Section): boolean =>
  isMilestone(section) || (section.kind === "heading" && (PART.test(section.title) || ALL_PARTS.test(section.title)));
