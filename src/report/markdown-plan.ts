import { worstFirst } from "../core/finding.js";
import type { ChecklistResult, Claim, DimensionResult, PlanReport, Verdict } from "../core/schema.js";
import { count } from "../core/text.js";
import type { Arrangement } from "./folds.js";
import { permalink, renderBrief, renderFinding, renderReceipt, type Site } from "./markdown-finding.js";
import { code, firstRows, folded, link, paragraphs, prose, quoted, table } from "./markdown-syntax.js";

/** A few remarks are quicker to read than to unfold. */
const MOST_UNFOLDED_MINORS = 3;

export const VERDICT_ICONS: Record<Verdict, string> = {
  APPROVE: "✅",
  "REQUEST-REVISION": "❌",
  "COULD-NOT-RUN": "🚧",
};

const CHECKLIST_ICONS: Record<ChecklistResult["status"], string> = { SATISFIED: "✅", "N-A": "➖", MISSED: "❌" };

/** Counts by status, with no zeros: "7 SATISFIED, 1 MISSED". */
function tally<T extends { status: string }>(items: T[], statuses: T["status"][]): string {
  return statuses
    .map((status) => [items.filter((item) => item.status === status).length, status])
    .flatMap(([amount, status]) => (amount ? `${amount} ${status}` : []))
    .join(", ");
}

export interface Layout {
  site?: Site;
  /** The most items of any list. */
  rows: number;
  /** Shown in place of a plan's verdict. */
  stage?: (plan: PlanReport) => string;
}

const titleOf = (plan: PlanReport, { site, stage }: Layout) =>
  paragraphs(`#### ${VERDICT_ICONS[plan.verdict]} ${link(code(plan.path), permalink(site, plan.path))}`, stage?.(plan));

/** What the plan's author should read. Nothing, for a plan that has only folds. */
export function renderPlan(plan: PlanReport, { shown, causes }: Arrangement, layout: Layout): string {
  const { site, rows } = layout;
  const findings = shown.filter(({ path }) => path === plan.path).sort(worstFirst);
  const decided = findings.filter(({ blocking, waived }) => blocking || waived);
  const minor = findings.filter((finding) => !decided.includes(finding));
  const list = <T>(items: T[], render: (finding: T, site: Site | undefined) => string) =>
    firstRows(items, rows, (some) => paragraphs(...some.map((finding) => render(finding, site))));
  const unfold = minor.length <= MOST_UNFOLDED_MINORS;
  const body = paragraphs(
    renderErrors(plan.errors, rows),
    list(unfold ? findings : decided, renderFinding),
    !unfold && folded(`⚠️ ${count(minor.length, "remark")}`, list(minor, renderFinding)),
    ...causes
      .filter((cause) => cause.findings[0].path === plan.path)
      .map((cause) => folded(`⚠️ ${cause.title}`, list(cause.findings, renderBrief))),
  );
  return body && paragraphs(titleOf(plan, plan.verdict === "APPROVE" ? { ...layout, stage: undefined } : layout), body);
}

/** What was checked in the plan, and by what. */
export function renderChecks(plan: PlanReport, layout: Layout): string {
  const { site, rows } = layout;
  return paragraphs(
    titleOf(plan, layout),
    renderConfirmed(plan, site, rows),
    renderChecklist(plan, site, rows),
    renderDimensions(plan.dimensions ?? [], rows),
    plan.activity && renderNotes([`Model pass: ${plan.activity.mode}. ${plan.activity.why}`], rows),
  );
}

export const renderErrors = (errors: string[], rows: number): string =>
  firstRows(errors, rows, (shown) => paragraphs(...shown.map((why) => `🚧 **Could not run:** ${prose(why)}`)));

export const renderNotes = (notes: string[], rows: number): string =>
  firstRows(notes, rows, (shown) => shown.map((note) => quoted(prose(note))).join("\n>\n"));

function renderChecklist({ path, checklist }: PlanReport, site: Site | undefined, rows: number): string {
  if (checklist.length === 0) return "";
  const row = ({ section, title, status, note, line }: ChecklistResult) => [
    prose(`${section} ${title}`),
    `${CHECKLIST_ICONS[status]}&nbsp;${line === undefined ? status : link(status, permalink(site, path, line))}`,
    prose(note),
  ];
  return folded(
    `Checklist: ${tally(checklist, ["MISSED", "SATISFIED", "N-A"])}`,
    firstRows(checklist, rows, (shown) => table(["Section", "Result", "Why"], shown.map(row))),
  );
}

function renderConfirmed({ path, claims }: PlanReport, site: Site | undefined, rows: number): string {
  const confirmed = claims.filter(({ status }) => status === "CONFIRMED");
  if (confirmed.length === 0) return "";
  const row = ({ line, kind, subject, receipts: [receipt], note }: Claim) => [
    link(String(line), permalink(site, path, line)),
    `${kind} ${code(subject)}`,
    receipt ? renderReceipt(receipt, site) : prose(note),
  ];
  return folded(
    `${count(confirmed.length, "claim")} CONFIRMED`,
    firstRows(confirmed, rows, (shown) => table(["Line", "Claim", "Receipt"], shown.map(row))),
  );
}

function renderDimensions(dimensions: DimensionResult[], rows: number): string {
  if (dimensions.length === 0) return "";
  const applying = dimensions.filter(({ applies }) => applies);
  const checked = applying.filter(({ checkedBy }) => checkedBy.length > 0);
  const idle = dimensions.filter(({ applies }) => !applies).map(({ id }) => id);
  const row = ({ id, trigger, checkedBy }: DimensionResult) => [
    prose(id),
    trigger ? prose(trigger) : "always",
    checkedBy.join(" and ") || "nothing",
  ];
  return folded(
    `Dimensions: ${checked.length} checked of ${applying.length} that apply`,
    paragraphs(
      firstRows(applying, rows, (shown) => table(["Dimension", "Applies", "Checked by"], shown.map(row))),
      idle.length > 0 && `Not triggered: ${prose(idle.join(", "))}.`,
    ),
  );
}
