// What is posted on a pull request: the summary, the inline comments and the replies to commands.
import type { Claim, Finding, PlanReport, Report } from "../core/schema.js";
import { needsAPerson, type Progress, REVISIONS_BEFORE_HANDOVER, renderStage } from "./life-cycle.js";
import { renderMarkdown } from "./markdown.js";
import {
  evidenceLines,
  findingLabel,
  findingMarks,
  findingMessage,
  findingTags,
  receiptLines,
  type Site,
} from "./markdown-finding.js";
import { code, dotted, fence, link, paragraphs, prose, quoted, table } from "./markdown-syntax.js";

const MOST_NAMED_PLANS = 5;

export const commitLink = ({ url, commit }: Site): string => link(code(commit.slice(0, 7)), `${url}/commit/${commit}`);

const NEXT_STEPS: Record<Report["verdict"], string | undefined> = {
  APPROVE: undefined,
  "REQUEST-REVISION": "Push a fix. If a finding is wrong, a maintainer can comment `/critic waive ID REASON`.",
  "COULD-NOT-RUN": "This is no judgement of the plan. Once the cause is gone, comment `/critic rerun`.",
};

export interface SummaryOptions {
  site: Site;
  draft: boolean;
  /** Replaces the next step, which takes the check to show the verdict. */
  lead?: string;
  progressOf: (path: string) => Progress;
  limit: number;
}

export function renderSummary(report: Report, { site, draft, progressOf, limit, lead }: SummaryOptions): string {
  const stuck = report.plans.filter((plan) => needsAPerson(plan, progressOf(plan.path)));
  return renderMarkdown(report, {
    site,
    limit,
    lead: lead ?? (stuck.length > 0 ? renderHandover(stuck) : NEXT_STEPS[report.verdict]),
    stage: (plan) => renderStage(plan, progressOf(plan.path), draft),
    footer: `<sub>${dotted(`plan-critic reviewed ${commitLink(site)}`, "`/critic help` lists the commands")}</sub>`,
  });
}

function renderHandover(plans: PlanReport[]): string {
  const names = plans.slice(0, MOST_NAMED_PLANS).map(({ path }) => code(path));
  return [
    "> [!IMPORTANT]",
    `> **A person needs to decide.** Still blocked after ${REVISIONS_BEFORE_HANDOVER} revisions: ${names.join(", ")}.`,
    "> The check stays red until each blocking finding is fixed, or a maintainer comments `/critic waive ID REASON`.",
  ].join("\n");
}

export function renderFindingComment(finding: Finding, site: Site): string {
  const { blocking, id, suggestion, waived } = finding;
  return paragraphs(
    `${findingLabel(finding)}: ${findingMessage(finding)}`,
    suggestion !== undefined && !waived && fence(suggestion, "suggestion"),
    ...findingMarks(finding),
    quoted(evidenceLines(finding, site).join("<br>")),
    `<sub>${dotted(findingTags(finding), blocking && `If this is wrong, a maintainer can comment \`/critic waive ${id} REASON\` in the Conversation tab.`)}</sub>`,
  );
}

export const renderConfirmedComment = ({ subject, note, receipts }: Claim, site: Site): string =>
  paragraphs(
    `✅ **CONFIRMED**: ${note ? prose(note) : code(subject)}`,
    quoted(receiptLines(receipts, site).join("<br>")),
  );

export const renderResolvedComment = (subject: string, site: Site): string =>
  `✅ **Resolved**: the review of ${commitLink(site)} no longer has a finding about ${code(subject)}.`;

const COMMANDS = [
  ["`/critic rerun`", "Reviews again, and updates the result."],
  ["`/critic waive ID REASON`", "Lets one finding pass. Delete the comment to take it back."],
  ["`/critic help`", "Shows this table."],
];

export const renderHelp = (problems: string[]): string =>
  paragraphs(
    ...problems.map(prose),
    table(["Command", "What it does"], COMMANDS),
    "Put each command on a line of its own, in a new comment. Commands need write access.",
  );
