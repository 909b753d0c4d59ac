import type { Block, Section, Task } from "../types.js";

export interface FrontMatter {
  blocks: Block[];
  sections: Section[];
  tasks: Task[];
}

const ENTRY = /^(\s*(?:-\s+)?)(?:([\w -]+?)\s*[:=](?:\s+|$))?(.*)$/;

/** Read line by line: agents often write front matter that is not valid YAML, and every value needs its line. */
export function readFrontMatter(lines: string[], line: number, endLine: number): FrontMatter {
  const matter: FrontMatter = { blocks: [], sections: [], tasks: [] };
  const parents: { indent: number; key: string }[] = [];
  for (let number = line + 1; number < endLine; number++) {
    const [, margin = "", key, rawValue = ""] = ENTRY.exec(lines[number - 1] ?? "") ?? [];
    const value = rawValue.trim().replace(/^(["'])(.*)\1$|^[>|]-?$/, "$2");
    if (key === undefined && value === "") continue;
    while ((parents.at(-1)?.indent ?? -1) >= margin.length) parents.pop();
    const leads = parents.map((parent) => parent.key);
    if (key !== undefined) parents.push({ indent: margin.length, key });

    if (margin === "" && key)
      matter.sections.push({ kind: "key", title: key, depth: 7, line: number, endLine: number });
    const section = matter.sections.at(-1);
    if (section) section.endLine = number;
    if (value !== "") {
      const text = key === undefined ? value : `${key}: ${value}`;
      matter.blocks.push({
        kind: "prose",
        line: number,
        endLine: number,
        text,
        links: [],
        headings: [],
        leads,
        listed: true,
      });
    }

    if (leads[0] !== "todos") continue;
    if (leads.length === 1 && margin.includes("-"))
      matter.tasks.push({ text: value, done: false, line: number, endLine: number });
    const task = matter.tasks.at(-1);
    if (!task) continue;
    task.endLine = number;
    if (key === "content") task.text = value;
    if (key === "status") task.done = /^(completed?|done)$/i.test(value);
  }
  return matter;
}
