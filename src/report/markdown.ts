import type { PlanReport, Report } from "../core/schema.js";
import { count } from "../core/text.js";
import { EXIT_CODES } from "../core/verdict.js";
import type { Site } from "./markdown-finding.js";
import { renderNotes, renderPlan, VERDICT_ICONS } from "./markdown-plan.js";
import { fence, firstRows, fitted, folded, paragraphs } from "./markdown-syntax.js";

export interface MarkdownOptions {
  /** Turns lines and receipts into permalinks. */
  site?: Site;
  /** Markdown under the verdict, and at the end. */
  lead?: string;
  footer?: string;
  /** Shown in place of a plan's verdict. */
  stage?: (plan: PlanReport) => string;
  /** In characters. Lists are cut, worst kept, until the text fits. */
  limit?: number;
}

/** More plans than this with nothing to fix would push the others off the screen. */
const MOST_UNFOLDED_PLANS = 2;

/** The verdict and its reason, in one line that holds nothing from the plan. */
export function headline({ verdict, plans }: Report): string {
  const findings = plans.flatMap((plan) => plan.findings);
  const blocking = findings.filter((finding) => finding.blocking).length;
  const waived = findings.filter((finding) => finding.waived).length;
  if (verdict === "COULD-NOT-RUN") return "Could not run: the review has no verdict";
  if (verdict === "REQUEST-REVISION") return `${verdict}: ${count(blocking, "blocking finding")}`;
  if (plans.length === 0) return `${verdict}: no plan to review`;
  const minor = findings.length - waived;
  const rest = [waived > 0 && `${waived} waived`, minor > 0 && count(minor, "minor finding")].filter(Boolean);
  return `${verdict}: ${rest.length > 0 ? `nothing blocks (${rest.join(", ")})` : "no findings"}`;
}

export const worstPlansFirst = (plans: PlanReport[]): PlanReport[] =>
  plans.toSorted((a, b) => EXIT_CODES[b.verdict] - EXIT_CODES[a.verdict] || b.findings.length - a.findings.length);

export function renderDimensionsPatch(patch: string | undefined, rows: number): string {
  if (!patch || rows === 0) return "";
  // A runner obeys `##[` anywhere in a log line. The patch is of JSON, where this escape means the same.
  const inert = patch.replaceAll("##[", "##\\u005b");
  return folded("A patch that adds the dimensions that this run found", fence(inert, "diff"));
}

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { site, lead, footer, stage, limit = Number.POSITIVE_INFINITY } = options;
  const plans = worstPlansFirst(report.plans);
  const clean = plans.filter(({ findings, errors }) => findings.length + errors.length === 0);
  const tucked = clean.length > MOST_UNFOLDED_PLANS ? clean : [];
  const open = plans.filter((plan) => !tucked.includes(plan));
  const list = (some: PlanReport[], rows: number) =>
    firstRows(some, rows, (shown) => paragraphs(...shown.map((plan) => renderPlan(plan, site, rows, stage?.(plan)))));
  const render = (rows: number) =>
    paragraphs(
      `## ${VERDICT_ICONS[report.verdict]} ${headline(report)}`,
      lead,
      renderNotes(report.notes, rows),
      list(open, rows),
      tucked.length > 0 && folded(`${count(tucked.length, "plan")} with no findings`, list(tucked, rows)),
      renderDimensionsPatch(report.dimensionsPatch, rows),
      footer,
    );
  return `${fitted(limit - 1, render)}\n`;
}
