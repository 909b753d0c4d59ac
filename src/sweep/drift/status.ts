import type { Settings } from "../../config/settings.js";
import { unique } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { fileReceipt, planReceipt } from "../../core/receipt.js";
import { isFileName } from "../../plan/references/path-token.js";
import type { PathMention, Plan } from "../../plan/types.js";
import { pathMentions } from "../../rules/claim/paths/planned.js";
import { ageProblem } from "../../rules/metadata/last-verified.js";
import { commitmentsOf, ofPath } from "../commitments.js";
import { type Ground, resolveIn } from "../ground.js";

export function staleDate(plan: Plan, settings: Settings, now: Date): FindingDraft[] {
  const field = plan.metadata.lastVerified;
  const message = field && (field.problem ?? ageProblem(field, settings, now));
  if (!field || !message) return [];
  const { line } = field;
  const severity = settings.profile === "strict" ? "major" : "minor";
  const receipts = [planReceipt(plan, line)];
  return [{ rule: "drift/last-verified", subject: "Last verified", line, severity, class: "other", message, receipts }];
}

export interface Progress {
  /** How many files the plan is to create. */
  promised: number;
  /** Those of them that have appeared since it was committed. */
  delivered: string[];
  /** The plan may have been carried out and never marked, as many are. */
  mayHaveShipped: boolean;
}

export async function progressOf(ground: Ground, plan: Plan, siblings: Plan[]): Promise<Progress> {
  const [past, birth] = await Promise.all([ground.past(), ground.birthOf(plan)]);
  const locate = (mention: PathMention) =>
    ground.resolve(plan, mention)[0] ?? (past && resolveIn(past.files, plan, mention)[0]);
  const editsOf = (path: string | undefined) => (path === undefined ? [] : (past?.history.editsOf(path) ?? []));

  const promised = commitmentsOf(plan)
    .filter(ofPath)
    .filter(({ action, plain, mention }) => action === "create" && plain && isFileName(mention.path));
  const delivered = promised.flatMap(({ mention }) => {
    const path = locate(mention);
    const added = editsOf(path).at(-1)?.by;
    return path === undefined || (added && birth && added.rank < birth.rank) ? [] : [path];
  });
  const progress = { promised: promised.length, delivered };
  // A team that writes these very words keeps its statuses. "Draft" and "active" are what a template left there.
  if (/not.implemented/i.test(plan.metadata.status?.raw ?? ""))
    return { ...progress, mayHaveShipped: delivered.length * 2 > promised.length };

  const edits = unique(pathMentions(plan).map(locate))
    .filter((path) => path !== plan.path)
    .flatMap(editsOf)
    .filter(({ by, after }) => after && by.rank > 1 && by.rank >= (birth?.rank ?? 0));
  const signs = [
    delivered.length > 0,
    [plan, ...siblings].some(({ tasks }) => tasks.some(({ done }) => done)),
    ground.files.isFile(plan.path.replace(/PLAN(?=\.md$)|$/, "SUMMARY")),
    edits.some(({ by }) => by === birth),
    // One edit may be the very one that broke a claim.
    edits.filter(({ before }) => before).length > 1,
  ];
  return { ...progress, mayHaveShipped: signs.includes(true) };
}

/** A plan that says it is not implemented, though every file that it creates is there. */
export function looksDelivered(ground: Ground, plan: Plan, { promised, delivered }: Progress): FindingDraft[] {
  const { status } = plan.metadata;
  const present = delivered.filter((path) => ground.files.isFile(path));
  if (status?.value !== "NOT IMPLEMENTED" || present.length === 0 || delivered.length < promised) return [];
  return [
    {
      rule: "drift/status",
      subject: "Status",
      line: status.line,
      severity: "minor",
      class: "logic",
      message: `The status is "${status.raw}", but every file that the plan creates has been added. If the work is done, mark it IMPLEMENTED.`,
      receipts: present.slice(0, 5).map((path) => fileReceipt(ground.head, path)),
    },
  ];
}
