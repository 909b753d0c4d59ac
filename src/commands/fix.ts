import { readFileSync, writeFileSync } from "node:fs";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Operator } from "../config/operator.js";
import { CouldNotRun, describeError } from "../core/errors.js";
import type { Finding, Report, Verdict } from "../core/schema.js";
import { count, encodingOf, plainLine, replaceWhole } from "../core/text.js";
import { reviewChange } from "../gate/review.js";
import { allErrors, allFindings } from "../report/plain.js";
import { readTextFile } from "./files.js";
import { edited, rewriteLines } from "./fix/rewrite.js";
import { runCritic } from "./run-critic.js";
import { type ChangeOptions, openForEditing } from "./workspace.js";

/** One correction can uncover the next, as a right path shows a wrong line number. Two could also undo each other. */
const MAX_PASSES = 50;

/** Applies the certain corrections. The verdict is that of the corrected plans. */
export async function fix(
  names: string[],
  options: ChangeOptions & { dryRun?: boolean },
  operator: Operator,
  progress: (message: string) => void,
): Promise<{ diff: string; summary: string; verdict: Verdict }> {
  const { change, files } = await openForEditing(names, options);
  const drafts = files.map(({ path, file }) => {
    const before = readTextFile(file, path).split("\n");
    return { path, file, bytes: readFileSync(file), before, lines: before };
  });

  // All passes share the services, so that nothing is fetched twice. A model's findings are never certain.
  const { report } = await runCritic(
    async (opened, services) => {
      for (let pass = 1; ; pass++) {
        const plans = drafts.map(({ path, lines }) => ({ path, text: lines.join("\n") }));
        const outcome = await reviewChange({ ...opened, plans }, services);
        if (pass === MAX_PASSES) return outcome;
        for (const draft of drafts) draft.lines = corrected(draft.lines, findingsOf(outcome.report, draft.path));
        if (drafts.every(({ lines }, index) => lines.join("\n") === plans[index]?.text)) return outcome;
      }
    },
    change,
    { ...operator, model: undefined },
    progress,
  );

  let diff = "";
  const rows = drafts.map(({ path, file, bytes, before, lines }) => {
    const changed = lines.filter((line, index) => line !== before[index]).length;
    if (changed === 0) return `${path}: nothing to correct.`;
    const mended = rewriteLines(bytes, before, lines);
    diff += diffOf(path, bytes, mended);
    if (!options.dryRun) save(file, mended);
    return `${path}: ${options.dryRun ? "would correct" : "corrected"} ${count(changed, "line")}.`;
  });
  const left = allFindings(report)
    .filter(({ blocking }) => blocking)
    .map(({ path, line, message }) => `${path}:${line} still blocks: ${message}`);
  return { diff, summary: [...rows, ...left, ...allErrors(report)].map(plainLine).join("\n"), verdict: report.verdict };
}

const findingsOf = ({ plans }: Report, path: string): Finding[] =>
  plans.find((plan) => plan.path === path)?.findings.filter(({ silenced }) => !silenced) ?? [];

/** A whole suggested line would undo another correction on that line, so it waits for the next pass. */
function corrected(before: string[], findings: Finding[]): string[] {
  const lines = [...before];
  for (const { subject, line, replacement, suggestion } of findings) {
    if (replacement) {
      for (const at of new Set(replacement.lines))
        if (at <= lines.length)
          lines[at - 1] = edited(lines[at - 1] ?? "", (read) => replaceWhole(read, subject, replacement.text));
    } else if (suggestion !== undefined && !suggestion.includes("\n") && lines[line - 1] === before[line - 1])
      lines[line - 1] = edited(lines[line - 1] ?? "", () => suggestion);
  }
  return lines;
}

/** With the file's own line ends, so that `git apply` takes it. */
function diffOf(path: string, before: Buffer, after: Buffer): string {
  const decoder = new TextDecoder(encodingOf(before), { ignoreBOM: true });
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  const [old, mended] = [decoder.decode(before), decoder.decode(after)];
  return createTwoFilesPatch(`a/${path}`, `b/${path}`, old, mended, undefined, undefined, options);
}

/** In place, which keeps the file's mode and its links. */
function save(file: string, bytes: Buffer): void {
  try {
    writeFileSync(file, bytes);
  } catch (error) {
    throw new CouldNotRun(`${file} cannot be written (${describeError(error)}). Make it writable, or use --dry-run.`);
  }
}
