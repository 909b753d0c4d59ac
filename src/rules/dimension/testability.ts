import { isEnglish } from "../../plan/language.js";
import { blocksIn } from "../../plan/sections.js";
import { MILESTONE_TITLE, SAYS_HOW_TO_TELL } from "../../plan/wording/dimensions.js";
import type { TextRule } from "../rule.js";

export const testability: TextRule = {
  id: "dimension/testability",
  manual: {
    checks: "Each of two or more phases says how to tell that it is complete. It is a remark.",
    wrong: "Phase 1: add the cart.",
    sound: "Phase 1: add the cart. Done when `npm test` passes.",
  },
  check({ plan }) {
    const phases = plan.sections.filter(({ kind, title }) => kind === "heading" && MILESTONE_TITLE.test(title));
    if (phases.length < 2 || !isEnglish(plan)) return [];
    const untested = phases.filter((phase) => {
      const text = plan.lines.slice(phase.line - 1, phase.endLine).join("\n");
      const runs = plan.references.some(
        ({ kind, line }) => kind === "command" && line > phase.line && line <= phase.endLine,
      );
      return blocksIn(plan, phase).length > 1 && !SAYS_HOW_TO_TELL.test(text) && !runs;
    });
    const [first, ...rest] = untested;
    if (!first) return [];
    const others = rest.length > 0 ? ` So ${rest.length === 1 ? "does" : "do"} ${rest.length} more.` : "";
    return [
      {
        subject: first.title,
        line: first.line,
        message: `"${first.title}" lacks a completion test.${others} Say in each phase how to tell that it is complete.`,
        receipts: untested.map(({ line, endLine, title }) => ({
          locator: `searched ${plan.path}:${line}-${endLine}`,
          excerpt: `"${title}" names no test, check or command`,
        })),
      },
    ];
  },
};
