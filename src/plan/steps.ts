import { countWhile } from "../core/collections.js";
import { blocksIn, lineAt } from "./sections.js";
import type { Block, LineSpan, Plan, Section, Step } from "./types.js";
import { PHASE_TITLE, STEP_NAME, TASK_TITLE } from "./wording/steps.js";
import { findTopics, type Topic } from "./wording/topics.js";
import { OF_OTHER_PLAN, OTHER_PLAN } from "./wording/usage.js";

type Outline = Pick<Plan, "sections" | "blocks" | "tasks" | "lines">;
type Unit = LineSpan & Pick<Step, "title" | "label" | "box">;

const NUMBERED_ITEM = /^ {0,3}(\d+)[.)]\s/;

const isAbout = (title: string, topic: Topic) => findTopics(title)[0]?.role === topic;
const holds = (outer: LineSpan, inner: LineSpan) =>
  outer !== inner && outer.line <= inner.line && inner.endLine <= outer.endLine;

/** The plan's units of work, as yet without their references and snippets. */
export function findSteps(plan: Outline): Step[] {
  const headings = plan.sections.filter(({ kind, depth }) => kind === "heading" && depth > 1);
  const checks = plan.sections.filter(({ title, depth }) => depth > 1 && isAbout(title, "verification"));
  const titled = (pattern: RegExp) => headings.filter(({ title }) => pattern.test(title));
  const phases = titled(PHASE_TITLE).filter((phase) => !isListOfBoxes(plan, phase));
  const lists = headings.filter(({ title }) => isAbout(title, "steps") && !PHASE_TITLE.test(title));
  const isCheck = (unit: Unit) => checks.some((check) => holds(check, unit));

  // The surest kind of unit goes first, and the others take only the lines that are left.
  const candidates: Unit[] = [
    ...plan.sections.filter(({ kind, title }) => kind === "tag" && title === "task").map((tag) => tagUnit(plan, tag)),
    ...titled(TASK_TITLE).map(headingUnit),
    ...phases.map(headingUnit),
    ...headings
      .filter(
        (heading) =>
          lists.some((list) => holds(list, heading)) && !isListOfBoxes(plan, heading) && !checks.includes(heading),
      )
      .map(headingUnit),
    ...plan.tasks
      .map(({ text, done, line, endLine }): Unit => ({ title: text, box: done ? "ticked" : "open", line, endLine }))
      .filter((unit) => !isCheck(unit)),
    ...lists.flatMap((list) => numberedItems(plan, list)).filter((unit) => !isCheck(unit)),
  ];
  const taken = new Uint8Array(plan.lines.length + 2);
  const units = candidates.filter(({ line, endLine }) => {
    const free = !taken.subarray(line, endLine + 1).includes(1);
    if (free) taken.fill(1, line, endLine + 1);
    return free;
  });
  return units
    .sort((a, b) => a.line - b.line)
    .map((unit) => ({
      ...unit,
      references: [],
      snippets: [],
      commands: [],
      checks: checks
        .slice(
          countWhile(checks, ({ line }) => line <= unit.line),
          countWhile(checks, ({ line }) => line <= unit.endLine),
        )
        .map(({ line, endLine }) => ({ line, endLine: Math.min(endLine, unit.endLine) })),
      dependsOn: blocksIn(plan, unit)
        .flatMap(stepsNamedIn)
        .filter(({ label }) => label !== unit.label),
    }));
}

/** Under such a heading each box is a step of its own. */
function isListOfBoxes(plan: Outline, { line, endLine }: Section): boolean {
  const boxed = plan.tasks.filter((task) => line < task.line && task.line <= endLine).length;
  return boxed > 0 && boxed * 2 >= blocksIn(plan, { line, endLine }).length - 1;
}

function labelOf(title: string): string | undefined {
  const [, noun, number] = TASK_TITLE.exec(title) ?? PHASE_TITLE.exec(title) ?? [];
  return noun && `${noun} ${number}`.toLowerCase();
}

const headingUnit = ({ title, line, endLine }: Section): Unit => ({ title, label: labelOf(title), line, endLine });

function tagUnit(plan: Outline, tag: Section): Unit {
  const title = blocksIn(plan, tag)[0]?.text.split("\n")[0] ?? "";
  return headingUnit({ ...tag, title });
}

function numberedItems(plan: Outline, list: Section): Unit[] {
  const items = blocksIn(plan, list).filter(
    ({ listed, line }) => listed && NUMBERED_ITEM.test(plan.lines[line - 1] ?? ""),
  );
  return items.map(({ text, line }, index) => {
    let endLine = line;
    const limit = (items[index + 1]?.line ?? list.endLine + 1) - 1;
    const continues = (next: number) => /^(\s|$)/.test(plan.lines[next - 1] ?? "");
    while (endLine < limit && continues(endLine + 1)) endLine++;
    const label = `step ${NUMBERED_ITEM.exec(plan.lines[line - 1] ?? "")?.[1]}`;
    return { title: text.split("\n")[0] ?? "", label, line, endLine };
  });
}

function stepsNamedIn(block: Block): Step["dependsOn"] {
  if (block.kind === "code" || block.kind === "heading") return [];
  const isOwn = ({ 0: name, index }: RegExpExecArray) =>
    !OTHER_PLAN.test(block.text.slice(Math.max(0, index - 24), index)) &&
    !OF_OTHER_PLAN.test(block.text.slice(index + name.length, index + name.length + 12));
  return [...block.text.matchAll(STEP_NAME)].filter(isOwn).map(({ 0: subject, index }) => ({
    label: subject.toLowerCase(),
    subject,
    line: lineAt(block, index),
  }));
}
