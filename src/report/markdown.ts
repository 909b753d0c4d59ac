import { groupBy } from "../core/collections.js";
import type { PlanReport, Report } from "../core/schema.js";
import { count } from "../core/text.js";
import { EXIT_CODES } from "../core/verdict.js";
import { type Arrangement, arrange, countsOf, NEEDS_A_MODEL } from "./folds.js";
import { permalink, renderBrief, type Site, sentence } from "./markdown-finding.js";
import { type Layout, renderChecks, renderNotes, renderPlan, VERDICT_ICONS } from "./markdown-plan.js";
import { code, fence, firstRows, fitted, folded, link, paragraphs } from "./markdown-syntax.js";
import { allNotes } from "./plain.js";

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

/** More plans with only remarks, or more notes, would push what blocks off the screen. */
const MOST_UNFOLDED = 2;
/** When the text must be cut, the lists of what holds are cut this much harder than the findings. */
const CHECKS_PER_ROW = 1 / 16;

/** The verdict and its reason, in one line that holds nothing from the plan. */
export function headline(report: Report): string {
  if (report.verdict === "COULD-NOT-RUN") return "Could not run: the review has no verdict";
  return `${report.verdict}: ${report.plans.length === 0 ? "no plan to review" : countsOf(report)}`;
}

const worstPlansFirst = (plans: PlanReport[]): PlanReport[] =>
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
  const arranged = arrange(report);
  // A plan's notes are folded, unless nothing was checked in it and they say why.
  const skipped = plans.filter(({ claims, checklist }) => claims.length + checklist.length === 0);
  const reasons = allNotes({
    ...report,
    plans: plans.map((plan) => (skipped.includes(plan) ? plan : { ...plan, notes: [] })),
  });
  const unfoldedNotes = reasons.slice(0, report.notes.length + MOST_UNFOLDED);
  const notes = allNotes(report).filter((note) => !unfoldedNotes.includes(note));
  const confirmed = plans.flatMap(({ claims }) => claims).filter(({ status }) => status === "CONFIRMED").length;
  const checked = `Checked: ${count(plans.length, "file")}${confirmed > 0 ? `, ${count(confirmed, "claim")} CONFIRMED` : ""}`;
  const render = (rows: number) => {
    const layout = { site, rows, stage };
    const list = (parts: string[]) => firstRows(parts.filter(Boolean), rows, (shown) => paragraphs(...shown));
    const sections = (approved: boolean) =>
      plans
        .filter(({ verdict }) => (verdict === "APPROVE") === approved)
        .map((plan) => renderPlan(plan, arranged, layout));
    const remarks = sections(true).filter(Boolean);
    const checks = { ...layout, rows: Math.floor(rows * CHECKS_PER_ROW) };
    return paragraphs(
      `## ${VERDICT_ICONS[report.verdict]} ${headline(report)}`,
      lead,
      list(sections(false)),
      remarks.length > MOST_UNFOLDED
        ? folded(`⚠️ Remarks on ${count(remarks.length, "file")}`, list(remarks))
        : list(remarks),
      renderNotes(unfoldedNotes, rows),
      ...arranged.background.map(({ title, findings }) =>
        folded(
          title,
          byPlan(findings, rows, (finding) => renderBrief(finding, site)),
        ),
      ),
      renderUnchecked(arranged, layout),
      notes.length > 0 && folded(count(notes.length, "note"), renderNotes(notes, rows)),
      plans.length > 0 && folded(checked, list(plans.map((plan) => renderChecks(plan, checks)))),
      renderDimensionsPatch(report.dimensionsPatch, rows),
      footer,
    );
  };
  return `${fitted(limit - 1, render)}\n`;
}

/** List items under the names of their plans. */
function byPlan<T extends { path: string }>(items: T[], rows: number, render: (item: T) => string): string {
  return firstRows(items, rows, (shown) =>
    paragraphs(
      ...[...groupBy(shown, ({ path }) => path)].flatMap(([path, group]) => [code(path), group.map(render).join("\n")]),
    ),
  );
}

/** So that APPROVE does not overstate. */
function renderUnchecked({ unverified, codeOnly }: Arrangement, { site, rows }: Layout): string {
  const parts = [
    unverified.length > 0 && count(unverified.length, "UNVERIFIED claim"),
    codeOnly && "what needs a model",
  ];
  const body = paragraphs(
    byPlan(unverified, rows, ({ path, line, subject, note }) => {
      const named = note.includes(subject) ? "" : `${code(subject)}: `;
      return `- ${link(`Line ${line}`, permalink(site, path, line))}: ${named}${sentence(note, subject)}`;
    }),
    codeOnly && `Code cannot judge ${NEEDS_A_MODEL}.`,
  );
  return body && folded(`Not checked: ${parts.filter(Boolean).join(", and ")}`, body);
}
