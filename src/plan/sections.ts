import { countWhile, memoizeWeakly } from "../core/collections.js";
import type { Block, Plan, Section } from "./types.js";

const BOLD_LABEL = /^[\s>]*(?:[-*+]\s+(?:\[.\]\s+)?|\d+[.)]\s+)?(\*\*|__)([^*_]{1,60}?)(?:[:：]\1|\1\s*(?:[:：]|$))/;
const PLAIN_LABEL = /^[\s>]*(?:[-*+]\s+)?()(\p{L}[\p{L} /&-]{0,30})(?::(?:\s|$)|：)/u;

/** Adds a section for each labelled line, and gives every heading and label its end. */
export function closeSections(found: Section[], blocks: Block[], lines: string[]): Section[] {
  const matterEnd = found.findLast(({ kind }) => kind === "key")?.endLine ?? 0;
  const labels = blocks.flatMap((block) =>
    block.kind === "prose" && block.line > matterEnd ? labelsOf(block, lines) : [],
  );
  const sections = [...found, ...labels].sort((a, b) => a.line - b.line);

  const open: Section[] = [];
  const close = (depth: number, line: number) => {
    while ((open.at(-1)?.depth ?? 0) >= depth) Object.assign(open.pop() ?? {}, { endLine: line });
  };
  for (const section of sections) {
    // A label in a list belongs to the label that introduces the list.
    const listed = section.kind === "label" && /^\s*([-*+]|\d+[.)])\s/.test(lines[section.line - 1] ?? "");
    if (listed || section.kind === "tag" || section.kind === "key") continue;
    close(section.depth, section.line - 1);
    open.push(section);
  }
  close(1, lines.length);
  return sections;
}

function labelsOf(block: Block, lines: string[]): Section[] {
  return lines.slice(block.line - 1, block.endLine).flatMap((text, offset) => {
    const title = (BOLD_LABEL.exec(text) ?? PLAIN_LABEL.exec(text))?.[2];
    if (!title) return [];
    const line = block.line + offset;
    return [{ kind: "label", title: title.trim(), depth: 7, line, endLine: endOfItem(lines, line) }];
  });
}

/** The last of the lines that are indented under a line. */
function endOfItem(lines: string[], line: number): number {
  const indent = (number: number) => lines[number - 1]?.search(/\S/) ?? -1;
  let end = line;
  while (indent(end + 1) > indent(line) || (indent(end + 1) < 0 && indent(end + 2) > indent(line))) end++;
  return end;
}

/** The blocks that overlap a range of lines. */
export function blocksIn(plan: Pick<Plan, "blocks">, { line, endLine }: { line: number; endLine: number }): Block[] {
  const { blocks } = plan;
  return blocks.slice(
    countWhile(blocks, (block) => block.endLine < line),
    countWhile(blocks, (block) => block.line <= endLine),
  );
}

/** What a section says, without its title or those of the headings inside it. */
export function sectionText(plan: Plan, section: Section): string {
  const text = blocksIn(plan, section)
    .filter(({ kind }) => kind !== "heading")
    .flatMap((block) =>
      block.text.split("\n").slice(Math.max(0, section.line - block.line), section.endLine - block.line + 1),
    )
    .join("\n");
  const titled = section.kind === "label" || section.kind === "key";
  return (
    titled && text.startsWith(section.title) ? text.slice(section.title.length).replace(/^\s*[:：]/, "") : text
  ).trim();
}

const lineStarts = memoizeWeakly(({ text }: Pick<Block, "text">) =>
  [...text.matchAll(/\n/g)].map(({ index }) => index + 1),
);

/** The plan's line for an offset into a block's text. */
export function lineAt(block: Pick<Block, "text" | "line">, offset: number): number {
  return block.line + countWhile(lineStarts(block), (start) => start <= offset);
}
