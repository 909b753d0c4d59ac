import { groupBy } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { planReceipt, searchReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { familyOf } from "../../plan/family.js";
import { isFileName } from "../../plan/references/path-token.js";
import { planState } from "../../plan/state.js";
import type { Plan } from "../../plan/types.js";
import { bare } from "../../repo/resolve-path.js";
import { commitmentsOf, ofPath } from "../commitments.js";
import type { Ground } from "../ground.js";

const CONTRADICTION = { severity: "minor", class: "logic" } as const;

/** The status against the boxes. A plan that never ticks a box does not keep its state in them. */
export function checkStatus(plan: Plan): FindingDraft[] {
  const { status } = plan.metadata;
  const open = plan.tasks.filter(({ done }) => !done);
  const shown = open[0] ?? plan.tasks.at(-1);
  if (!status || !shown || open.length === plan.tasks.length) return [];
  const finding = (message: string): FindingDraft[] => {
    const receipts = [planReceipt(plan, status.line), planReceipt(plan, shown.line)];
    return [{ ...CONTRADICTION, rule: "delivery/status", subject: "Status", line: status.line, message, receipts }];
  };
  if (status.value === "IMPLEMENTED" && open.length > 0) {
    const boxes = `${open.length} of its ${count(plan.tasks.length, "box", "boxes")} open`;
    return finding(`The status is "${status.raw}", with ${boxes}. Tick what was done, and say what was left out.`);
  }
  return status.value === "NOT IMPLEMENTED" && open.length === 0
    ? finding(
        `Every box is ticked, but the status is "${status.raw}". Update the status, or add the work that is left.`,
      )
    : [];
}

/** A superseded plan says what took its place. One that was abandoned or rejected has nothing to name. */
export function checkSuccessor(ground: Ground, plan: Plan): FindingDraft[] {
  const { status, supersededBy } = plan.metadata;
  const line = (supersededBy ?? status)?.line ?? 1;
  const finding = { ...CONTRADICTION, rule: "delivery/successor", subject: "Superseded by", line };
  const named = plan.mentions.filter((mention) => mention.kind === "path").filter((mention) => mention.line === line);
  const [first] = named;
  if (first && named.every((mention) => ground.resolve(plan, mention).length === 0)) {
    const message = `The plan is superseded by ${first.path}, which is not in the repository. Correct the path.`;
    return [
      { ...finding, message, receipts: [searchReceipt(`all paths for ${first.path}`, [ground.head], "no match")] },
    ];
  }
  const explained = plan.blocks.some(({ text }) => /\b(?:super[sc]eded|replaced)\b[^.\n]{0,30}\bby\W+\w/i.test(text));
  if (supersededBy || first || explained || !/super[sc]eded|replaced/i.test(status?.raw ?? "")) return [];
  const message = 'The plan is superseded and names no successor. Add "Superseded by:" with the path of the new plan.';
  return [{ ...finding, message, receipts: [planReceipt(plan, line)] }];
}

/** Open plans that cannot both be carried out: one deletes or moves a file that another modifies, or both create it. */
export function findCollisions(ground: Ground, plans: Plan[]): Map<string, FindingDraft[]> {
  const steps = plans
    .filter((plan) => planState(plan) === "open")
    .flatMap((plan) =>
      commitmentsOf(plan)
        .filter(ofPath)
        .flatMap(({ mention, action, plain, done }) => {
          if (done || !(plain || mention.movedTo) || !isFileName(mention.path)) return [];
          const isNew = mention.path.includes("/") && ground.resolve(plan, mention).length === 0;
          const path = action === "create" ? isNew && bare(mention.path) : ground.resolveSurely(plan, mention);
          return path ? [{ plan, mention, action, path }] : [];
        }),
    );

  const findings = new Map<string, FindingDraft[]>();
  for (const [path, group] of groupBy(steps, (step) => step.path)) {
    const byAction = groupBy(group, ({ action }) => action);
    for (const { plan, mention, action } of group) {
      const own = [plan.path, ...familyOf(plan.path).siblings];
      const rivals = byAction.get(({ create: "create", modify: "delete", delete: "modify" } as const)[action]);
      const rival = rivals?.find((step) => !own.includes(step.plan.path));
      if (!rival) continue;
      const finding: FindingDraft = {
        ...CONTRADICTION,
        rule: "delivery/collision",
        subject: mention.subject,
        line: mention.line,
        message: `This plan is to ${action} ${path}, and the open plan ${rival.plan.path} is to ${rival.action} it. Say which goes first, or supersede one of them.`,
        receipts: [planReceipt(plan, mention.line), planReceipt(rival.plan, rival.mention.line)],
      };
      findings.set(plan.path, [...(findings.get(plan.path) ?? []), finding]);
    }
  }
  return findings;
}
