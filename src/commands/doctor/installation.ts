import completeness from "../../../checklists/completeness.md";
import template from "../../../checklists/plan-template.md";
import checklist from "../../../checklists/pre-planning.md";
import verifier from "../../../checklists/verifier.md";
import { BUILT_IN_REGISTRY } from "../../config/dimensions.js";
import { readOperator } from "../../config/operator.js";
import type { Report } from "../../core/schema.js";
import { review } from "../review.js";
import { reviseUntilApproved } from "../revise-loop.js";

/** The parts of the product that `doctor` puts to work. */
export interface Installation {
  /** The Markdown in `checklists/`, by file name. */
  markdown: Record<"verifier.md" | "completeness.md" | "pre-planning.md" | "plan-template.md", string>;
  dimensions: string;
  review(repo: string, file: string): Promise<Report>;
  revise: typeof reviseUntilApproved;
}

export const INSTALLED: Installation = {
  markdown: {
    "verifier.md": verifier,
    "completeness.md": completeness,
    "pre-planning.md": checklist,
    "plan-template.md": template,
  },
  dimensions: JSON.stringify(BUILT_IN_REGISTRY),
  // Offline and with no model, so that a row fails only for a fault of the installation.
  review: (repo, file) => review([file], { repo }, readOperator({}, true), () => {}),
  revise: reviseUntilApproved,
};
