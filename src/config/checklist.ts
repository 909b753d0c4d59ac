import { CouldNotRun } from "../core/errors.js";

export interface ChecklistSection {
  /** "6", or "8.1" for a sub-section. */
  number: string;
  title: string;
  /** The text under the heading. */
  guidance: string;
}

const NUMBERED_HEADING = /^ {0,3}#{1,6}[ \t]+(?:\*\*)?(\d+(?:\.\d+)*)[.):]?[ \t]+(.+)$/;

/** Sections and sub-sections in their order. Any heading that starts with a number is one. */
export function parseChecklist(text: string, file: string): ChecklistSection[] {
  const sections: ChecklistSection[] = [];
  let fenced = false;
  for (const line of text.split("\n")) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    const [, number, title = ""] = (!fenced && NUMBERED_HEADING.exec(line)) || [];
    const last = sections.at(-1);
    if (number === undefined) {
      if (last) last.guidance += `${line}\n`;
    } else if (sections.some((section) => section.number === number)) {
      throw new CouldNotRun(`${file} has two sections numbered ${number}. Give each its own number.`);
    } else {
      sections.push({ number, title: title.replace(/[*#]/g, "").trim(), guidance: "" });
    }
  }
  if (sections.length === 0) {
    throw new CouldNotRun(`${file} has no numbered sections. Give it headings such as "## 1. Goal".`);
  }
  return sections.map((section) => ({ ...section, guidance: section.guidance.trim() }));
}
