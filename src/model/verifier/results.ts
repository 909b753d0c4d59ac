import { createFinding, distinctFindings, type FindingDraft, withSeverity } from "../../core/finding.js";
import type { ChecklistResult, Finding, PlanResult } from "../../core/schema.js";
import { planState } from "../../plan/state.js";
import type { Plan } from "../../plan/types.js";
import { statementResults } from "./claims.js";
import { judgementOf } from "./jobs/checklist.js";
import { gapsOf } from "./jobs/task.js";
import { CONCERN_JOBS } from "./memory.js";
import type { Pass } from "./pass.js";
import { locate, place, wholeOf } from "./passages.js";

const RULES = { audit: "dimension/citation-quality", explanations: "dimension/correctness", panel: "dimension/panel" };

/** A finding, and the plan's words that it is about, where those are not its subject. */
type Draft = FindingDraft & { quote?: string };

/** The code's result with the model's added. Every claim and finding of the code's stays as it was. */
export function withModelResults(pass: Pass, byCode: PlanResult, previous: Plan | undefined): PlanResult {
  const { plan, policy } = pass.subject;
  const statements = statementResults(pass, byCode.claims);
  const checklist = byCode.checklist.map((result) => judged(pass, result));
  const drafts: Draft[] = [
    ...statements.findings,
    ...checklist.flatMap(({ finding }) => finding ?? []),
    ...taskFindings(pass),
    ...concernFindings(pass),
  ];
  const before = previous && planState(previous) !== "superseded" ? wholeOf(previous) : undefined;
  const findings = drafts.map(({ quote, ...draft }): Finding => {
    const finding = createFinding(plan.path, { ...draft, by: "model" });
    if (before && locate(before, quote ?? draft.subject)) return { ...withSeverity(finding, "minor"), inherited: true };
    return policy.settings.model.findings === "advisory" ? withSeverity(finding, "minor") : finding;
  });
  return {
    ...byCode,
    claims: [...byCode.claims, ...statements.claims].sort((a, b) => a.line - b.line),
    checklist: checklist.map(({ result }) => result),
    findings: distinctFindings([...byCode.findings, ...findings]),
  };
}

/** The model can find a section wanting. It cannot lift a miss, or a plan could talk its way past the checklist. */
function judged(pass: Pass, result: ChecklistResult): { result: ChecklistResult; finding?: Draft } {
  const { plan, siblings, policy } = pass.subject;
  const section = policy.checklist.find(({ number }) => number === result.section);
  const judgement = section && judgementOf(pass, section);
  const at = judgement?.quote === undefined ? undefined : place(pass.chapters, judgement.quote)?.at;
  if (!judgement || !at) return { result };
  const { status, reason, seconded } = judgement;
  if (status === "SATISFIED") {
    const note = `${result.note} The model reads line ${at.line} as covering it: "${at.text}".`;
    return { result: result.status === "SATISFIED" ? result : { ...result, note } };
  }
  // The model reads one file, so it cannot know what a sibling covers.
  const inSibling = siblings.length > 0 && result.status === "SATISFIED" && result.line === undefined;
  if (result.status === "MISSED" || inSibling) return { result };
  const note = `The model finds line ${at.line} not enough. ${reason}`.trim();
  return {
    result: { ...result, status, note, line: at.line },
    finding: {
      rule: `checklist/${result.section}`,
      subject: result.title,
      quote: at.text,
      line: at.line,
      severity: seconded && policy.settings.profile === "strict" ? "major" : "minor",
      class: "other",
      status: "MISSED",
      message: `Section ${result.section} of the checklist, ${result.title}, is missed. ${note}`,
      receipts: [{ locator: `read ${plan.path}`, excerpt: at.text }],
    },
  };
}

function taskFindings(pass: Pass): Draft[] {
  return (gapsOf(pass) ?? []).map(({ quote, reason }) => ({
    rule: "checklist/task",
    subject: quote,
    line: pass.chapters[0]?.line ?? 1,
    severity: "minor",
    class: "other",
    status: "MISSED",
    message: `The task asks for this, and the model finds it nowhere in ${pass.subject.plan.path}. ${reason}`.trim(),
    receipts: [{ locator: "the task", excerpt: quote }],
  }));
}

function concernFindings(pass: Pass): Draft[] {
  const { plan, policy } = pass.subject;
  const jobs = CONCERN_JOBS.filter((job) => job !== "panel" || policy.settings.model.panel);
  return pass.chapters.flatMap((chapter) =>
    jobs.flatMap((job) =>
      (pass.of(chapter)[job] ?? []).flatMap(({ quote, problem, bookmarks, critical }): Draft[] => {
        const line = locate(chapter, quote)?.line;
        if (line === undefined) return [];
        const receipts = pass.proofsOf(bookmarks)?.map(({ receipt }) => receipt) ?? [];
        const finding = { rule: RULES[job], subject: quote, line, class: "other" } as const;
        if (receipts.length > 0)
          return [{ ...finding, severity: critical ? "critical" : "minor", message: problem, receipts }];
        const message = `${problem} This is the model's argument, with no receipt.`;
        return [
          { ...finding, severity: "minor", message, receipts: [{ locator: `read ${plan.path}`, excerpt: quote }] },
        ];
      }),
    ),
  );
}
