import { blocksIn } from "../../plan/sections.js";
import type { Plan } from "../../plan/types.js";
import type { Chapter } from "./passages.js";

const SHORTEST_BYTES = 12;
const MARKER = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?)?/;
const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

/** The sentences of a chapter's prose and its table rows, as the plan wrote them but for their markers and full stops. */
export function sentencesOf(plan: Plan, chapter: Chapter): string[] {
  return blocksIn(plan, chapter).flatMap(({ kind, line, endLine }) => {
    if (kind !== "prose" && kind !== "row") return [];
    const lines = plan.lines.slice(Math.max(line, chapter.line) - 1, Math.min(endLine, chapter.endLine));
    const text = lines.map((one, index) => one.replace(index === 0 ? MARKER : /^[\s>]+/, "")).join(" ");
    const sentences = kind === "row" ? [text] : [...segmenter.segment(text)].map(({ segment }) => segment);
    return sentences
      .map((one) => one.trim().replace(/\.$/, ""))
      .filter((one) => Buffer.byteLength(one) >= SHORTEST_BYTES);
  });
}
