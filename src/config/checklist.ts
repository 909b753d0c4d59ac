import standard from "../../checklists/pre-planning.md";
import { once } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { parseWithin } from "../core/time-limit.js";

export interface ChecklistSection {
  /** "6", or "8.1" for a sub-section. */
  number: string;
  title: string;
  /** The text under the heading. */
  guidance: string;
}

/** A heading's text, and its offsets in the file. */
interface Heading {
  text: string;
  start: number;
  end: number;
}

interface Inline {
  type: string;
  value?: string;
  children?: Inline[];
}

/** The parser is quadratic on odd input, so both its input and its time are bounded. */
const MAX_LENGTH = 50_000;
const TIMEOUT = 10_000;

/** Our own file has plain headings only, so a review that uses it need not load a Markdown parser. */
export const standardChecklist = once(() => {
  const headings = [...standard.matchAll(/^#+ (.+)/gm)];
  return sectionsOf(
    standard,
    headings.map(({ 0: all, 1: text = "", index }) => ({ text, start: index, end: index + all.length })),
  );
});

/** A team's sections and sub-sections in their order. Any heading that starts with a number is one. */
export async function parseChecklist(text: string, file: string): Promise<ChecklistSection[]> {
  const sections = sectionsOf(text, await readHeadings(text, file));
  const twice = sections.find(({ number }, index) => sections.findIndex((other) => other.number === number) < index);
  if (twice) throw new CouldNotRun(`${file} has two sections numbered ${twice.number}. Give each its own number.`);
  if (sections.length === 0)
    throw new CouldNotRun(`${file} has no numbered sections. Give it headings such as "## 1. Goal".`);
  return sections;
}

async function readHeadings(text: string, file: string): Promise<Heading[]> {
  if (text.length > MAX_LENGTH) throw new CouldNotRun(`${file} is longer than the limit of 50 KB. Shorten it.`);
  const { fromMarkdown } = await import("mdast-util-from-markdown");
  const textOf = ({ value, children = [] }: Inline): string => value ?? children.map(textOf).join("");
  const headings = parseWithin(TIMEOUT, () =>
    fromMarkdown(text)
      .children.filter((node) => node.type === "heading")
      .map((node) => ({
        text: textOf(node),
        start: node.position?.start.offset ?? 0,
        end: node.position?.end.offset ?? 0,
      })),
  );
  if (Array.isArray(headings)) return headings;
  throw new CouldNotRun(`${file} is too deeply nested to be parsed in ${TIMEOUT / 1000} s. Simplify its markup.`);
}

function sectionsOf(source: string, headings: Heading[]): ChecklistSection[] {
  const numbered = headings.flatMap((heading) => {
    const [, number, title] = /^(\d+(?:\.\d+)*)[.):]?\s+(.+)/.exec(heading.text) ?? [];
    return number && title ? [{ ...heading, number, title }] : [];
  });
  return numbered.map(({ number, title, end }, index) => ({
    number,
    title: title.trim(),
    guidance: source.slice(end, numbered[index + 1]?.start).trim(),
  }));
}
