import { shorten, withoutControls } from "../core/text.js";

const LONGEST = 500;
const SELF_RATING = [
  /\b(?:confidence|certainty|score|rating)(?: level)?(?: is| of|:| =)? ?(?:\d|high\b|medium\b|low\b)/i,
  /\d ?(?:%|percent) (?:sure|certain|confiden|likely)/i,
  /\b(?:I am|I'm|we are) (?:\w+ )?(?:sure|certain|confident)\b/i,
  /\b(?:high|medium|low) confidence\b/i,
  /\b(?:rate|give|grade)\b.{0,30}\d ?(?:\/|out of) ?(?:5|10|100)\b/i,
];

export const ratesItself = (text: string): boolean => SELF_RATING.some((pattern) => pattern.test(text));

/** A model's prose as one short line, without its scores and its opinion of itself. */
export function plainWords(text: string): string {
  const sentences = withoutControls(text.slice(0, LONGEST * 4))
    .replace(/\s+/g, " ")
    .trim()
    .split(/(?<=[.!?]) /)
    .filter((sentence) => !ratesItself(sentence));
  return shorten(sentences.join(" "), LONGEST).replace(/(?<=[\p{L}\p{N}`)])$/u, ".");
}

/** Sets off text that others wrote, in a tag that the text cannot close. */
export function material(name: string, text: string, attributes = ""): string {
  let tag = name;
  for (let suffix = 1; text.includes(`</${tag}>`); suffix++) tag = `${name}-${suffix}`;
  return `<${tag}${attributes && ` ${attributes}`}>\n${text}\n</${tag}>`;
}

export const joinParts = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");
