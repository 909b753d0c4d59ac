import { worstFirst } from "../core/finding.js";
import type { Finding, PlanReport, Report } from "../core/schema.js";
import { count } from "../core/text.js";
import { commitLink } from "./comments.js";
import { renderDimensionsPatch, worstPlansFirst } from "./markdown.js";
import { permalink, renderFinding, type Site } from "./markdown-finding.js";
import { renderErrors, renderNotes } from "./markdown-plan.js";
import { code, firstRows, fitted, folded, link, paragraphs, table } from "./markdown-syntax.js";

export const SWEEP_TITLE = "Plans that need attention";

const isOpen = ({ waived, silenced }: Finding) => !waived && !silenced;

export const openFindings = ({ plans }: Report): Finding[] => plans.flatMap(({ findings }) => findings.filter(isOpen));

const needsWork = ({ findings, errors }: PlanReport) => errors.length > 0 || findings.some(isOpen);

function outcomeOf(report: Report): string {
  const open = openFindings(report).length;
  const plans = count(report.plans.length, "plan");
  if (report.verdict === "COULD-NOT-RUN") return "🚧 The sweep did not finish, so this list may be short";
  if (open === 0) return `✅ Nothing to do in ${plans}`;
  const icon = report.verdict === "APPROVE" ? "⚠️" : "❌";
  return `${icon} ${count(open, "finding")} in ${report.plans.filter(needsWork).length} of ${plans}`;
}

function tallyOf({ findings, errors }: PlanReport): string {
  const open = findings.filter(isOpen);
  const major = open.filter(({ severity }) => severity !== "minor").length;
  const parts = [major > 0 && `${major} major`, open.length > major && `${open.length - major} minor`];
  return [...parts, errors.length > 0 && "could not run"].filter(Boolean).join(", ") || "none";
}

/** A table of plans and their states, then the findings as the next round of work. */
export function renderSweepIssue(report: Report, site: Site, limit: number): string {
  const plans = worstPlansFirst(report.plans);
  const troubled = plans.filter(needsWork);
  const sound = plans.filter((plan) => !needsWork(plan));
  const excused = plans.flatMap(({ path, findings }) =>
    findings.filter((finding) => !isOpen(finding)).map((finding) => renderFinding(finding, path, site)),
  );
  const name = ({ path }: PlanReport) => link(code(path), permalink(site, path));
  const planTable = (shown: PlanReport[]) =>
    table(
      ["Plan", "State", "Findings"],
      shown.map((plan) => [name(plan), plan.state, tallyOf(plan)]),
    );
  const tasksOf = (plan: PlanReport, rows: number) =>
    paragraphs(
      `#### ${name(plan)}`,
      renderErrors(plan.errors, rows),
      firstRows(plan.findings.filter(isOpen).sort(worstFirst), rows, (shown) =>
        shown.map((finding) => renderFinding(finding, plan.path, site, "- [ ]")).join("\n\n"),
      ),
      renderNotes(plan.notes, rows),
    );

  return fitted(limit, (rows) =>
    paragraphs(
      `## ${outcomeOf(report)}`,
      renderNotes(report.notes, rows),
      firstRows(troubled, rows, planTable),
      sound.length > 0 &&
        folded(`${count(sound.length, "plan")} with nothing to do`, firstRows(sound, rows, planTable)),
      firstRows(troubled, rows, (shown) => paragraphs(...shown.map((plan) => tasksOf(plan, rows)))),
      excused.length > 0 &&
        folded(
          `${count(excused.length, "finding")} waived or silenced`,
          firstRows(excused, rows, (shown) => shown.join("\n\n")),
        ),
      renderDimensionsPatch(report.dimensionsPatch, rows),
      `<sub>plan-critic swept ${commitLink(site)}. Each sweep rewrites this list from the repository, so a tick changes nothing. Comment \`/critic rerun\`, or \`/critic waive ID REASON\`.</sub>`,
    ),
  );
}
