import { planReceipt } from "../../core/receipt.js";
import type { Diagnostic, Manual, TextRule } from "../rule.js";

const TYPES = /^(flowchart (TD|LR)|stateDiagram-v2)\s*;?$/;
/** A node's label in brackets, braces or round brackets, or an edge's between bars. */
const LABEL = /\w(?:\[+[(/\\]?([^\]]*?)[)/\\]?\]|\{+([^}]*)\}|\(+\[?(.*?)\]?\)+(?=\s|$|;|-|=))|\|([^|]*)\|/g;

type RowCheck = (row: string, isFirst: boolean) => Pick<Diagnostic, "subject" | "message">[];

const diagramRule = (id: string, manual: Manual, checkRow: RowCheck): TextRule => ({
  id,
  manual,
  check: ({ plan }) =>
    plan.blocks
      .filter(({ fence }) => fence?.language === "mermaid")
      .flatMap((block) =>
        block.text
          .split("\n")
          .map((text, offset) => ({ row: text.trim(), line: block.line + offset }))
          .filter(({ row }) => row !== "" && !row.startsWith("%%"))
          .flatMap(({ row, line }, index) =>
            checkRow(row, index === 0).map(
              (problem): Diagnostic => ({
                ...problem,
                line,
                receipts: [planReceipt(plan, line)],
                requiredBy: "strict",
              }),
            ),
          ),
      ),
});

export const mermaidType = diagramRule(
  "format/mermaid-type",
  { checks: "Under `strict`, a diagram is a flowchart or a state diagram.", wrong: "graph TD", sound: "flowchart TD" },
  (row, isFirst) =>
    isFirst && !TYPES.test(row)
      ? [{ subject: row, message: `Use flowchart TD, flowchart LR or stateDiagram-v2, not "${row}".` }]
      : [],
);

export const mermaidBreak = diagramRule(
  "format/mermaid-break",
  { checks: "Under `strict`, a diagram's labels hold no line break.", wrong: "A[one<br/>two]", sound: "A[one, two]" },
  (row) => {
    const tag = /<br\s*\/?>/i.exec(row)?.[0];
    return tag
      ? [{ subject: row, message: `${tag} does not render everywhere. Shorten the label, or split the node.` }]
      : [];
  },
);

export const mermaidLabel = diagramRule(
  "format/mermaid-label",
  {
    checks: "Under `strict`, a label that holds `>`, `<`, `==` or `(` is quoted.",
    wrong: "A[a > b]",
    sound: 'A["a > b"]',
  },
  (row) =>
    [
      ...row
        .slice(0, 500)
        .replace(/"[^"]*"|<br\s*\/?>/gi, "")
        .matchAll(LABEL),
    ]
      .map((match) => match.slice(1).find(Boolean) ?? "")
      .filter((label) => /[<>(]|==/.test(label))
      .map((subject) => ({
        subject,
        message: `Mermaid reads part of this label as syntax. Put it in quotes: "${subject}".`,
      })),
);
