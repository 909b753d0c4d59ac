import type { Plan } from "./types.js";

/** An OpenSpec change edits a capability's spec through a file of the same name in its own folder. */
const DELTA = /^((?:.*\/)?openspec\/)changes\/(?!archive\/)([^/]+)\/(specs\/.+\/spec\.md)$/;
const OPERATION = /^##\s+(ADDED|MODIFIED|REMOVED|RENAMED) Requirements\s*$/i;
/** A heading, or in the lists of removals and renames an item that quotes one. */
const REQUIREMENT = /^(?:###\s*Requirement:\s*(.+)|\s*(?:-|-?\s*(FROM|TO):)\s*`?###\s*Requirement:\s*(.+?)`?\s*)$/i;

export const isDelta = (path: string): boolean => DELTA.test(path);

/** The spec that a delta edits, and the proposal of its change. */
export const specOf = (delta: string): string => delta.replace(DELTA, "$1$3");
export const proposalOf = (delta: string): string => delta.replace(DELTA, "$1changes/$2/proposal.md");

export interface Requirement {
  /** OpenSpec compares names as they are written, with their case and markup. */
  name: string;
  line: number;
  /** What a delta does to it. A rename has two entries, FROM and then TO. */
  operation?: string;
  /** Every heading of the fourth level under it. */
  scenarios: string[];
}

/** The requirements of a spec or a delta, read as OpenSpec reads them: by lines, outside code fences. */
export function requirementsIn({ lines }: Pick<Plan, "lines">): Requirement[] {
  const found: Requirement[] = [];
  let [operation, fence, last]: [string?, string?, Requirement?] = [];
  for (const [index, text] of lines.entries()) {
    const marks = /^\s*(`{3,}|~{3,})/.exec(text)?.[1];
    if (fence || marks) {
      fence = fence && marks?.startsWith(fence) && text.trim() === marks ? undefined : (fence ?? marks);
      continue;
    }
    if (/^##\s/.test(text)) [operation, last] = [OPERATION.exec(text)?.[1]?.toUpperCase(), undefined];
    const [, heading, end, listed] = REQUIREMENT.exec(text) ?? [];
    const name = (
      operation === "RENAMED" ? end && listed : (heading ?? (operation === "REMOVED" ? listed : undefined))
    )?.trim();
    if (name) {
      last = { name, line: index + 1, operation: end?.toUpperCase() ?? operation, scenarios: [] };
      found.push(last);
    } else if (/^####\s/.test(text))
      last?.scenarios.push(text.replace(/^####\s+(?:Scenario:)?|[ \t]#+[ \t]*$/gi, "").trim());
  }
  return found;
}
