import type { Profile } from "../../config/settings.js";
import type { FindingDraft } from "../../core/finding.js";
import { excerptOf, planReceipt } from "../../core/receipt.js";
import type { Block, Plan } from "../../plan/types.js";
import { asciiSpelling } from "./ascii.js";

const MERMAID_TYPES = /^(flowchart (TD|LR)|stateDiagram-v2)\s*;?$/;
/** A node's label in brackets, braces or round brackets, or an edge's between bars. */
const MERMAID_LABEL = /\w(?:\[+[(/\\]?([^\]]*?)[)/\\]?\]|\{+([^}]*)\}|\(+\[?(.*?)\]?\)+(?=\s|$|;|-|=))|\|([^|]*)\|/g;

type Problem = Pick<FindingDraft, "rule" | "subject" | "line" | "message" | "suggestion">;

/** The standard profile only points out a fence that does not close; the strict one blocks on every rule. */
export function checkFormat(plan: Plan, profile: Profile): FindingDraft[] {
  const fences = plan.blocks.filter(({ fence }) => fence);
  const problems = fences.flatMap(unbalanced);
  if (profile === "strict") problems.push(...nonAscii(plan), ...fences.flatMap(untagged), ...fences.flatMap(mermaid));
  return problems.map((problem) => ({
    ...problem,
    severity: profile === "strict" ? "major" : "minor",
    class: "other",
    receipts: [planReceipt(plan, problem.line)],
  }));
}

/** A fence is known by its first words, so that its finding survives edits above it. */
const fenceProblem = (block: Block, rule: string, message: string): Problem => ({
  rule,
  subject: excerptOf(block.text.trim().split("\n")[0] ?? "").slice(0, 60) || "```",
  line: block.line - 1,
  message,
});

function unbalanced(block: Block): Problem[] {
  const message =
    "This code fence is not closed, or holds a fence of its own length. Close it, or make the outer fence longer.";
  return block.fence?.balanced ? [] : [fenceProblem(block, "format/unbalanced-fence", message)];
}

function untagged(block: Block): Problem[] {
  return block.fence?.info
    ? []
    : [fenceProblem(block, "format/untagged-fence", 'This code fence names no language. Add one, or "text".')];
}

function nonAscii({ lines }: Plan): Problem[] {
  const seen = new Set<string>();
  return lines.flatMap((text, index) =>
    [...text.matchAll(/\P{ASCII}+/gu)].flatMap(([run]): Problem[] => {
      const spelling = asciiSpelling(run);
      // Text in another script is one mistake, however many words it has.
      const key = spelling === undefined ? "" : run;
      if (seen.has(key)) return [];
      seen.add(key);
      const remedy =
        spelling === undefined ? "Write it in ASCII." : spelling === "" ? "Remove it." : `Write "${spelling}".`;
      const code = `U+${run.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
      return [
        {
          rule: "format/non-ascii",
          subject: run,
          line: index + 1,
          message: `"${run}" (${code}) is not ASCII. ${remedy}`,
          suggestion: asciiSpelling(text),
        },
      ];
    }),
  );
}

function mermaid(block: Block): Problem[] {
  if (block.fence?.language !== "mermaid") return [];
  const rows = block.text
    .split("\n")
    .map((text, offset) => ({ text: text.trim(), line: block.line + offset }))
    .filter(({ text }) => text !== "" && !text.startsWith("%%"));
  const problems: Problem[] = [];
  const [type] = rows;
  if (type && !MERMAID_TYPES.test(type.text)) {
    problems.push({
      rule: "format/mermaid-type",
      subject: type.text,
      line: type.line,
      message: `Use flowchart TD, flowchart LR or stateDiagram-v2, not "${type.text}".`,
    });
  }
  for (const { text, line } of rows.slice(1)) {
    const lineBreak = /<br\s*\/?>/i.exec(text)?.[0];
    if (lineBreak)
      problems.push({
        rule: "format/mermaid-break",
        subject: text,
        line,
        message: `${lineBreak} does not render everywhere. Shorten the label, or split the node.`,
      });
    for (const match of text
      .slice(0, 500)
      .replace(/"[^"]*"|<br\s*\/?>/gi, "")
      .matchAll(MERMAID_LABEL)) {
      const label = match.slice(1).find(Boolean) ?? "";
      if (/[<>(]|==/.test(label))
        problems.push({
          rule: "format/mermaid-label",
          subject: label,
          line,
          message: `Mermaid reads part of this label as syntax. Put it in quotes: "${label}".`,
        });
    }
  }
  return problems;
}
