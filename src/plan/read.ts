import { countWhile } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { parseWithin } from "../core/time-limit.js";
import { doneMarks, wholeMark } from "./finished.js";
import { outline } from "./markdown/blocks.js";
import { MAX_DEPTH } from "./markdown/dialect.js";
import { parseMarkdown } from "./markdown/parse.js";
import { readMetadata } from "./metadata.js";
import { findReferences } from "./references/index.js";
import { closeSections } from "./sections.js";
import { setAside } from "./set-aside.js";
import { findSteps } from "./steps.js";
import type { Plan } from "./types.js";

const MAX_BYTES = 1024 * 1024;
const BASE_MILLISECONDS = 5000;
const MILLISECONDS_PER_BYTE = 3000 / 100_000;

/** Markdown to Plan, within the limits on size, depth and time. */
export function readPlan(path: string, text: string, budget?: number): Plan {
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_BYTES)
    throw new CouldNotRun(`${path} is larger than the limit of 1 MB. Split it into smaller plans.`);
  const timeout = budget ?? Math.ceil(BASE_MILLISECONDS + bytes * MILLISECONDS_PER_BYTE);
  const plan = parseWithin(timeout, () => read(path, text));
  if (plan === "too deep") throw tooDeep(path);
  if (plan !== "too slow") return plan;
  const seconds = Math.round(timeout / 1000);
  throw new CouldNotRun(
    `${path} was not parsed within the limit of ${seconds} s. Split it, or put generated text in a code fence.`,
  );
}

const tooDeep = (path: string) =>
  new CouldNotRun(`${path} is nested deeper than the limit of ${MAX_DEPTH} levels. Flatten its lists and quotes.`);

function read(path: string, text: string): Plan {
  const lines = text
    .replace(/^\uFEFF/, "")
    .replace(/[\u00A0\u202F]/g, " ")
    .split(/\r\n?|\n/);
  const markdown = parseMarkdown(lines);
  if (markdown.depth > MAX_DEPTH) throw tooDeep(path);
  const { blocks, tasks, sections: found } = outline(markdown, lines);
  const sections = closeSections([...found, ...markdown.tags], blocks, lines);
  const parts = { path, lines, sections, blocks, tasks, metadata: readMetadata(blocks, sections) };
  const { references, snippets, commands } = findReferences(blocks, lines);
  const steps = findSteps(parts);
  const marks = doneMarks(parts);
  for (const step of steps) step.done = marks[step.line];
  for (const item of [...references, ...snippets, ...commands]) {
    const index = countWhile(steps, ({ endLine }) => endLine < item.line);
    const step = steps[index];
    item.done = marks[item.line];
    if (!step || item.line < step.line) continue;
    item.step = index;
    if ("kind" in item) step.references.push(item);
    else if ("words" in item) step.commands.push(item);
    else step.snippets.push(item);
  }
  setAside({ lines, blocks, steps, references });
  return {
    ...parts,
    references,
    snippets,
    commands,
    steps,
    done: wholeMark(parts),
    silences: markdown.silences,
  };
}
