import { unique } from "../../core/collections.js";
import type { Block, Section, Task } from "../types.js";
import type { Fence } from "./fences.js";
import { readFrontMatter } from "./front-matter.js";
import type { Inline } from "./inline.js";
import type { ParsedMarkdown } from "./parse.js";
import { type Node, rowsOf } from "./tree.js";

export interface Outline {
  blocks: Block[];
  /** Headings end where they start until `closeSections` has seen them all. */
  sections: Section[];
  tasks: Task[];
}

/** Any one-character marker is a box, and only a tick means done. */
const BOX = /^\[([^\]\n]?)\]\*?(?:\s+|$)/u;

const isTaskBox = (box: RegExpExecArray | null): box is RegExpExecArray =>
  box !== null && !/[\dA-WYZa-wyz]/.test(box[1] ?? "");

/** Flattens the tree to blocks in the plan's order, each with the text that governs it. */
export function outline(markdown: ParsedMarkdown, lines: string[]): Outline {
  return new Outliner(markdown, lines).run();
}

class Outliner {
  private readonly result: Outline = { blocks: [], sections: [], tasks: [] };
  private headings: Section[] = [];
  private nextFence = 0;

  constructor(
    private readonly markdown: ParsedMarkdown,
    private readonly lines: string[],
  ) {}

  run(): Outline {
    const { frontMatter, nodes } = this.markdown;
    if (frontMatter) Object.assign(this.result, readFrontMatter(this.lines, frontMatter.line, frontMatter.endLine));
    this.visitAll(nodes, []);
    this.addFencesBefore(Number.POSITIVE_INFINITY);
    return this.result;
  }

  private visitAll(nodes: Node[], leads: string[]): void {
    let leadIn: Block | undefined;
    for (const node of nodes) {
      const { type, line, endLine, source, children } = node;
      this.addFencesBefore(line);
      const adjacent =
        leadIn !== undefined && leadIn === this.result.blocks.at(-1) && !this.tagStartsIn(leadIn.endLine, line);
      const inner = leadIn && adjacent ? [...leads, lastSentence(leadIn.text)] : leads;

      if (type === "paragraph") leadIn = this.add("prose", line, endLine, leads, this.markdown.inline(source, line));
      else if (type === "heading") this.addHeading(Number(node.tag.slice(1)), line, this.markdown.inline(source, line));
      else if (type.endsWith("_list")) for (const item of children) this.addItem(item, inner);
      else if (type === "table") this.addTable(node, inner);
      else if (type === "code_block" || type === "fence")
        this.add("code", line, endLine, inner, { text: this.sourceOf(line, endLine), links: [] });
      else this.visitAll(children, leads);
    }
  }

  private add(kind: Block["kind"], line: number, endLine: number, leads: string[], content: Inline): Block {
    const tags = this.markdown.tags.filter((tag) => tag.line <= line && line <= tag.endLine).map(({ title }) => title);
    const headings = this.headings.map(({ title }) => title);
    const block: Block = { kind, line, endLine, ...content, headings, leads: unique([...tags, ...leads]) };
    this.result.blocks.push(block);
    return block;
  }

  private addHeading(depth: number, line: number, content: Inline): void {
    const section: Section = { kind: "heading", title: content.text.trim(), depth, line, endLine: line };
    this.headings = this.headings.filter((heading) => heading.depth < depth);
    this.add("heading", line, line + content.text.split("\n").length - 1, [], content);
    this.headings.push(section);
    this.result.sections.push(section);
  }

  private addItem(item: Node, leads: string[]): void {
    const [first, ...rest] = item.children;
    if (first?.type !== "paragraph") {
      this.visitAll(item.children, leads);
      return;
    }
    const { line, endLine, source } = first;
    this.addFencesBefore(line);
    // A legend such as "[x]: done" defines a link, which a box must not become.
    const content = this.markdown.inline(isTaskBox(BOX.exec(source)) ? `\\${source}` : source, line);
    const box = BOX.exec(content.text);
    const text = box ? content.text.slice(box[0].trimEnd().length).replace(/^ +/, "") : content.text;
    this.add("prose", line, endLine, leads, { ...content, text }).listed = true;
    if (isTaskBox(box)) {
      const done = /[xX✓✔✅]/u.test(box[1] ?? "");
      this.result.tasks.push({ text, done, line: item.line, endLine: item.endLine });
    }
    this.visitAll(rest, [...leads, text]);
  }

  private addTable(table: Node, leads: string[]): void {
    let headers: string[] | undefined;
    for (const { line, cells } of rowsOf(table)) {
      const contents = cells.map((cell) => this.markdown.inline(cell, line));
      const texts = contents.map(({ text }) => text.replaceAll("\n", " "));
      const block = this.add("row", line, line, leads, {
        text: texts.join(" | "),
        links: contents.flatMap(({ links }) => links),
      });
      block.cells = texts.map((text, column) => ({ header: headers?.[column] ?? "", text }));
      headers ??= texts;
    }
  }

  private addFencesBefore(line: number): void {
    for (let fence = this.pendingFence(); fence && fence.open < line; fence = this.pendingFence()) {
      const above = this.result.blocks.at(-1);
      const leads = above?.kind === "prose" ? [...above.leads, lastSentence(above.text)] : [];
      const endLine = fence.open + Math.max(1, fence.body.length);
      const block = this.add("code", fence.open + 1, endLine, leads, { text: fence.body.join("\n"), links: [] });
      const language = /^[\w+#-]*/.exec(fence.info)?.[0].toLowerCase() ?? "";
      block.fence = { language, info: fence.info, balanced: fence.balanced };
      this.nextFence++;
    }
  }

  private pendingFence(): Fence | undefined {
    return this.markdown.fences[this.nextFence];
  }

  private tagStartsIn(after: number, line: number): boolean {
    return this.markdown.tags.some((tag) => after < tag.line && tag.line <= line);
  }

  private sourceOf(line: number, endLine: number): string {
    return this.lines
      .slice(line - 1, endLine)
      .map((text) => text.replace(/^( {4}|\t)/, ""))
      .join("\n");
  }
}

/** What a paragraph says about the list or code under it is in its last sentence. */
function lastSentence(text: string): string {
  return (
    text
      .slice(-400)
      .trim()
      .split(/(?<=[.!?])\s+(?=\p{Lu})|\n(?=\p{Lu})|。(?=.)/u)
      .at(-1) ?? ""
  );
}
