import type { Plan } from "./types.js";
import { ENGLISH } from "./wording/checklist.js";

const SHORT_TEXT = 15;

/** Whether a plan's prose is English. A plain Latin text too short to tell is taken to be. */
export function isEnglish(plan: Plan): boolean {
  const prose = plan.blocks
    .flatMap(({ kind, text }) => (kind === "code" ? [] : [text]))
    .join("\n")
    .replace(/`[^`]*`|\S{0,100}[/_]\S*/g, " ");
  const words = prose.match(/\p{L}+/gu) ?? [];
  const foreign = words.filter((word) => /[^A-Za-z]/.test(word)).length;
  const english = prose.match(ENGLISH)?.length ?? 0;
  return foreign <= english / 2 && (words.length < SHORT_TEXT || english >= words.length * 0.06);
}
