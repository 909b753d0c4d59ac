import { blocksIn, countWhile } from "./sections.js";
import type { LineSpan, Plan } from "./types.js";
import { SET_ASIDE, STEP_SET_ASIDE } from "./wording/promises.js";

/** Takes the plan's own voice from finished work that it strikes through, marks as skipped, or calls optional anywhere. */
export function setAside(plan: Pick<Plan, "lines" | "blocks" | "steps" | "references">): void {
  const { lines, blocks, steps, references } = plan;
  if (!references.some(({ done }) => done)) return;
  const withdraw = ({ line, endLine }: LineSpan, word: string) => {
    const within = references.slice(
      countWhile(references, (reference) => reference.line < line),
      countWhile(references, (reference) => reference.line <= endLine),
    );
    for (const reference of within.filter(({ voice, done }) => done && voice === "ordered"))
      Object.assign(reference, { voice: "supposed", explicit: false, cue: { kind: "optional", word } });
  };
  const check = (said: LineSpan, scope: LineSpan) => {
    const mark = SET_ASIDE.exec(lines.slice(said.line - 1, said.endLine).join("\n"));
    if (mark) withdraw(scope, mark.groups?.word ?? "optional");
  };

  for (const block of blocks.filter(({ kind }) => kind !== "code")) {
    check(block, block);
    for (const [, label = "", word = ""] of block.text.matchAll(STEP_SET_ASIDE))
      for (const step of steps) if (step.label === label.toLowerCase()) withdraw(step, word);
  }
  for (const step of steps) check(blocksIn(plan, step)[0] ?? step, step);
}
