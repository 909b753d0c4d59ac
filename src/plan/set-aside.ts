import { countWhile } from "../core/collections.js";
import { blocksIn } from "./sections.js";
import type { LineSpan, Plan, Reference } from "./types.js";
import { FILE_SET_ASIDE, ONLY_STAYS, SET_ASIDE, STEP_SET_ASIDE } from "./wording/promises.js";

function withdraw(reference: Reference, word: string | undefined): void {
  const { voice, done, action } = reference;
  if (!word || !done || voice !== "ordered" || (ONLY_STAYS.test(word) && action === "create")) return;
  Object.assign(reference, { voice: "supposed", explicit: false, cue: { kind: "optional", word } });
}

/** Takes the plan's own voice from finished work that it strikes through, marks as skipped, or calls optional anywhere. */
export function setAside(plan: Pick<Plan, "lines" | "blocks" | "steps" | "references">): void {
  const { lines, blocks, steps, references } = plan;
  if (!references.some(({ done }) => done)) return;
  const withdrawAll = ({ line, endLine }: LineSpan, word: string) => {
    const within = references.slice(
      countWhile(references, (reference) => reference.line < line),
      countWhile(references, (reference) => reference.line <= endLine),
    );
    for (const reference of within) withdraw(reference, word);
  };
  const check = (said: LineSpan, scope: LineSpan) => {
    const mark = SET_ASIDE.exec(lines.slice(said.line - 1, said.endLine).join("\n"));
    if (mark) withdrawAll(scope, mark.groups?.word ?? "optional");
  };

  for (const block of blocks.filter(({ kind }) => kind !== "code")) {
    check(block, block);
    for (const [, label = "", word = ""] of block.text.matchAll(STEP_SET_ASIDE))
      for (const step of steps) if (step.label === label.toLowerCase()) withdrawAll(step, word);
  }
  for (const step of steps) check(blocksIn(plan, step)[0] ?? step, step);

  const files = references.filter((reference) => reference.kind === "path");
  const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
  const remarks = new Map<string, string>();
  for (const { path, subject, line } of files) {
    const word = FILE_SET_ASIDE.exec(lines[line - 1]?.split(subject, 2)[1] ?? "")?.[1];
    if (word) remarks.set(nameOf(path), word);
  }
  for (const file of files) withdraw(file, remarks.get(nameOf(file.path)));
}
