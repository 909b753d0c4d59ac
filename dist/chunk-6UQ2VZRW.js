import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  shorten,
  withoutControls
} from "./chunk-BCWLHWTA.js";

// src/model/wording.ts
var LONGEST = 400;
var SELF_RATING = [
  /\b(?:confidence|certainty|score|rating)(?: level)?(?: is| of|:| =)? ?(?:\d|high\b|medium\b|low\b)/i,
  /\d ?(?:%|percent) (?:sure|certain|confiden|likely)/i,
  /\b(?:I am|I'm|we are) (?:\w+ )?(?:sure|certain|confident)\b/i,
  /\b(?:high|medium|low) confidence\b/i,
  /\b(?:rate|give|grade)\b.{0,30}\d ?(?:\/|out of) ?(?:5|10|100)\b/i
];
var ratesItself = (text) => SELF_RATING.some((pattern) => pattern.test(text));
function plainWords(text) {
  const sentences = withoutControls(text.slice(0, LONGEST * 4)).replace(/\s+/g, " ").trim().split(/(?<=[.!?]) /).filter((sentence) => !ratesItself(sentence));
  return shorten(sentences.join(" "), LONGEST).replace(/(?<=[\p{L}\p{N}`)])$/u, ".");
}
function material(name, text, attributes = "") {
  let tag = name;
  for (let suffix = 1; text.includes(`</${tag}>`); suffix++) tag = `${name}-${suffix}`;
  return `<${tag}${attributes && ` ${attributes}`}>
${text}
</${tag}>`;
}
var joinParts = (...parts) => parts.filter(Boolean).join("\n\n");

export {
  ratesItself,
  plainWords,
  material,
  joinParts
};
